package lexicon

import (
	"cmp"
	"slices"
)

// everyTradesFacet tells a single visit from a package.
const everyTradesFacet = "quantity"

type facetEntry struct {
	ID      text         `yaml:"id"`
	Bare    text         `yaml:"bare"`
	Lenient bool         `yaml:"lenient"`
	Units   []unitEntry  `yaml:"units"`
	Values  []valueEntry `yaml:"values"`
}

type unitEntry struct {
	After  []text  `yaml:"after"`
	Before []text  `yaml:"before"`
	Times  float64 `yaml:"times"`
}

type valueEntry struct {
	ID     text      `yaml:"id"`
	Role   text      `yaml:"role"`
	Range  []float64 `yaml:"range"`
	Cues   bilingual `yaml:",inline"`
	Listed []text    `yaml:"listed"`
}

func (b *termsBuilder) addFacets(trade tradeEntry) {
	for _, entry := range trade.Facets {
		if entry.ID.value == "" {
			b.fault(trade.ID, "a facet of %s has no id", b.trade.ID)
		}
		b.extendFacet(b.takeFacet(entry.ID.value), entry)
	}
}

// takeFacet gives the index of the trade's facet. A new one starts as the shared facet of that id, if there is one.
func (b *termsBuilder) takeFacet(id string) int {
	if index := b.facetIndex(id); index != None {
		return index
	}
	index, reading := len(b.Facets), b.file
	b.Facets = append(b.Facets, Facet{ID: id, Bare: None})
	for _, f := range b.files {
		for _, shared := range f.Facets {
			if shared.ID.value == id {
				b.file = f
				b.extendFacet(index, shared)
			}
		}
	}
	b.file = reading
	return index
}

func (b *termsBuilder) facetIndex(id string) int {
	return slices.IndexFunc(b.Facets, func(f Facet) bool { return f.ID == id })
}

func (b *termsBuilder) extendFacet(facet int, entry facetEntry) {
	if entry.Bare.value != "" {
		b.Facets[facet].Bare = b.treatment(entry.Bare)
	}
	b.Facets[facet].Lenient = b.Facets[facet].Lenient || entry.Lenient
	for _, unit := range entry.Units {
		times := cmp.Or(unit.Times, 1)
		b.note(addPhrases(&b.phrases, b.file, unit.After, Phrase{Marker: UnitAfter, Facet: facet, Amount: times}))
		b.note(addPhrases(&b.phrases, b.file, unit.Before, Phrase{Marker: UnitBefore, Facet: facet, Amount: times}))
	}
	for _, value := range entry.Values {
		b.addValue(facet, value)
	}
}

func (b *termsBuilder) addValue(facet int, entry valueEntry) {
	index := b.valueIndex(entry.ID.value)
	if index == None {
		index = len(b.Values)
		b.Values = append(b.Values, Value{ID: entry.ID.value, Facet: facet})
	}
	value := &b.Values[index]
	if value.Facet != facet {
		b.fault(entry.ID, "the value %q is already one of the facet %q", value.ID, b.Facets[value.Facet].ID)
	}
	switch {
	case len(entry.Range) == 2 && entry.Range[0] <= entry.Range[1]:
		value.Range = entry.Range
	case len(entry.Range) > 0:
		b.fault(entry.ID, "range: write [from, to], the smaller first")
	}
	first := slices.IndexFunc(b.Values, func(v Value) bool { return v.Facet == facet })
	if first != None && len(b.Values[first].Range) != len(value.Range) {
		b.fault(entry.ID, "range: either all values of the facet %q have one, or none", b.Facets[facet].ID)
	}
	value.Role = cmp.Or(b.role(entry.Role, Usual, Special), value.Role)
	b.addCues(entry.Cues, entry.Listed, ValueTerm, index)
}

func (b *termsBuilder) valueIndex(id string) int {
	return slices.IndexFunc(b.Values, func(v Value) bool { return v.ID == id })
}

// value resolves a reference. One that is left out gives None.
func (b *termsBuilder) value(id text) int {
	index := b.valueIndex(id.value)
	if index == None && id.value != "" {
		b.fault(id, "%s has no facet value %q", b.trade.ID, id.value)
	}
	return index
}
