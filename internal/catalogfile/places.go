package catalogfile

import (
	"cmp"
	"fmt"

	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// tree is the layout of YAML and JSON.
type tree struct {
	source     []byte
	businesses []*directoryv1.Business
}

// place gives each fault the line of its value, or of what should have held
// it. It reads the source again, so that a sound file pays nothing for lines.
func (t tree) place(faults []located) {
	d := decoder{lines: map[place]int{}}
	for _, fault := range faults {
		for around := range fault.outwards() {
			d.lines[around] = 0
		}
	}
	_ = d.decode(t.source) // Read has done the same without failing
	for i, fault := range faults {
		for around := range fault.outwards() {
			faults[i].line = cmp.Or(faults[i].line, d.lines[around])
		}
	}
}

func (t tree) cite(fault located) string {
	return fmt.Sprintf("%d: %s: %s", fault.line, t.describe(fault.place), fault.problem)
}

func (t tree) describe(p place) string {
	if p.business < 0 || p.business >= len(t.businesses) {
		return cmp.Or(p.path, "the top level")
	}
	text := index(rootKey, p.business)
	if id := t.businesses[p.business].GetId(); ids.Valid(id) {
		text += " (" + id + ")"
	}
	if p.path == "" {
		return text
	}
	return text + "." + p.path
}
