//go:build !race

package rpc

const checkSharing = false
