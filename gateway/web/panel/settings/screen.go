package settings

import (
	"html/template"
	"net/url"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
)

// screen is a page: a list, forms, or both. Its forms are sent together, whichever
// button is pressed, so no two of its inputs may share a name.
type screen struct {
	Title, Lead string
	// Notice says that all went well, and Note why something is missing.
	Notice, Note string
	Rows         []row
	// Groups are further lists, each under its own heading.
	Groups []rowGroup
	// Intro is drawn above the lists, and Extra below the forms. Both are outside the page's form.
	Intro, Extra template.HTML
	// Add and Back are links, if they have an address.
	Add, Back link
	Forms     []*form.Form
	// Revision is that of the business which the forms were filled from.
	Revision int64
	// Listed is how many services, people and resources it had.
	Listed int
	// Links has a link for the end of a form's card, by the form's name.
	Links map[string]link

	seen url.Values
}

type link struct{ Address, Label string }

// row is one line of a list. It leads to its Address, if it has one.
type row struct {
	Address, Title, Detail, Aside string
	// Warning says what is wrong with it.
	Warning string
	// Anchor is the id of a row that its buttons lead back to.
	Anchor  string
	Buttons []rowButton
}

// rowGroup is a list under a heading.
type rowGroup struct {
	Title string
	// Anchor is the id of a heading that its buttons lead back to.
	Anchor  string
	Buttons []rowButton
	Rows    []row
}

// rowButton posts Value to one of the screen's forms, as its input Name. Such a
// form is made by [draft.buttonForm].
type rowButton struct {
	Name, Value string
	// Symbol is what the button shows, and Label what it is called.
	Symbol, Label string
	Disabled      bool
}

// buttonForm has no card of its own. It calls act with the value of the row
// button of that name which was pressed. Acting twice on one value must do no more than acting once.
func (d *draft) buttonForm(name string, act func(value string)) *form.Form {
	pressed := d.Input("button", name)
	f := &form.Form{Name: name, Sections: []*form.Section{form.Plain(pressed)}}
	f.AfterRead(func() { act(pressed.Value()) })
	return f
}

// Cards are the forms that are drawn.
func (s *screen) Cards() []*form.Form {
	return slices.DeleteFunc(slices.Clone(s.Forms), isButtonForm)
}

func isButtonForm(f *form.Form) bool {
	in := f.Input(f.Name)
	return in != nil && in.Kind == "button"
}

// form finds one by name. It is nil if the screen has none.
func (s *screen) form(name string) *form.Form {
	for _, f := range s.Forms {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Seen is what the inputs held when the screen was filled in, as a hidden input carries it.
func (s *screen) Seen() string { return s.seen.Encode() }
