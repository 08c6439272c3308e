// Package ids makes the hub's random identifiers.
package ids

import (
	"crypto/rand"
	"crypto/sha256"
	"strings"
)

// New returns 26 lower-case letters and digits that carry 130 random bits,
// enough to serve as a credential.
func New() string {
	return strings.ToLower(rand.Text())
}

// Digest is what is stored in the place of a credential, or of a text to be looked up.
func Digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}
