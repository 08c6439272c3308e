package form

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/locale"
)

// Builder makes forms and inputs in one language. Making one changes nothing
// that it is bound to; only [Form.Read] and [Form.Fill] do.
type Builder struct {
	Pages    *page.Set
	Language string
	// Prefix comes before an input's name in the keys of its words.
	Prefix string
}

// Word is one of the pages' words, or empty if there is none: hints and headings are optional.
func (b Builder) Word(key string, args ...any) string {
	word, err := b.Pages.Word(b.Language, key, args...)
	if err != nil {
		return ""
	}
	return word
}

// Form makes one whose words are form.NAME, form.NAME.lead, and form.NAME.submit or else save.
func (b Builder) Form(name string, sections ...*Section) *Form {
	key := "form." + name
	return &Form{
		Name: name, Sections: sections,
		Title: b.Word(key), Lead: b.Word(key + ".lead"), Submit: cmp.Or(b.Word(key+".submit"), b.Word("save")),
	}
}

// Section makes one whose words are section.NAME and section.NAME.lead.
func (b Builder) Section(name string, inputs ...*Input) *Section {
	key := "section." + name
	return &Section{Title: b.Word(key), Lead: b.Word(key + ".lead"), Inputs: inputs}
}

// Input makes an unbound one whose words are NAME, NAME.hint, NAME.example and NAME.advice.
func (b Builder) Input(kind, name string, values ...string) *Input {
	key := b.Prefix + name
	return &Input{
		Name: name, Kind: kind, Values: values, fields: []string{name},
		Label: b.Word(key), Hint: b.Word(key + ".hint"), Example: b.Word(key + ".example"), Advice: b.Word(key + ".advice"),
	}
}

// Options makes an unbound select, checkboxes or removals.
func (b Builder) Options(kind, name string, options []Option, chosen ...string) *Input {
	in := b.Input(kind, name, chosen...)
	in.Groups = []Group{{Options: options}}
	return in
}

// Checkbox makes an unbound one.
func (b Builder) Checkbox(name string, on bool) *Input {
	if on {
		return b.Input("checkbox", name, "on")
	}
	return b.Input("checkbox", name)
}

// Text is a line of text.
func (b Builder) Text(name string, bound *string) *Input {
	in := b.Input("text", name, *bound)
	in.OnRead(func() { *bound = in.Value() })
	return in
}

// Select is a choice of one option.
func (b Builder) Select(name string, bound *string, groups ...Group) *Input {
	in := b.Text(name, bound)
	in.Kind, in.Groups = "select", groups
	return in
}

// Price is an amount, shown with the language's decimal mark.
func (b Builder) Price(name string, bound *string) *Input {
	in := b.Text(name, bound).Narrowed()
	in.Keyboard = "decimal"
	in.Values = []string{strings.Replace(*bound, ".", locale.Of(b.Language).Decimal, 1)}
	return in
}

// Number is a count that may be left out. It shows fallback in place of a
// missing one, unless that is zero, and refuses text that is not a whole number.
func (b Builder) Number(name string, bound **int32, fallback int32) *Input {
	in := b.Input("text", name).Narrowed()
	in.Keyboard = "numeric"
	switch {
	case *bound != nil:
		in.Values = []string{strconv.Itoa(int(**bound))}
	case fallback != 0:
		in.Values = []string{strconv.Itoa(int(fallback))}
	}
	in.OnRead(func() {
		number, err := strconv.ParseInt(in.Value(), 10, 32)
		switch {
		case in.Value() == "":
			*bound = nil
		case err != nil:
			*bound = new(int32(-1)) // so that the service refuses it too
			in.Refuse()
		default:
			*bound = new(int32(number))
		}
	})
	return in
}

// Flag is a checkbox for a field that is false when left out.
func (b Builder) Flag(name string, bound **bool) *Input {
	in := b.Checkbox(name, *bound != nil && **bound)
	in.OnRead(func() {
		*bound = nil
		if in.Ticked() {
			*bound = new(true)
		}
	})
	return in
}
