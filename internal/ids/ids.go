// Package ids makes the hub's random identifiers.
package ids

import (
	"crypto/rand"
	"strings"
)

// New returns 26 lower-case letters and digits that carry 130 random bits,
// enough to serve as a credential.
func New() string {
	return strings.ToLower(rand.Text())
}
