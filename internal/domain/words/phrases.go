package words

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

const (
	// minStem keeps a stem from matching half the dictionary.
	minStem = 3
	maxStem = 63
)

// Phrases finds patterns in tokens, at a cost that does not grow with their
// number. The zero value is empty; once filled it is safe for concurrent use.
//
// A pattern is words separated by spaces. "a|b" stands for either word, and
// "fryzjer*" for any word that starts so. Case is ignored and diacritics may be
// left out, but not added: "się" matches "sie", but "zęby" does not match "żeby".
type Phrases[T any] struct {
	whole map[string][]phrase[T] // by first word
	stems map[string][]phrase[T]
	// stemLengths has, for the first letters of stems, a bit for each length that
	// they come in. So most tokens need no look-up of a stem.
	stemLengths map[string]uint64
}

type phrase[T any] struct {
	first form
	rest  [][]form
	value T
}

type form struct {
	text    string
	stem    bool
	accents uint16
}

func (f form) matches(token Token) bool {
	if token.Shortened && strings.HasPrefix(f.text, token.Text) {
		return true
	}
	if f.stem {
		return strings.HasPrefix(token.Text, f.text)
	}
	return token.Text == f.text && token.accents&^f.accents == 0
}

// Add files a value under a pattern.
func (p *Phrases[T]) Add(pattern string, value T) error {
	slots, err := compile(pattern)
	if err != nil {
		return fmt.Errorf("%q: %w", pattern, err)
	}
	if p.whole == nil {
		p.whole, p.stems = map[string][]phrase[T]{}, map[string][]phrase[T]{}
		p.stemLengths = map[string]uint64{}
	}
	for _, first := range slots[0] {
		index := p.whole
		if first.stem {
			index = p.stems
			p.stemLengths[first.text[:minStem]] |= 1 << len(first.text)
		}
		index[first.text] = append(index[first.text], phrase[T]{first, slots[1:], value})
	}
	return nil
}

// Match calls found for each pattern that the tokens start with, and tells it
// how many of them the pattern covers.
func (p *Phrases[T]) Match(tokens []Token, found func(value T, length int)) {
	if len(tokens) == 0 {
		return
	}
	text := tokens[0].Text
	report(p.whole[text], tokens, found)
	if tokens[0].Shortened {
		p.matchCompletions(tokens, found)
	}
	if len(text) < minStem {
		return
	}
	for lengths := p.stemLengths[text[:minStem]] & (2<<len(text) - 1); lengths != 0; lengths &= lengths - 1 {
		report(p.stems[text[:bits.TrailingZeros64(lengths)]], tokens, found)
	}
}

// matchCompletions tries the longer words that the first token starts. It looks at every pattern.
func (p *Phrases[T]) matchCompletions(tokens []Token, found func(T, int)) {
	for _, index := range []map[string][]phrase[T]{p.whole, p.stems} {
		var completions []string
		for word := range index {
			if len(word) > len(tokens[0].Text) && strings.HasPrefix(word, tokens[0].Text) {
				completions = append(completions, word)
			}
		}
		slices.Sort(completions)
		for _, word := range completions {
			report(index[word], tokens, found)
		}
	}
}

func report[T any](candidates []phrase[T], tokens []Token, found func(T, int)) {
	for i := range candidates {
		if c := &candidates[i]; c.first.matches(tokens[0]) && fills(c.rest, tokens[1:]) {
			found(c.value, 1+len(c.rest))
		}
	}
}

func fills(slots [][]form, tokens []Token) bool {
	if len(slots) > len(tokens) {
		return false
	}
	for i, slot := range slots {
		if !slices.ContainsFunc(slot, func(f form) bool { return f.matches(tokens[i]) }) {
			return false
		}
	}
	return true
}

// compile gives, for each token of a pattern, the forms that it may take.
func compile(pattern string) ([][]form, error) {
	var slots [][]form
	for field := range strings.FieldsSeq(pattern) {
		var choices []form
		for choice := range strings.SplitSeq(field, "|") {
			forms, err := formsOf(choice)
			if err != nil {
				return nil, err
			}
			last := len(forms) - 1
			if last > 0 && choice != field {
				return nil, fmt.Errorf("%q is several words, so it cannot stand beside |", choice)
			}
			for _, f := range forms[:last] {
				slots = append(slots, []form{f})
			}
			choices = append(choices, forms[last])
		}
		slots = append(slots, choices)
	}
	if len(slots) == 0 {
		return nil, errors.New("the pattern is empty")
	}
	return slots, nil
}

func formsOf(choice string) ([]form, error) {
	text, stem := strings.CutSuffix(choice, "*")
	if strings.Contains(text, "*") {
		return nil, errors.New("* may only end a word")
	}
	var forms []form
	for _, token := range Split(text) {
		forms = append(forms, form{text: token.Text, accents: token.accents})
	}
	if len(forms) == 0 {
		return nil, errors.New("a word is missing beside | or *")
	}
	last := &forms[len(forms)-1]
	last.stem = stem
	if stem && (len(last.text) < minStem || len(last.text) > maxStem) {
		return nil, fmt.Errorf("a stem needs at least %d letters before *, and at most %d", minStem, maxStem)
	}
	return forms, nil
}
