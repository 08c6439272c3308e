package lexicon

import (
	"fmt"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
)

const (
	// maxParts is how many phrases one cue may join with +.
	maxParts = 3
	// minForgiven is the shortest word in which a typo is forgiven. Shorter
	// ones have too many neighbours that are words of their own. A trade's name
	// may be a letter shorter.
	minForgiven = 7
)

// cueIndex finds cues. A cue is one or more parts that must all occur, in any
// order; a part is a pattern, or a $set of patterns.
type cueIndex struct {
	sets    map[string][]setEntry // by $name; each is compiled when a cue first uses it
	phrases words.Phrases[member]
	partIDs map[string]int
	led     [][]rule // by part: the cues that have it first
	typos   words.Typos[Cue]
}

// member is a phrase's place in the index. Only those of a set have a language
// of their own; others take their cue's.
type member struct {
	part     int
	language string
}

type rule struct {
	cue    Cue
	others []int
}

// setEntry is what one file adds to a set.
type setEntry struct {
	file     *file
	patterns bilingual
}

func gatherSets(files []*file) map[string][]setEntry {
	sets := map[string][]setEntry{}
	for _, f := range files {
		for name, patterns := range f.Sets {
			sets["$"+name] = append(sets["$"+name], setEntry{f, patterns})
		}
	}
	return sets
}

func (x *cueIndex) addSet(part int, entries []setEntry) error {
	for _, entry := range entries {
		for language, pattern := range entry.patterns.all {
			if err := x.phrases.Add(pattern.value, member{part, language}); err != nil {
				return entry.file.fault(pattern, err)
			}
		}
	}
	return nil
}

func (x *cueIndex) part(key string) int {
	if x.partIDs == nil {
		x.partIDs = map[string]int{}
	}
	id, known := x.partIDs[key]
	if !known {
		id = len(x.led)
		x.partIDs[key], x.led = id, append(x.led, nil)
	}
	return id
}

func (x *cueIndex) addAll(f *file, patterns bilingual, cue Cue) error {
	for language, pattern := range patterns.all {
		cue.Language = language
		if err := x.add(pattern.value, cue); err != nil {
			return f.fault(pattern, err)
		}
	}
	return nil
}

func (x *cueIndex) add(pattern string, cue Cue) error {
	pattern, weak := strings.CutPrefix(pattern, "~")
	switch {
	case weak && cue.Job != "":
		cue.Strength = Silent
	case weak:
		cue.Strength = Hint
	}
	var parts []int
	for key := range strings.SplitSeq(pattern, " + ") {
		part, err := x.resolve(strings.TrimSpace(key))
		if err != nil {
			return err
		}
		parts = append(parts, part)
	}
	if len(parts) > maxParts {
		return fmt.Errorf("%q joins more than %d parts", pattern, maxParts)
	}
	x.led[parts[0]] = append(x.led[parts[0]], rule{cue, parts[1:]})
	if cue.Strength >= Need && !strings.ContainsAny(pattern, " $-") {
		x.forgive(pattern, cue)
	}
	return nil
}

func (x *cueIndex) resolve(key string) (int, error) {
	if id, known := x.partIDs[key]; known {
		return id, nil
	}
	if entries, isSet := x.sets[key]; isSet {
		id := x.part(key)
		return id, x.addSet(id, entries)
	}
	if strings.Contains(key, "$") {
		return 0, fmt.Errorf("%q is no set: define it under sets, and join it to other words with +", key)
	}
	id := x.part(key)
	return id, x.phrases.Add(key, member{part: id})
}

// forgive lets a trade's one-word names, jobs and treatments be mistyped.
func (x *cueIndex) forgive(pattern string, cue Cue) {
	if cue.Strength != Name && cue.Job == "" && cue.Term.Kind != TreatmentTerm {
		return
	}
	for word := range strings.SplitSeq(words.Fold(pattern), "|") {
		if len(strings.TrimSuffix(word, "*")) >= minForgiven || cue.Strength == Name && len(word) == minForgiven-1 && !strings.HasSuffix(word, "*") {
			x.typos.Add(word, cue)
		}
	}
}
