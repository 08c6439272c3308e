package customers

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// Each kind of term has its own first characters, so a search reads one range of the index.
// A word of a name has none. A pair has the initial of another word, and a space.
const (
	nationalTerm      = "#" // a Polish number without its country code
	internationalTerm = "+"
	reversedTerm      = "<" // a number from its last digit
	emailTerm         = "@"
)

const (
	polishPrefix = "+48"
	// maxPairedWords bounds the terms of a name, which grow with the square of its words.
	maxPairedWords = 8
	// maxQueryWords is how many words of a query count.
	maxQueryWords = 6
)

// term is a row of the index.
type term struct {
	text string
	// words are those of a name and of the phone, each after a space.
	words string
}

// terms lists all by which a customer is found. Some may repeat.
func (p profile) terms() (terms []term) {
	digits := strings.TrimPrefix(strings.TrimPrefix(p.phone, polishPrefix), "+")
	wordsWith := func(name string) string { return " " + strings.Join(append(splitWords(name), digits), " ") }
	for _, name := range append([]string{p.name}, p.otherNames...) {
		all := wordsWith(name)
		for _, text := range nameTerms(splitWords(name)) {
			terms = append(terms, term{text, all})
		}
	}
	for _, text := range p.contactTerms() {
		terms = append(terms, term{text, wordsWith(p.name)})
	}
	return terms
}

// nameTerms gives each word alone, and after the initial of each other word.
// So "anna n" reads only the Annas with an N, however many Annas there are.
func nameTerms(name []string) []string {
	terms := slices.Clone(name)
	paired := name[:min(len(name), maxPairedWords)]
	for i, word := range paired {
		for j, other := range paired {
			if i != j {
				terms = append(terms, pairTerm(word, other))
			}
		}
	}
	return terms
}

func pairTerm(word, other string) string { return string([]rune(other)[0]) + " " + word }

func (p profile) contactTerms() (terms []string) {
	if national, isPolish := strings.CutPrefix(p.phone, polishPrefix); isPolish {
		terms = append(terms, nationalTerm+national)
	}
	if digits, hasPhone := strings.CutPrefix(p.phone, "+"); hasPhone {
		terms = append(terms, internationalTerm+digits, reversedTerm+reverse(digits))
	}
	if p.email != "" {
		terms = append(terms, emailTerm+strings.ToLower(p.email))
	}
	return terms
}

// query is a search as the index answers it.
type query struct {
	// prefixes are the beginnings of the terms that match, the likeliest first.
	prefixes []string
	// isEitherEnough is set where there are two prefixes, each of which leads to all the matches.
	isEitherEnough bool
	// words must each begin a word of the name or the phone.
	words []string
}

// parseQuery reads a name, a phone or an email. A text with no letter or digit has no prefixes.
func parseQuery(typed string) query {
	if strings.Contains(typed, "@") {
		return query{prefixes: []string{emailTerm + strings.ToLower(keepOnly(typed, isVisible))}}
	}
	all := splitWords(typed)
	all = all[:min(len(all), maxQueryWords)]
	name := slices.DeleteFunc(slices.Clone(all), isNumber)
	slices.SortStableFunc(name, func(a, b string) int { return cmp.Compare(len(b), len(a)) }) // the longest is likely the rarest
	switch len(name) {
	case 0:
		return query{prefixes: phonePrefixes(typed)}
	case 1:
		return query{prefixes: name, words: all}
	default:
		return query{prefixes: []string{pairTerm(name[0], name[1]), pairTerm(name[1], name[0])}, isEitherEnough: true, words: all}
	}
}

// matchedName is the first of a customer's names that has the query's words, else the first of all.
func (q query) matchedName(names []string) string {
	for _, name := range names {
		all := " " + strings.Join(splitWords(name), " ")
		isMissing := func(word string) bool { return !isNumber(word) && !strings.Contains(all, " "+word) }
		if !slices.ContainsFunc(q.words, isMissing) {
			return name
		}
	}
	return names[0]
}

// phonePrefixes takes digits as the start of a number, with or without its country code, or as its end.
func phonePrefixes(typed string) []string {
	digits := keepOnly(typed, isDigit)
	if digits == "" {
		return nil
	}
	if strings.Contains(typed, "+") {
		return []string{internationalTerm + digits}
	}
	prefixes := []string{nationalTerm + digits, reversedTerm + reverse(digits)}
	dialled := strings.TrimLeft(digits, "0") // 00 leads a country code, and some still put 0 before a number
	if dialled != digits && len(dialled) > len(polishPrefix) {
		prefixes = append(prefixes, nationalTerm+dialled)
	}
	if len(dialled) >= len(polishPrefix) { // fewer digits, as in "48", would match nearly everyone
		prefixes = append(prefixes, internationalTerm+dialled)
	}
	return prefixes
}

// splitWords folds a text and cuts it into runs of letters and digits.
func splitWords(text string) []string {
	return strings.FieldsFunc(words.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) })
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isNumber(word string) bool { return keepOnly(word, isDigit) == word }

func isVisible(r rune) bool { return unicode.IsPrint(r) && r != ' ' }

func keepOnly(text string, keeps func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if keeps(r) {
			return r
		}
		return -1
	}, text)
}

func reverse(digits string) string {
	reversed := []byte(digits)
	slices.Reverse(reversed)
	return string(reversed)
}
