// Package ids makes and checks the hub's identifiers.
package ids

import (
	"crypto/rand"
	"crypto/sha256"
	"regexp"
	"strings"
)

// Pattern is the form of every id, whether the hub or a catalogue chose it.
// The protos publish the same pattern.
const Pattern = `^[a-z0-9][a-z0-9-]{0,62}$`

var pattern = regexp.MustCompile(Pattern)

// Valid reports whether text has the form of an id.
func Valid(text string) bool { return pattern.MatchString(text) }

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
