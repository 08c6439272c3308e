package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// input is one control, bound to the value that it shows and changes.
type input struct {
	// Name is its key in the posted form, and its id in the page.
	Name string
	// Kind is an HTML input type, or else day, select, checkboxes, removals or secret.
	Kind string
	// Keyboard and Complete are its inputmode and autocomplete.
	Keyboard, Complete string
	// Narrow lets it share a line.
	Narrow bool

	Label, Hint, Example, Error string
	Values                      []string
	Groups                      []group

	advice string // what to say of any fault at path
	path   string // where faults find it
	store  func()
}

// group is a run of options, under a heading if it has a Label.
type group struct {
	ID, Label string
	Options   []option
}

type option struct{ Value, Label string }

// Value is what the control holds.
func (in *input) Value() string {
	if len(in.Values) == 0 {
		return ""
	}
	return in.Values[0]
}

// Has reports whether an option is chosen.
func (in *input) Has(value string) bool { return slices.Contains(in.Values, value) }

// take keeps what was typed, and writes it to the bound value.
func (in *input) take(typed []string) {
	if in.Kind == "secret" { // shown, never posted
		return
	}
	in.Values = nil
	for _, value := range typed {
		in.Values = append(in.Values, strings.TrimSpace(strings.ToValidUTF8(value, "\uFFFD")))
	}
	if in.store != nil {
		in.store()
	}
}

func (in *input) covers(path string) bool {
	return in.path != "" && (path == in.path || strings.HasPrefix(path, in.path+"["))
}

func (in *input) refuse() { in.Error = in.advice }

func (in *input) at(path string) *input {
	in.path = path
	return in
}

func (in *input) as(kind, complete string) *input {
	in.Kind, in.Complete = kind, complete
	return in
}

func (in *input) narrow() *input {
	in.Narrow = true
	return in
}

// input makes a control whose words are NAME, NAME.hint, NAME.example and NAME.advice.
func (d *draft) input(kind, name string, values ...string) *input {
	return &input{
		Name: name, Kind: kind, Values: values, path: name,
		Label: d.say(name), Hint: d.say(name + ".hint"), Example: d.say(name + ".example"), advice: d.say(name + ".advice"),
	}
}

func (d *draft) text(name string, bound *string) *input {
	in := d.input("text", name, *bound)
	in.store = func() { *bound = in.Value() }
	return in
}

func (d *draft) choice(name string, bound *string, groups ...group) *input {
	in := d.text(name, bound)
	in.Kind, in.Groups = "select", groups
	return in
}

func (d *draft) price(name string, bound *string) *input {
	in := d.text(name, bound).narrow()
	in.Keyboard, in.Values = "decimal", []string{strings.Replace(*bound, ".", d.locale().Decimal, 1)}
	return in
}

// number shows fallback in place of a missing value, unless that is zero. What
// is not a number is stored as -1, so that it is a fault beside all the others.
func (d *draft) number(name string, bound **int32, fallback int32) *input {
	in := d.input("text", name).narrow()
	in.Keyboard = "numeric"
	if shown := cmp.Or(*bound, &fallback); *bound != nil || fallback != 0 {
		in.Values = []string{strconv.Itoa(int(*shown))}
	}
	in.store = func() {
		switch number, err := strconv.ParseInt(in.Value(), 10, 32); {
		case in.Value() == "":
			*bound = nil
		case err != nil:
			*bound = new(int32(-1))
		default:
			*bound = new(int32(number))
		}
	}
	return in
}

// tick is a checkbox that is bound to nothing.
func (d *draft) tick(name string, on bool) *input {
	in := d.input("checkbox", name)
	if on {
		in.Values = []string{"on"}
	}
	return in
}

// Ticked reports whether a checkbox is on.
func (in *input) Ticked() bool { return in.Value() != "" }

// flag is a checkbox for a field that is false when left out.
func (d *draft) flag(name string, bound **bool) *input {
	in := d.tick(name, *bound != nil && **bound)
	in.store = func() {
		if *bound = nil; in.Ticked() {
			*bound = new(true)
		}
	}
	return in
}

// several offers options of which any number may be chosen.
func (d *draft) several(kind, name string, options []option, chosen ...string) *input {
	in := d.input(kind, name, chosen...)
	in.Groups = []group{{Options: options}}
	return in
}
