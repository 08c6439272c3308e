// Package form is how every page shows a form, reads it back, and puts each
// error beside its input.
//
// A handler makes inputs with a [Builder] and groups them into a [Form]. When
// the form is posted it calls [Form.Read], sends the values to a service, and
// passes a refusal to [Form.ShowError]. Judging the values is the service's job.
// A template draws an input with [Input.HTML] or [Form.Field].
package form

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"slices"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// Form is what one button sends.
type Form struct {
	// Name tells it from the page's other forms.
	Name                string
	Title, Lead, Submit string
	// Folded hides it behind its title until it is asked for, or refused.
	Folded, Dangerous bool
	Sections          []*Section
	// Problems are the errors that belong to no input.
	Problems []string

	afterRead []func()
}

// Section is a group of inputs.
type Section struct {
	Title, Lead string
	// Switch, if there is one, is a checkbox that shows the inputs.
	Switch *Input
	// Folded hides the inputs behind the title, unless one is refused.
	Folded bool
	Inputs []*Input
}

// Of makes a form with no words of its own, for a template that lays it out.
func Of(inputs ...*Input) *Form { return &Form{Sections: []*Section{Plain(inputs...)}} }

// Plain makes a section without a title.
func Plain(inputs ...*Input) *Section { return &Section{Inputs: inputs} }

// Refused reports whether any of the section's inputs has an error.
func (s *Section) Refused() bool { return slices.ContainsFunc(s.Inputs, (*Input).refused) }

// Inputs lists them all, in order.
func (f *Form) Inputs() []*Input {
	var all []*Input
	for _, section := range f.Sections {
		if section.Switch != nil {
			all = append(all, section.Switch)
		}
		all = append(all, section.Inputs...)
	}
	return all
}

// Input finds an input by name. It is nil if the form has none.
func (f *Form) Input(name string) *Input {
	for _, in := range f.Inputs() {
		if in.Name == name {
			return in
		}
	}
	return nil
}

// Value is what the named input holds. It is empty if the form has no such input.
func (f *Form) Value(name string) string {
	if in := f.Input(name); in != nil {
		return in.Value()
	}
	return ""
}

// Field draws the named input.
func (f *Form) Field(name string) (template.HTML, error) {
	in := f.Input(name)
	if in == nil {
		return "", fmt.Errorf("form: no input %q", name)
	}
	return in.HTML()
}

// AfterRead adds a step to the end of [Form.Read], for a change that no input makes by itself.
func (f *Form) AfterRead(step func()) { f.afterRead = append(f.afterRead, step) }

// Read takes a posted form, and writes each input's value to what it is bound
// to. An input that was not posted becomes empty, as an unticked checkbox must.
func (f *Form) Read(posted url.Values) {
	for _, in := range f.Inputs() {
		in.read(posted[in.Name])
	}
	for _, step := range f.afterRead {
		step()
	}
}

// Fill takes only the values that are given. The other inputs keep their defaults.
func (f *Form) Fill(given url.Values) {
	for _, in := range f.Inputs() {
		if given.Has(in.Name) {
			in.read(given[in.Name])
		}
	}
}

// Refused reports whether the form has any error.
func (f *Form) Refused() bool { return len(f.Problems) > 0 || len(f.Mistakes()) > 0 }

// Mistakes lists the inputs that have an error.
func (f *Form) Mistakes() []*Input {
	return slices.DeleteFunc(f.Inputs(), func(in *Input) bool { return !in.refused() })
}

// AddProblem shows an error above the form, once.
func (f *Form) AddProblem(problem string) {
	if !slices.Contains(f.Problems, problem) {
		f.Problems = append(f.Problems, problem)
	}
}

// ShowViolation puts an error beside the input for that field of the request,
// and reports whether there is one. The input's own advice, which is in the
// page's language, is preferred to the service's words.
func (f *Form) ShowViolation(field, problem string) bool {
	for _, in := range f.Inputs() {
		if in.covers(field) {
			in.Error = cmp.Or(in.Advice, problem)
			return true
		}
	}
	return false
}

// ShowError puts each of a refusal's violations beside its input. It returns
// nil if it has shown any, and otherwise err, for the caller to explain.
func (f *Form) ShowError(err error) error {
	if err == nil {
		return nil
	}
	unexplained := err
	for _, violation := range apierror.From(err).Violations {
		if f.ShowViolation(violation.Field, violation.Problem) {
			unexplained = nil
		}
	}
	return unexplained
}
