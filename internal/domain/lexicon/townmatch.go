package lexicon

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// minMistypedTown is the shortest town name in which a typo is forgiven.
const minMistypedTown = 6

// Clarity is how surely some words mean a town, before any context.
type Clarity uint8

// The clarities, least first.
const (
	Everyday  Clarity = iota // mostly an ordinary word: koło, marki
	Homograph                // also an ordinary word, or a place that few know: Turek
	Plain                    // only ever the town
)

// TownMatch is a town whose name some tokens spell.
type TownMatch struct {
	Name       string
	Population int
	Length     int // in tokens
	Clarity    Clarity
	Oblique    bool // not in the nominative
	Short      bool // only the first word of the name
}

// Village reports whether the place is too small to be widely known.
func (t TownMatch) Village() bool { return t.Population < townSize }

// City reports whether everyone knows the place.
func (t TownMatch) City() bool { return t.Population >= citySize }

// Match lists the towns whose names the tokens start with, keeping the longest.
func (g *Gazetteer) Match(tokens []words.Token) []TownMatch {
	if len(tokens) == 0 {
		return nil
	}
	var matches []TownMatch
	for _, s := range g.byFirstWord[tokens[0].Text] {
		length, ok := s.span(tokens)
		if !ok || len(matches) > 0 && length < matches[0].Length {
			continue
		}
		if len(matches) > 0 && length > matches[0].Length {
			matches = matches[:0]
		}
		matches = append(matches, g.match(s, length))
	}
	return matches
}

// Mistyped lists the towns whose one-word name is a slip away from a token.
func (g *Gazetteer) Mistyped(token words.Token) []TownMatch {
	if g.everyday[token.Text] {
		return nil
	}
	var matches []TownMatch
	g.typos.Match(token.Text, func(s spelling) { matches = append(matches, g.match(s, 1)) })
	return matches
}

// span counts the tokens that spell the name. A dash or full stop between its
// words is passed over: "Bielsko - Biała", "Ostrowiec Św.".
func (s spelling) span(tokens []words.Token) (int, bool) {
	at := 1
	for _, forms := range s.rest {
		if at < len(tokens) && (tokens[at].Text == "-" || tokens[at].Text == ".") && forms[0].text != tokens[at].Text {
			at++
		}
		if at == len(tokens) || !slices.ContainsFunc(forms, func(f wordForm) bool { return f.text == tokens[at].Text }) &&
			!abbreviates(tokens[at:], forms[0].text) {
			return 0, false
		}
		at++
	}
	return at, true
}

// abbreviates reports whether the tokens start with the word cut short, and a full stop.
func abbreviates(tokens []words.Token, word string) bool {
	return len(tokens) > 1 && tokens[1].Text == "." && len(tokens[0].Text) > 2 && strings.HasPrefix(word, tokens[0].Text)
}

func (g *Gazetteer) match(s spelling, length int) TownMatch {
	return TownMatch{
		Name: s.place.name, Population: s.place.population, Length: length,
		Clarity: g.clarity(s), Oblique: s.first.oblique, Short: s.short,
	}
}

func (g *Gazetteer) clarity(s spelling) Clarity {
	village := s.place.population < townSize
	switch {
	case len(s.rest) > 0 && village:
		return Homograph
	case len(s.rest) > 0:
		return Plain
	case g.everyday[s.first.text], s.first.ordinary && (village || s.short):
		return Everyday
	case village, s.first.ordinary && s.place.population < citySize:
		return Homograph
	}
	return Plain
}
