// Package wish reads what a message asks for beyond its trade, place, time and
// price: for how many people, in what order, with which needs, and whether it is
// about an existing booking. The words and patterns are in data/.
package wish

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// maxMatches bounds the work on one message. Real ones have under twenty.
const maxMatches = 128

// Result is the wishes of one message. What it does not mention is left zero.
type Result struct {
	// People is how many customers the visit is for. It is 1 for "just me", and has no upper limit.
	People int
	// Sort is "price", "distance" or "rating". Of several, it is the first.
	Sort string
	// OtherSorts are the orders that are asked for besides Sort.
	OtherSorts []string
	// DroppedSorts are the orders that the person takes back or does not care about.
	DroppedSorts []string
	// Needs are asked for, and DroppedNeeds taken back or not cared about.
	Needs, DroppedNeeds []string
	// Request is "cancel", "move" or "mine" for a message about an existing booking.
	Request string
	// NamesBooking is set where the request's words cannot be about the search: "push it back" can.
	NamesBooking bool
	// CorrectsSelf is set where a move sounds like second thoughts, and nothing says that a booking exists.
	CorrectsSelf bool
}

// Found is the wishes that a message may hold, before its trade is known.
type Found struct {
	message
	wishes []wish  // needs, orders and requests
	people []match // in the order of the sentence
}

// wish is a match, and whether the sentence takes it back.
type wish struct {
	match
	dropped bool
}

// Find looks for wishes, and claims their words so that "dla 3 osób" gives no
// hour. trade is the conversation's so far. It also returns the hits that
// remain: "English-speaking" is no cue to a tutor. In noise it marks the claimed
// words that still tell price-list lines apart, such as "online" and the "two" of "for two".
func (r *Reader) Find(s *grammar.Sentence, hits []lexicon.Hit, trade string, noise []bool) (Found, []lexicon.Hit) {
	f := Found{message: message{Sentence: s, hits: hits}}
	matches := r.matches(&f.message)
	for _, m := range matches {
		switch {
		case m.effect == ignores, isIgnored(m, matches):
		case m.Field == fieldPeople:
			f.people = append(f.people, m)
		case f.isPlausible(m, trade):
			f.addWish(m)
		}
	}
	f.claimNumbers(noise)
	for _, w := range f.wishes {
		if w.Field != fieldRequest {
			hits = f.claim(w, hits, noise)
		}
	}
	f.hits = hits
	return f, hits
}

func (r *Reader) matches(m *message) (matches []match) {
	for i := 0; i < len(m.Tokens) && len(matches) < maxMatches; i++ {
		r.rules.Match(m.Tokens[i:], func(candidate *rule, length int) {
			if found, ok := m.match(candidate, grammar.Span{From: i, To: i + length}); ok {
				matches = append(matches, found)
			}
		})
	}
	return matches
}

// isIgnored reports whether a match's key is part of a phrase with another meaning.
func isIgnored(m match, all []match) bool {
	return slices.ContainsFunc(all, func(other match) bool {
		return other.effect == ignores && other.Field == m.Field && (other.Value == "" || other.Value == m.Value) && overlap(other.Span, m.key)
	})
}

func overlap(a, b grammar.Span) bool { return a.From < b.To && b.From < a.To }

// isPlausible reports whether a wish holds for a trade that the rest of the message
// points to, or else for the conversation's. So "parking" stays a cue in "parking lessons".
func (f *Found) isPlausible(m match, trade string) bool {
	strongest, holds := lexicon.Need, m.holdsFor(trade)
	isFirst := true
	for i := range f.hits {
		hit := &f.hits[i]
		if hit.Strength < strongest || hit.Size() == 1 && hit.Covers(m.key.From) {
			continue
		}
		if isFirst || hit.Strength > strongest {
			strongest, holds, isFirst = hit.Strength, false, false
		}
		holds = holds || m.holdsFor(hit.Trade)
	}
	return holds
}

func (f *Found) addWish(m match) {
	span, denied := f.denial(m)
	switch {
	case !denied, m.effect == drops && span.From == m.own.From && m.Value != nfz:
		f.wishes = append(f.wishes, wish{m, m.effect == drops})
	case m.effect == asks, m.Value == nfz: // "Nie prywatnie" leaves only the NFZ, but "nie w gabinecie" leaves a choice.
		m.own = span
		f.wishes = append(f.wishes, wish{m, m.effect == asks})
	}
}

