package parser

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// dominance is how many times larger a town must be to be assumed over a namesake.
const dominance = 4

// placeReader finds the towns in a sentence and weighs each against its context.
type placeReader struct {
	*grammar.Sentence
	known, served  *lexicon.Gazetteer
	knownDistricts *lexicon.Districts
	words          *areaWords
	asked          bool
	current        string // the conversation's town so far

	candidates  []candidate
	townNames   []string     // of the candidates that are cities, each once
	townOfToken []*candidate // nil until a town is found
	districts   []districtMention
	area        Area
	named       []grammar.Span // the words that were taken for places
}

// findPlaces claims the words that surely say where, and gives the cues that those leave.
func (p *Parser) findPlaces(s *grammar.Sentence, hits []lexicon.Hit, context Context) (*placeReader, []lexicon.Hit) {
	r := &placeReader{
		Sentence: s, known: p.lexicon.Towns(), served: context.Served, knownDistricts: p.lexicon.Districts(),
		words: p.areaWords, asked: context.TownAsked, current: context.Town,
	}
	r.find()
	r.findDistricts(hits)
	r.findArea()
	hits = slices.DeleteFunc(hits, func(h lexicon.Hit) bool { return r.isInDistrict(h.Start()) })
	return r, withoutTowns(s, hits, r.candidates)
}

// townAt gives the candidate that a token is a part of, or nil.
func (r *placeReader) townAt(i int) *candidate {
	if i < 0 || i >= len(r.townOfToken) {
		return nil
	}
	return r.townOfToken[i]
}

func (r *placeReader) setTownAt(i int, c *candidate) {
	if r.townOfToken == nil {
		r.townOfToken = make([]*candidate, len(r.Tokens))
	}
	r.townOfToken[i] = c
}

// isPlace reports whether a token may be a part of a town's name, or is a part of a district's.
func (r *placeReader) isPlace(i int) bool {
	if c := r.townAt(i); c != nil {
		return c.towns[0].Clarity > lexicon.Everyday || r.Tokens[i].Capital
	}
	return r.isInDistrict(i)
}

func (r *placeReader) isInDistrict(i int) bool {
	at, _ := slices.BinarySearchFunc(r.districts, i, func(d districtMention, i int) int { return cmp.Compare(d.To-1, i) })
	return at < len(r.districts) && r.districts[at].From <= i
}

// candidate is some words that spell a town's name, or several towns' shared one.
type candidate struct {
	grammar.Span
	towns []lexicon.TownMatch // never empty; the likeliest first
	sure  bool
}

// find gathers the candidates, and claims those that no other reading can rival.
func (r *placeReader) find() {
	for i := 0; i < len(r.Tokens); i++ {
		if r.Claimed(i) || r.Tokens[i].Kind != words.Word {
			continue
		}
		towns := r.match(i)
		if len(towns) == 0 {
			continue
		}
		c := candidate{Span: grammar.Span{From: i, To: i + towns[0].Length}, towns: towns}
		if towns[0].Clarity > lexicon.Everyday {
			r.Name(i)
		}
		// "w Piątku" is the town; the day would be "w piątek".
		locative := r.Has(i-1, grammar.Of) && r.Has(i, grammar.Locative)
		c.sure = towns[0].Length > 1 && towns[0].Clarity == lexicon.Plain || locative
		if c.sure {
			r.Claim(c.Span)
		}
		r.candidates = append(r.candidates, c)
		i = c.To - 1
	}
	for _, c := range r.candidates {
		for at := c.From; at < c.To; at++ {
			r.setTownAt(at, &c)
		}
		if name := c.towns[0].Name; c.towns[0].City() && !r.isAlias(c) && !slices.Contains(r.townNames, name) {
			r.townNames = append(r.townNames, name)
		}
	}
}

// isAlias reports whether a candidate stands for its town only as the name of a district: Mokotów for Warszawa.
func (r *placeReader) isAlias(c candidate) bool {
	return len(r.knownDistricts.Match(r.Tokens[c.From:])) > 0
}

