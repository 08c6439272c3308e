//go:build race

package rpc

const checkSharing = true
