package locale

import (
	"strings"
	"unicode/utf8"
)

// Capitalised is a text with its first letter in upper case.
func Capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
