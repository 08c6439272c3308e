package intent

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser"
)

// caseEnding is how many letters of a word's end may change as it is declined.
const caseEnding = 2

// settleNamesakes reads a reply to "which of these towns?". It may give the
// whole of the shortest name ("Ostrów") or only what tells one apart ("Mazowiecka").
func settleNamesakes(said *parser.Reading, reply string, offered []string) {
	if len(offered) == 0 || len(said.Town.Wanted) == 1 && slices.Contains(offered, said.Town.Wanted[0]) {
		return
	}
	typed := words.Split(reply)
	var meant []string
	for _, town := range offered {
		name := words.Split(town)
		if words.Fold(reply) == words.Fold(town) ||
			len(said.Town.Wanted) == 0 && len(name) > 1 && slices.ContainsFunc(typed, formOf(name[len(name)-1].Text)) {
			meant = append(meant, town)
		}
	}
	if len(meant) == 1 {
		said.Town.Wanted, said.StrangeTown = meant, false
	}
}

func formOf(word string) func(words.Token) bool {
	stem := word[:max(len(word)-caseEnding, min(len(word), 4))]
	return func(token words.Token) bool { return strings.HasPrefix(token.Text, stem) }
}
