package settings

import (
	"cmp"
	"net/url"
	"slices"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// screen is a page: a list, forms, or both.
type screen struct {
	Title, Lead string
	// Notice says that all went well, and Note why something is missing.
	Notice, Note string
	Rows         []row
	// Add and Back are links, if they have an address.
	Add, Back link
	Forms     []*form
	// Revision is that of the business which the forms were filled from.
	Revision int64
}

type link struct{ Address, Label string }

type row struct{ Address, Title, Detail, Aside string }

// form is what one button saves. Making it changes nothing in the draft.
type form struct {
	// Name tells it from the screen's other forms.
	Name                string
	Title, Lead, Submit string
	// Folded hides it behind its title until it is asked for, or refused.
	Folded, Dangerous bool
	Sections          []*section
	// Problems are those that belong to no input.
	Problems []string

	// steps make the changes that no input makes by itself.
	steps []func()
}

// section is a group of inputs.
type section struct {
	Title, Lead string
	// Switch, if there is one, is a checkbox that shows the inputs.
	Switch *input
	// Folded hides the inputs behind the title, unless one is refused.
	Folded bool
	Inputs []*input
}

// form makes one whose words are form.NAME, form.NAME.lead and form.NAME.submit.
func (d *draft) form(name string, sections ...*section) *form {
	key := "form." + name
	return &form{Name: name, Title: d.say(key), Lead: d.say(key + ".lead"), Submit: cmp.Or(d.say(key+".submit"), d.say("save")), Sections: sections}
}

// section makes one whose words are section.NAME and section.NAME.lead.
func (d *draft) section(name string, inputs ...*input) *section {
	return &section{Title: d.say("section." + name), Lead: d.say("section." + name + ".lead"), Inputs: inputs}
}

func plain(inputs ...*input) *section { return &section{Inputs: inputs} }

func (s *screen) form(name string) *form {
	if i := slices.IndexFunc(s.Forms, func(f *form) bool { return f.Name == name }); i >= 0 {
		return s.Forms[i]
	}
	return nil
}

// after is where a saved form leads: back to its list, or else to the same path.
func (s *screen) after(path string) string { return cmp.Or(s.Back.Address, path) }

// Refused reports whether the form has a mistake.
func (f *form) Refused() bool { return len(f.Problems) > 0 || len(f.Mistakes()) > 0 }

// Refused reports whether any of the inputs has a mistake.
func (s *section) Refused() bool { return slices.ContainsFunc(s.Inputs, (*input).refused) }

func (in *input) refused() bool { return in.Error != "" }

// Mistakes lists the inputs that have one.
func (f *form) Mistakes() []*input {
	return slices.DeleteFunc(f.inputs(), func(in *input) bool { return !in.refused() })
}

func (f *form) inputs() (all []*input) {
	for _, section := range f.Sections {
		if section.Switch != nil {
			all = append(all, section.Switch)
		}
		all = append(all, section.Inputs...)
	}
	return all
}

// take applies a posted form to the draft.
func (f *form) take(posted url.Values) {
	for _, in := range f.inputs() {
		in.take(posted[in.Name])
	}
	for _, step := range f.steps {
		step()
	}
}

// blame puts each fault beside its input, or else above the form.
func (f *form) blame(d *draft, faults []*directoryv1.Fault) {
	inputs := f.inputs()
	for _, fault := range faults {
		if i := slices.IndexFunc(inputs, func(in *input) bool { return in.covers(fault.GetField()) }); i >= 0 {
			inputs[i].Error = cmp.Or(inputs[i].advice, fault.GetProblem())
		} else {
			f.object(d.explain(fault))
		}
	}
}

func (f *form) object(problem string) {
	if !slices.Contains(f.Problems, problem) {
		f.Problems = append(f.Problems, problem)
	}
}

// then adds a step, to run once the inputs have been taken.
func (f *form) then(step func()) { f.steps = append(f.steps, step) }
