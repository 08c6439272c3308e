package lexicon

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
)

type treatmentEntry struct {
	ID      text      `yaml:"id"`
	Role    text      `yaml:"role"`
	Cues    bilingual `yaml:",inline"`
	Listed  []text    `yaml:"listed"`
	Jobs    []text    `yaml:"jobs"`
	Of      text      `yaml:"of"`
	Else    []text    `yaml:"else"`
	Parts   []text    `yaml:"parts"`
	Beats   []text    `yaml:"beats"`
	Implies []text    `yaml:"implies"`
}

type neighbourEntry struct {
	Trade text `yaml:"trade"`
	For   text `yaml:"for"`
}

// termsBuilder gathers one trade's terms from every file that has an entry for
// it. It goes on after a fault, so that one start lists them all.
type termsBuilder struct {
	*Terms
	lexicon *Lexicon
	trade   *Trade
	files   []*file
	file    *file          // the one being read, for a fault's place
	takenBy map[string]int // a job's id to the treatment that stands for it
	faults  []error
}

func (l *Lexicon) addTerms(files []*file) error {
	common, err := newCommonWords(files)
	l.common = &Terms{Subject: None, common: common}
	faults := []error{err}
	for i := range l.trades {
		b := &termsBuilder{
			Terms:   &Terms{Subject: None, common: common, cues: cueIndex{sets: l.cues.sets}},
			lexicon: l, trade: &l.trades[i], files: files, takenBy: map[string]int{},
		}
		b.build()
		l.trades[i].Terms = b.Terms
		faults = append(faults, b.faults...)
	}
	return errors.Join(faults...)
}

func newCommonWords(files []*file) (*commonWords, error) {
	known := []Marker{And, Or, Without, Background, Extra, UpTo, From, Above, OrMore, Between, Since}
	common := &commonWords{}
	var faults []error
	for _, f := range files {
		for name, patterns := range f.Markers {
			if !slices.Contains(known, Marker(name)) {
				return common, fmt.Errorf("%s: markers: %q is none of %q", f.path, name, known)
			}
			faults = append(faults, addPhrases(&common.phrases, f, patterns, Phrase{Marker: Marker(name)}))
		}
		for amount, patterns := range f.Numbers {
			faults = append(faults, addPhrases(&common.phrases, f, patterns, Phrase{Marker: Number, Amount: amount}))
		}
		faults = append(faults, addPhrases(&common.phrases, f, f.Fillers, Phrase{Marker: Filler}))
		for _, ending := range f.TreatmentEndings {
			common.treatmentEndings = append(common.treatmentEndings, words.Fold(ending))
		}
	}
	return common, errors.Join(faults...)
}

func addPhrases(index *words.Phrases[Phrase], f *file, patterns []text, phrase Phrase) error {
	for _, pattern := range patterns {
		if err := index.Add(pattern.value, phrase); err != nil {
			return f.fault(pattern, err)
		}
	}
	return nil
}

// build declares everything before it resolves any reference, so that the order of entries does not matter.
func (b *termsBuilder) build() {
	b.eachEntry(b.declareTreatments)
	b.declareJobs()
	b.takeFacet(everyTradesFacet)
	b.eachEntry(b.addFacets)
	b.eachEntry(b.linkTreatments)
	b.eachEntry(b.addJobCues)
	b.eachEntry(b.addGeneralWords)
	if len(b.Treatments) > MaxTerms || len(b.Values) > MaxTerms {
		b.note(fmt.Errorf("trade %q has %d treatments and %d values, and may have %d of each", b.trade.ID, len(b.Treatments), len(b.Values), MaxTerms))
	}
}

func (b *termsBuilder) eachEntry(step func(tradeEntry)) {
	for _, f := range b.files {
		for _, entry := range f.Trades {
			if entry.ID.value == b.trade.ID {
				b.file = f
				step(entry)
			}
		}
	}
}

func (b *termsBuilder) note(err error) {
	if err != nil {
		b.faults = append(b.faults, err)
	}
}

func (b *termsBuilder) fault(at text, format string, args ...any) {
	b.note(b.file.fault(at, fmt.Errorf(format, args...)))
}

func (b *termsBuilder) declareTreatments(trade tradeEntry) {
	for _, entry := range trade.Treatments {
		if entry.ID.value == "" {
			b.fault(trade.ID, "a treatment of %s has no id", b.trade.ID)
		}
		index := b.declareTreatment(entry.ID.value)
		b.Treatments[index].Role = cmp.Or(b.role(entry.Role, Minor, AddOn, Vague), b.Treatments[index].Role)
		b.addCues(entry.Cues, entry.Listed, TreatmentTerm, index)
		for _, job := range entry.Jobs {
			if !slices.ContainsFunc(b.trade.Jobs, func(j Job) bool { return j.ID == job.value }) {
				b.fault(job, "jobs: %s has no job %q", b.trade.ID, job.value)
			}
			b.takenBy[job.value] = index
		}
	}
}