// claim hides a wish's words from the rules for days, prices, towns and trades.
func (f *Found) claim(w wish, hits []lexicon.Hit, noise []bool) []lexicon.Hit {
	isKept := w.KeepWords && w.dropped == (w.effect == drops)
	hits = slices.DeleteFunc(hits, func(h lexicon.Hit) bool {
		return h.Covers(w.key.From) && (!w.KeepWords || !w.holdsFor(h.Trade))
	})
	if isKept && w.Field == fieldSort {
		return hits // "Cena nie gra roli" lifts the budget too.
	}
	for i := w.own.From; i < w.own.To; i++ {
		isCue := slices.ContainsFunc(hits, func(h lexicon.Hit) bool { return h.Strength >= lexicon.Need && h.Covers(i) })
		if !isCue && f.Tokens[i].Kind != words.Mark {
			f.Claim(grammar.Span{From: i, To: i + 1})
			noise[i] = noise[i] || isKept
		}
	}
	return hits
}

// Settle gives the wishes that hold for the trade and job, either of which may be empty.
// It claims the words that would otherwise mislead the choice of a price-list line.
func (f *Found) Settle(trade, job string) Result {
	result := Result{People: f.countPeople(trade, job)}
	var sorts, requests []string
	for _, w := range f.wishes {
		switch {
		case !w.holdsFor(trade), w.Field == fieldChat:
		case w.Field == fieldNeed && w.dropped:
			result.DroppedNeeds = withValue(result.DroppedNeeds, w.Value)
		case w.Field == fieldNeed:
			result.Needs = withValue(result.Needs, w.Value)
		case w.Field == fieldSort && w.dropped:
			result.DroppedSorts = withValue(result.DroppedSorts, w.Value)
		case w.Field == fieldSort:
			sorts = withValue(sorts, w.Value)
		case !w.dropped:
			requests = append(requests, w.Value)
			result.NamesBooking = result.NamesBooking || !w.Vague
			result.CorrectsSelf = result.CorrectsSelf || w.Value == "move" && f.correctsSelf(w.language)
		}
	}
	result.Needs = without(result.Needs, result.DroppedNeeds)
	if slices.Contains(result.Needs, FemaleStaff) && slices.Contains(result.Needs, MaleStaff) {
		result.DroppedNeeds = append(result.DroppedNeeds, FemaleStaff, MaleStaff) // either will do
		result.Needs = without(result.Needs, result.DroppedNeeds)
	}
	sorts = without(sorts, result.DroppedSorts)
	if len(sorts) > 0 {
		result.Sort, result.OtherSorts = sorts[0], sorts[1:]
	}
	result.Request = chooseRequest(requests)
	return result
}

// correctsSelf tells "actually, change the visit to Friday" from "sorry, change my visit to Friday".
func (f *Found) correctsSelf(lang *language) (corrects bool) {
	for i := range f.Tokens {
		if lang.alreadyBooked.startsAt(f.Tokens, i) > 0 {
			return false
		}
		isBeforeWord := f.has(i+1) && f.Tokens[i+1].Kind != words.Mark // "Oh my, sorry" owns nothing.
		if isBeforeWord && lang.possessive.startsAt(f.Tokens, i) > 0 {
			return false
		}
		corrects = corrects || lang.secondThoughts.startsAt(f.Tokens, i) > 0
	}
	return corrects
}

const nfz = "nfz"

// The needs that come in opposite pairs.
const (
	Online      = "online"
	HomeVisit   = "home-visit"
	FemaleStaff = "female-staff"
	MaleStaff   = "male-staff"
)

// chooseRequest prefers a move, since "I can't come, can we move it?" cancels nothing.
func chooseRequest(requests []string) string {
	for _, request := range [...]string{"move", "cancel", "mine"} {
		if slices.Contains(requests, request) {
			return request
		}
	}
	return ""
}

func withValue(values []string, value string) []string {
	if slices.Contains(values, value) {
		return values
	}
	return append(values, value)
}

func without(values, unwanted []string) []string {
	return slices.DeleteFunc(values, func(value string) bool { return slices.Contains(unwanted, value) })
}
