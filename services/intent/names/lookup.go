package names

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/words"
)

// maxCandidates bounds the businesses that are compared with one word, so that
// a search costs no more in a large market than in a small one.
const maxCandidates = 48

// candidates lists the businesses that may have one of some words in their
// names, in a town or anywhere. isCut is set where there may be more.
func candidates(m *market.Market, anyOf []string, town string) (entries []*market.Entry, isCut bool) {
	for _, word := range anyOf {
		entries = append(entries, m.Named(word, town, maxCandidates-len(entries))...)
	}
	return entries, len(entries) == maxCandidates
}

// without removes from a name the first word that is one of some nominatives, and gives that word.
func without(name, nominatives []string) (rest []string, word string) {
	for i, word := range name {
		if slices.Contains(nominatives, word) {
			return slices.Delete(name, i, i+1), word
		}
	}
	return name, ""
}

func (v *vocabulary) areFillers(list []string) bool {
	return !slices.ContainsFunc(list, func(word string) bool { return v.roles[word]&filler == 0 })
}

// decline gives the nominatives of each word of a typed name.
func (v *vocabulary) decline(typed string) (forms [][]string) {
	for _, word := range market.NameWords(typed) {
		forms = append(forms, v.nominatives(word))
	}
	return forms
}

// bestOf keeps the items that have the highest score above zero.
func bestOf[T any](items []T, score func(T) int) (best []T) {
	highest := 1
	for _, item := range items {
		switch points := score(item); {
		case points > highest:
			best, highest = []T{item}, points
		case points == highest:
			best = append(best, item)
		}
	}
	return best
}

// Businesses lists those that a typed name fits best, in order of id: in a
// town, or anywhere if that is empty. isCut is set where too many share the
// name's words to compare them all.
func (f *Finder) Businesses(m *market.Market, typed, town string) (found []*market.Entry, isCut bool) {
	forms := f.decline(typed)
	isOptional := f.optional(forms)
	var rarest []*market.Entry
	for i, word := range forms {
		if isOptional[i] {
			continue
		}
		entries, cut := candidates(m, word, town)
		if len(entries) == 0 {
			return nil, false
		}
		if rarest == nil || len(entries) < len(rarest) {
			rarest, isCut = entries, cut
		}
	}
	slices.SortFunc(rarest, func(a, b *market.Entry) int { return strings.Compare(a.ID, b.ID) })
	hits := f.lexicon.Cues(words.Split(typed))
	return bestOf(slices.Compact(rarest), func(entry *market.Entry) int {
		score := f.fit(forms, isOptional, entry.Name)
		if hasEveryWord := score >= 2*len(forms); !hasEveryWord && isOtherTrade(entry, hits) {
			return 0 // "w warsztacie Luna" is not the hairdresser's.
		}
		return score
	}), isCut
}

// isOtherTrade reports whether some cues name trades, and a business has none of them.
func isOtherTrade(entry *market.Entry, hits []lexicon.Hit) (isOther bool) {
	for _, hit := range hits {
		if entry.HasTrade(hit.Trade) {
			return false
		}
		isOther = isOther || hit.Strength >= lexicon.Need
	}
	return isOther
}

// optional marks the typed words that a name need not have: "w salonie fryzjerskim Luna" is Studio Luna.
func (f *Finder) optional(forms [][]string) []bool {
	isOptional := make([]bool, len(forms))
	for i, word := range forms {
		isLast := i == len(forms)-1
		isOptional[i] = f.roles[word[0]]&filler != 0 || !isLast && len(f.lexicon.Cues(words.Split(word[0]))) > 0
	}
	return isOptional
}

// IsCalled reports whether a typed name fits a business.
func (f *Finder) IsCalled(business *market.Business, typed string) bool {
	forms := f.decline(typed)
	return f.fit(forms, f.optional(forms), business.Name) > 1
}

// fit scores a business's name: two for each typed word that it has, and one if
// nothing telling is left of it. It is zero if the name lacks a word that is not optional.
func (f *Finder) fit(forms [][]string, isOptional []bool, name string) (score int) {
	rest := market.NameWords(name)
	for i, nominatives := range forms {
		var word string
		rest, word = without(rest, nominatives)
		switch {
		case word != "":
			score += 2
		case !isOptional[i]:
			return 0
		}
	}
	if f.areFillers(rest) {
		score++
	}
	return score
}

// Staff lists the people of a business whom a typed name fits best.
func (f *Finder) Staff(business *market.Business, typed string) []*schedule.Person {
	forms := f.decline(typed)
	return bestOf(business.Staff(), func(person *schedule.Person) int { return f.likeness(forms, person.Name) })
}

// Employers lists the businesses of a trade in a town that have somebody of a typed name.
func (f *Finder) Employers(m *market.Market, typed, town, trade string) (found []*market.Entry) {
	forms := f.decline(typed)
	var anyOf []string
	for _, word := range slices.Concat(forms...) {
		anyOf = append(append(anyOf, word), f.sameNames[word]...)
	}
	return bestOf(m.Town(town).Employing(trade, anyOf, maxCandidates), func(entry *market.Entry) (best int) {
		business := m.Listed(entry.ID)
		for _, person := range business.Staff() {
			if Performs(business, person.ID, trade, "") {
				best = max(best, f.likeness(forms, person.Name)/sameWord) // Kasia rivals Katarzyna
			}
		}
		return best
	})
}

// Performs reports whether a person does a business's service, or any of a trade if the service is empty.
func Performs(business *market.Business, staff, trade, serviceID string) bool {
	isPerson := func(performer schedule.Performer) bool { return performer.Person.ID == staff }
	return slices.ContainsFunc(business.Services, func(service *market.Service) bool {
		isWanted := service.ID == serviceID || serviceID == "" && service.Trade == trade
		return isWanted && slices.ContainsFunc(service.Performers, isPerson)
	})
}

// sameWord is what each word that fits adds to a likeness. One that is the very
// name, and not another of its bearer's, adds one more.
const sameWord = 10

// likeness scores a person's name against the nominatives of typed words, and
// is zero for somebody else. A surname that the catalogue omits does no harm.
func (v *vocabulary) likeness(forms [][]string, name string) (score int) {
	rest := slices.DeleteFunc(market.NameWords(name), func(word string) bool { return v.roles[word]&(title|courtesy) != 0 })
	for _, nominatives := range forms {
		if len(rest) == 0 {
			break
		}
		var word string
		rest, word = without(rest, nominatives)
		if word != "" {
			score += sameWord + 1
			continue
		}
		rest, word = without(rest, v.otherNames(nominatives))
		if word == "" {
			return 0
		}
		score += sameWord
	}
	return score
}

func (v *vocabulary) otherNames(nominatives []string) (others []string) {
	for _, name := range nominatives {
		others = append(others, v.sameNames[name]...)
	}
	return others
}