func (b *termsBuilder) declareTreatment(id string) int {
	if index := b.treatmentIndex(id); index != None {
		return index
	}
	b.Treatments = append(b.Treatments, Treatment{ID: id, Of: None})
	return len(b.Treatments) - 1
}

func (b *termsBuilder) treatmentIndex(id string) int {
	return slices.IndexFunc(b.Treatments, func(t Treatment) bool { return t.ID == id })
}

// declareJobs makes a treatment of each job that none has taken. A variant
// stands under its job, which also serves in its place.
func (b *termsBuilder) declareJobs() {
	var added []string
	for _, job := range b.trade.Jobs {
		if _, taken := b.takenBy[job.ID]; taken {
			continue
		}
		if b.treatmentIndex(job.ID) == None {
			added = append(added, job.ID)
		}
		b.takenBy[job.ID] = b.declareTreatment(job.ID)
	}
	for _, variant := range added {
		for _, job := range b.trade.Jobs {
			if treatment := &b.Treatments[b.takenBy[variant]]; IsVariant(variant, job.ID) {
				treatment.Of, treatment.Else = b.takenBy[job.ID], []int{b.takenBy[job.ID]}
			}
		}
	}
	for _, job := range b.trade.Jobs {
		cue := Cue{Strength: Silent, Term: newTerm(TreatmentTerm, b.takenBy[job.ID])}
		b.note(b.cues.add(job.Name.PL, cue))
		b.note(b.cues.add(job.Name.EN, cue))
	}
}

func (b *termsBuilder) addJobCues(trade tradeEntry) {
	for _, job := range trade.Jobs {
		b.addCues(job.Cues, nil, TreatmentTerm, b.takenBy[job.ID.value])
	}
}

func newTerm(kind TermKind, index int) Term {
	return Term{Kind: kind, Index: int16(index)} //nolint:gosec // build refuses more than MaxTerms
}

func (b *termsBuilder) addCues(patterns bilingual, listed []text, kind TermKind, index int) {
	cue := Cue{Strength: Need, Term: newTerm(kind, index)}
	b.note(b.cues.addAll(b.file, patterns, cue))
	cue.Term.Listed = true
	b.note(b.cues.addAll(b.file, bilingual{PL: listed}, cue))
}

func (b *termsBuilder) role(given text, allowed ...Role) Role {
	if given.value != "" && !slices.Contains(allowed, Role(given.value)) {
		b.fault(given, "role: %q is none of %q", given.value, allowed)
	}
	return Role(given.value)
}

func (b *termsBuilder) linkTreatments(trade tradeEntry) {
	for _, entry := range trade.Treatments {
		index := b.treatmentIndex(entry.ID.value)
		treatment := &b.Treatments[index]
		switch wider := b.treatment(entry.Of); {
		case wider == None:
		case wider == index || b.Narrows(wider, index):
			b.fault(entry.Of, "of: %q would stand under itself", entry.ID.value)
		default:
			treatment.Of = wider
		}
		treatment.Else = append(treatment.Else, resolve(entry.Else, b.treatment)...)
		treatment.Parts = append(treatment.Parts, resolve(entry.Parts, b.treatment)...)
		treatment.Beats = append(treatment.Beats, resolve(entry.Beats, b.treatment)...)
		treatment.Implies = append(treatment.Implies, resolve(entry.Implies, b.value)...)
	}
}

// treatment resolves a reference. One that is left out gives None.
func (b *termsBuilder) treatment(id text) int {
	index := b.treatmentIndex(id.value)
	if index == None && id.value != "" {
		b.fault(id, "%s has no treatment %q", b.trade.ID, id.value)
	}
	return index
}

func resolve(ids []text, find func(text) int) (indexes []int) {
	for _, id := range ids {
		if index := find(id); index != None {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

func (b *termsBuilder) addGeneralWords(trade tradeEntry) {
	b.Usual = append(b.Usual, resolve(trade.Usual, b.treatment)...)
	if subject := trade.Subject; subject.value != "" {
		b.Subject = b.facetIndex(subject.value)
		if b.Subject == None {
			b.fault(subject, "subject: %s has no facet %q", b.trade.ID, subject.value)
		}
	}
	for _, neighbour := range trade.Neighbours {
		if b.lexicon.tradeIndex(neighbour.Trade.value) < 0 {
			b.fault(trade.ID, "neighbours: there is no trade %q", neighbour.Trade.value)
		}
		b.Neighbours = append(b.Neighbours, Neighbour{Trade: neighbour.Trade.value, For: b.value(neighbour.For)})
	}
	// The trade's own names tell none of its lines apart.
	fillers := append([]text{trade.ID}, trade.Fillers...)
	if trade.Name.PL != "" {
		fillers = append(fillers, text{value: trade.Name.PL}, text{value: trade.Name.EN})
	}
	for _, name := range trade.Called.all {
		if !strings.ContainsAny(name.value, "+$~") {
			fillers = append(fillers, name)
		}
	}
	b.note(addPhrases(&b.phrases, b.file, fillers, Phrase{Marker: Filler}))
}
