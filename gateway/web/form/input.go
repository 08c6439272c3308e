package form

import (
	_ "embed"
	"html/template"
	"slices"
	"strings"
)

//go:embed input.html
var inputSource string

var inputTemplate = template.Must(template.New("input").Parse(inputSource))

// Input is one control, with its label, hint and error.
type Input struct {
	// Name is its key in the posted form, and its id in the page.
	Name string
	// Kind is an HTML input type, or else:
	//
	//	textarea, select  as in HTML
	//	day               a line of text, laid out as one day of a week
	//	checkboxes        options of which any number may be ticked
	//	removals          options that each have a button, labelled with Label
	//	secret            a value that is shown and never read back
	Kind string
	// Keyboard and Complete are its inputmode and autocomplete.
	Keyboard, Complete string
	// Narrow lets it share a line.
	Narrow bool
	// Required and MaxLength let the browser object before the service does.
	Required  bool
	MaxLength int

	Label, Hint, Example string
	// Advice says how to fill it in. It becomes the Error when its value is refused.
	Advice, Error string
	Values        []string
	Groups        []Group

	fields []string // its paths in the request, by which violations find it
	store  func()   // writes the value to what it is bound to
}

// Group is a run of options, under a heading if it has a Label.
type Group struct {
	ID, Label string
	Options   []Option
}

// Option is one choice.
type Option struct{ Value, Label string }

// HTML draws the input.
func (in *Input) HTML() (template.HTML, error) {
	var html strings.Builder
	err := inputTemplate.Execute(&html, in)
	return template.HTML(html.String()), err //nolint:gosec // html/template has escaped it
}

// Value is what the control holds.
func (in *Input) Value() string {
	if len(in.Values) == 0 {
		return ""
	}
	return in.Values[0]
}

// Has reports whether an option is chosen.
func (in *Input) Has(value string) bool { return slices.Contains(in.Values, value) }

// Ticked reports whether a checkbox is on.
func (in *Input) Ticked() bool { return in.Value() != "" }

// Refuse shows the input's advice as its error.
func (in *Input) Refuse() { in.Error = in.Advice }

// For names the request's fields that the input fills, where that is not just its own name.
func (in *Input) For(fields ...string) *Input {
	in.fields = fields
	return in
}

// As sets the input's kind and its autocomplete.
func (in *Input) As(kind, complete string) *Input {
	in.Kind, in.Complete = kind, complete
	return in
}

// Narrowed lets the input share a line.
func (in *Input) Narrowed() *Input {
	in.Narrow = true
	return in
}

// OnRead binds the input: store is called whenever it has been given a value.
func (in *Input) OnRead(store func()) { in.store = store }

// Clean trims what was typed, and replaces any bytes that are not UTF-8.
func Clean(typed string) string { return strings.TrimSpace(strings.ToValidUTF8(typed, "\uFFFD")) }

func (in *Input) read(typed []string) {
	if in.Kind == "secret" {
		return
	}
	in.Values = nil
	for _, value := range typed {
		in.Values = append(in.Values, Clean(value))
	}
	if in.store != nil {
		in.store()
	}
}

func (in *Input) refused() bool { return in.Error != "" }

// covers reports whether field is the input's own, or an element of it.
func (in *Input) covers(field string) bool {
	return slices.ContainsFunc(in.fields, func(own string) bool { return field == own || strings.HasPrefix(field, own+"[") })
}
