package catalogfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A spreadsheet that splits at commas too would start a cell after each,
// and after each line break.
var (
	formulaAfterComma = regexp.MustCompile(`([,\n])('*[ "]*[=+@-])`)
	guardAfterComma   = regexp.MustCompile(`([,\n])'('*[ "]*[=+@-])`)
)

// guard adds the apostrophes that keep a cell text in a spreadsheet.
func guard(text string) string {
	text = formulaAfterComma.ReplaceAllString(text, "$1'$2")
	if isConverted(text) {
		return "'" + text
	}
	return text
}

// unguard removes only an apostrophe that guard would have added.
func unguard(cell string) string {
	if text, marked := strings.CutPrefix(cell, "'"); marked && isConverted(text) {
		cell = text
	}
	if strings.Contains(cell, "'") {
		return guardAfterComma.ReplaceAllString(cell, "$1$2")
	}
	return cell
}

// isConverted reports whether a spreadsheet might take a text for a formula, a
// number, a date or a truth value, or drop its first character.
func isConverted(text string) bool {
	if first, _ := utf8.DecodeRuneInString(text); !unicode.IsLetter(first) {
		return text != ""
	}
	digit := strings.IndexFunc(text, unicode.IsDigit)
	if digit < 0 {
		return slices.Contains(csvVocabulary().Logical, headingKey(text))
	}
	start := headingKey(text[:digit])
	return slices.ContainsFunc(csvVocabulary().Numeric, func(word string) bool { return strings.HasPrefix(word, start) })
}
