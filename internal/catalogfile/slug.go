package catalogfile

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/internal/platform/ids"
)

// plainWords splits a text into words, in lower case and without diacritics.
func plainWords(text string) []string {
	return strings.FieldsFunc(words.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// idFrom makes an id of a name, and of nothing else, so that it is the same in
// every import. Where an id cannot spell the name, a digest tells names apart.
func idFrom(name string) string {
	id := strings.Join(plainWords(name), "-")
	if name == "" || ids.Valid(id) {
		return id
	}
	digest := fmt.Sprintf("%.4x", sha256.Sum256([]byte(words.Fold(name))))
	id = strings.Join(strings.FieldsFunc(id, func(r rune) bool { return r == '-' || r > unicode.MaxASCII }), "-")
	return strings.TrimPrefix(id[:min(len(id), maxCode-len(digest)-1)]+"-"+digest, "-")
}

// IDStem makes an id of a name that is never empty, and leaves room for a suffix of up to 12 characters.
func IDStem(name string) string {
	return cmp.Or(strings.TrimRight(fmt.Sprintf("%.50s", idFrom(name)), "-"), "item")
}