// match settles a shared name by where the hub has businesses, then by the full
// name over a short one, then by size.
func (r *placeReader) match(i int) []lexicon.TownMatch {
	towns := r.known.Match(r.Tokens[i:])
	if r.served != nil {
		served := r.served.Match(r.Tokens[i:])
		if len(served) > 0 && (len(towns) == 0 || outranks(served[0], towns)) {
			towns = served
		}
	}
	// Only a Polish preposition asks for a declined name: "w Jaworze" is Jawor.
	declined := r.Has(i-1, grammar.Place) && r.Language(i-1)&grammar.Polish != 0
	if slices.ContainsFunc(towns, func(t lexicon.TownMatch) bool { return t.Oblique == declined && !t.Short && !t.Village() }) {
		towns = slices.DeleteFunc(towns, func(t lexicon.TownMatch) bool { return t.Oblique != declined && !t.City() })
	}
	return likeliest(towns)
}

// outranks reports whether a served town is meant. One that is only abbreviated,
// or only declined alike, yields to a real town that the words spell in full.
func outranks(served lexicon.TownMatch, known []lexicon.TownMatch) bool {
	if served.Length != known[0].Length {
		return served.Length > known[0].Length
	}
	return !slices.ContainsFunc(known, func(t lexicon.TownMatch) bool {
		return t.Clarity == lexicon.Plain && !t.Short && (served.Short || served.Oblique && !t.Oblique)
	})
}

func likeliest(towns []lexicon.TownMatch) []lexicon.TownMatch {
	if len(towns) < 2 {
		return towns
	}
	weight := func(t lexicon.TownMatch) int {
		if t.Short {
			return t.Population / dominance
		}
		if t.Oblique {
			return t.Population
		}
		return t.Population * dominance
	}
	slices.SortStableFunc(towns, func(a, b lexicon.TownMatch) int { return cmp.Compare(weight(b), weight(a)) })
	best := towns[0]
	return append(towns[:1], slices.DeleteFunc(towns[1:], func(t lexicon.TownMatch) bool {
		return t.Name == best.Name || weight(t)*dominance <= weight(best)
	})...)
}

// choose picks the town among the candidates that no day or trade has a better claim to.
func (r *placeReader) choose(days []grammar.Span, hits []lexicon.Hit) (choice Choice) {
	taken := make([]bool, len(r.Tokens))
	for _, span := range days {
		for i := span.From; i < span.To; i++ {
			taken[i] = true
		}
	}
	mentions := r.mentions(taken, hits, &choice)
	if len(mentions) == 0 {
		r.candidates = r.mistyped()
		mentions = r.mentions(taken, hits, &choice)
	}
	mentions = r.withDistrictsTowns(mentions)
	for _, towns := range grammar.Choose(r.Sentence, mentions, mergeTowns) {
		for _, town := range towns {
			choice.Wanted = append(choice.Wanted, town.Name)
		}
	}
	for _, mention := range mentions {
		if slices.ContainsFunc(mention.Value, func(t lexicon.TownMatch) bool { return slices.Contains(choice.Wanted, t.Name) }) {
			r.named = append(r.named, mention.Span)
		}
	}
	return choice
}

func (r *placeReader) mentions(taken []bool, hits []lexicon.Hit, choice *Choice) (mentions []grammar.Mention[[]lexicon.TownMatch]) {
	for _, c := range r.candidates {
		rank, ok := r.rank(c, hits)
		switch {
		case !ok || taken[c.From] && !c.sure:
		case r.Negated(c.Span):
			r.named = append(r.named, c.Span)
			choice.Refused = append(choice.Refused, c.towns[0].Name)
		default:
			mentions = append(mentions, grammar.Mention[[]lexicon.TownMatch]{Span: c.Span, Rank: rank, Value: c.towns})
		}
	}
	return mentions
}

// mergeTowns keeps the towns that both mentions may mean.
func mergeTowns(a, b []lexicon.TownMatch, _ bool) (shared []lexicon.TownMatch, ok bool) {
	for _, town := range a {
		if slices.ContainsFunc(b, func(t lexicon.TownMatch) bool { return t.Name == town.Name }) {
			shared = append(shared, town)
		}
	}
	return shared, len(shared) > 0
}
