// Package test holds the tests that span services: most drive the real binary
// from outside, as its users do.
package test
