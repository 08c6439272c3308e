package settings

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// faultPath splits a fault's field, such as "services[2].gap.min", into the
// business's own field, the position in it, and that element's field.
var faultPath = regexp.MustCompile(`^(\w*)(?:\[(\d+)](\.\w+)?)?`)

// showFaults puts each fault beside its input, or else above the first of the forms.
// The directory's own words are for programmers and in English, so they are never shown.
func (d *draft) showFaults(forms []*form.Form, faults []*directoryv1.Fault) {
	for _, fault := range faults {
		shows := func(f *form.Form) bool { return d.showBesideInput(f, fault) }
		if !slices.ContainsFunc(forms, shows) {
			forms[0].AddProblem(d.describeFault(fault))
		}
	}
}

// showBesideInput reports whether the form has the fault's input. An error that
// the input already has is the more exact, and stays.
func (d *draft) showBesideInput(f *form.Form, fault *directoryv1.Fault) bool {
	earlier := map[*form.Input]string{}
	for _, in := range f.Mistakes() {
		earlier[in] = in.Error
	}
	shown := f.ShowViolation(fault.GetField(), d.Word("fault.value"))
	for in, text := range earlier {
		in.Error = text
	}
	return shown
}

// describeFault words a fault that an edit causes elsewhere in the business.
func (d *draft) describeFault(fault *directoryv1.Fault) string {
	parts := faultPath.FindStringSubmatch(fault.GetField())
	field, inner := parts[1], parts[3]
	if field == "" {
		return d.Word("fault.size")
	}
	position, err := strconv.Atoi(parts[2])
	isElement := err == nil
	switch {
	case isElement && field == "services":
		return d.describeItemFault("service", nameAt(d.business.GetServices(), position), inner)
	case isElement && field == "staff":
		return d.describeItemFault("person", nameAt(d.business.GetStaff(), position), inner)
	case isElement && field == "resources":
		return d.describeItemFault("resource", nameAt(d.business.GetResources(), position), inner)
	}
	return cmp.Or(d.Word("problem."+field), d.Word("fault.setting", d.settingName(field)))
}

func (d *draft) describeItemFault(kind, name, field string) string {
	general := d.Word("fault.item", name, d.settingName(strings.TrimPrefix(field, ".")))
	return cmp.Or(d.Word("problem."+kind+field, name), general)
}

// settingName is the owner's word for a field of the catalogue.
func (d *draft) settingName(field string) string {
	return cmp.Or(d.Word("setting."+field), d.Word("setting.other"))
}

func nameAt[T item](items []T, position int) string {
	if position >= len(items) {
		return ""
	}
	return items[position].GetName()
}
