// Package words turns typed text into tokens and finds phrases among them.
// It knows no language: what the words mean is in its callers' data.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold gives the form in which two spellings of a name compare equal: lower
// case, no diacritics (composed or not), and one space for each run of spaces
// and hyphens, with none at either end.
func Fold(s string) string {
	var folded strings.Builder
	folded.Grow(len(s))
	gap := false
	for _, r := range s {
		switch {
		case isInvisible(r):
		case unicode.IsSpace(r) || isDash(r):
			gap = folded.Len() > 0
		default:
			if gap {
				folded.WriteByte(' ')
			}
			gap = false
			folded.WriteRune(bare(unicode.ToLower(r)))
		}
	}
	return folded.String()
}

// bare strips the diacritic from a lower-case letter.
func bare(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if r == 'ł' { // Unicode does not decompose a stroke.
		return 'l'
	}
	var encoded [utf8.UTFMax]byte
	parts := norm.NFD.Properties(utf8.AppendRune(encoded[:0], r)).Decomposition()
	if len(parts) == 0 {
		return r
	}
	base, _ := utf8.DecodeRune(parts)
	return base
}

func isDash(r rune) bool {
	return r == '-' || r >= utf8.RuneSelf && unicode.Is(unicode.Pd, r)
}

func isAccent(r rune) bool {
	return r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r)
}

// isInvisible covers combining accents, soft hyphens and zero-width marks.
func isInvisible(r rune) bool {
	return isAccent(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r)
}
