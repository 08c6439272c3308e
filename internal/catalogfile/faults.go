package catalogfile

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

// layout knows where a file keeps each value.
type layout interface {
	// place gives their lines to faults that were found in values.
	place(faults []located)
	// cite words a fault, to follow the file's name and a colon.
	cite(fault located) string
}

// located is a fault with its line, or its row.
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
		fmt.Fprintf(&report, "\n%s:%s", f.name, f.layout.cite(fault))
	}
	count := countFaults(len(faults))
	if max(len(found), len(f.faults)) >= MaxFaults {
		count = "at least " + count
	}
	return fmt.Errorf("%s has %s, so nothing was imported:%s", f.name, count, report.String())
}

func countFaults(count int) string {
	if count == 1 {
		return "a fault"
	}
	return strconv.Itoa(count) + " faults"
}

// locate places the faults of values. It drops those that only follow from a
// misshapen value.
func (f *File) locate(found []*directoryv1.Fault) (faults []located) {
	misshapen := map[place]bool{}
	for _, fault := range f.faults {
		misshapen[fault.place] = true
	}
	for _, fault := range found {
		at, follows := place{int(fault.GetBusiness()), fault.GetField()}, false
		for around := range at.outwards() {
			follows = follows || misshapen[around]
		}
		if !follows {
			faults = append(faults, located{place: at, problem: fault.GetProblem()})
		}
	}
	if len(faults) > 0 {
		f.layout.place(faults)
	}
	return faults
}
