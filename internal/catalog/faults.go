package catalog

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// outside stands for the business of a place that is in none.
const outside = -1

// place is a business's position, and a path within it such as "services[0].price".
type place struct {
	business int
	path     string
}

// outwards yields the place, and then each that encloses it, up to its business.
func (p place) outwards() iter.Seq[place] {
	return func(yield func(place) bool) {
		for yield(p) && p.path != "" {
			p.path = p.path[:max(strings.LastIndexAny(p.path, ".["), 0)]
		}
	}
}

func join(path, key string) string {
	if isPrivate(key) {
		key = "(hidden)"
	} else if key == "" || len(key) > maxCode || strings.ContainsFunc(key, unicode.IsControl) {
		key = fmt.Sprintf("%.40q", key)
	}
	if path == "" {
		return key
	}
	return path + "." + key
}

func index(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// located is a fault with its line.
type located struct {
	place
	line    int
	problem string
}

// Explain lists the file's faults of shape together with those found in its
// values, one a line and in the file's order. It is nil if there are none.
func (f *File) Explain(found []*directoryv1.Fault) error {
	faults := append(f.locate(found), f.faults...)
	if len(faults) == 0 {
		return nil
	}
	slices.SortStableFunc(faults, func(a, b located) int {
		return cmp.Or(cmp.Compare(a.business, b.business), cmp.Compare(a.line, b.line))
	})
	var report strings.Builder
	for _, fault := range faults {
		fmt.Fprintf(&report, "\n%s:%d: %s: %s", f.name, fault.line, f.describe(fault.place), fault.problem)
	}
	count := strconv.Itoa(len(faults)) + " faults"
	if len(faults) == 1 {
		count = "a fault"
	} else if max(len(found), len(f.faults)) >= MaxFaults {
		count = "at least " + count
	}
	return fmt.Errorf("%s has %s, so nothing was imported:%s", f.name, count, report.String())
}

// locate gives each fault the line of its value, or of what should have held
// it. It drops those that only follow from a misshapen value.
func (f *File) locate(found []*directoryv1.Fault) (faults []located) {
	misshapen := map[place]bool{}
	for _, fault := range f.faults {
		misshapen[fault.place] = true
	}
	lines := f.lines(found)
	for _, fault := range found {
		line, follows := 0, false
		for around := range placeOf(fault).outwards() {
			line, follows = cmp.Or(line, lines[around]), follows || misshapen[around]
		}
		if !follows {
			faults = append(faults, located{placeOf(fault), line, fault.GetProblem()})
		}
	}
	return faults
}

// lines reads the source again, so that a sound file pays nothing for them.
func (f *File) lines(found []*directoryv1.Fault) map[place]int {
	if len(found) == 0 {
		return nil
	}
	d := decoder{lines: map[place]int{}}
	for _, fault := range found {
		for around := range placeOf(fault).outwards() {
			d.lines[around] = 0
		}
	}
	_ = d.decode(f.source) // Read has done the same without failing
	return d.lines
}

func placeOf(fault *directoryv1.Fault) place {
	return place{int(fault.GetBusiness()), fault.GetField()}
}

func (f *File) describe(p place) string {
	if p.business < 0 || p.business >= len(f.Businesses) {
		return cmp.Or(p.path, "the top level")
	}
	text := index(rootKey, p.business)
	if id := f.Businesses[p.business].GetId(); idPattern.MatchString(id) {
		text += " (" + id + ")"
	}
	if p.path == "" {
		return text
	}
	return text + "." + p.path
}
