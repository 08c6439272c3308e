package settings

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// elementPath splits a fault's field, such as "services[2].gap.min", into its
// list, the position, and the element's own field if it names one.
var elementPath = regexp.MustCompile(`^(services|staff)\[(\d+)](\.\w+)?`)

// showFaults puts each fault beside its input, or else above the form.
func (d *draft) showFaults(f *form.Form, faults []*directoryv1.Fault) {
	for _, fault := range faults {
		if !f.ShowViolation(fault.GetField(), fault.GetProblem()) {
			f.AddProblem(d.describeFault(fault))
		}
	}
}

// describeFault words a fault that an edit causes elsewhere in the business. One
// that the page has no words for is given in the directory's.
func (d *draft) describeFault(fault *directoryv1.Fault) string {
	parts := elementPath.FindStringSubmatch(fault.GetField())
	if parts == nil {
		return cmp.Or(d.Word("problem."+fault.GetField()), strings.TrimSpace(fault.GetField()+" "+fault.GetProblem()))
	}
	list, field := parts[1], parts[3]
	position, _ := strconv.Atoi(parts[2]) // the pattern admits only digits
	key, name := "problem.service", nameAt(d.business.GetServices(), position)
	if list == "staff" {
		key, name = "problem.person", nameAt(d.business.GetStaff(), position)
	}
	untranslated := name + ": " + strings.TrimSpace(strings.TrimPrefix(field, ".")+" "+fault.GetProblem())
	return cmp.Or(d.Word(key+field, name), untranslated)
}

func nameAt[T item](items []T, position int) string {
	if position >= len(items) {
		return ""
	}
	return items[position].GetName()
}
