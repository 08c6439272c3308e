package agenda

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// form keeps what was typed, and what is wrong with it.
type form struct {
	call *call
	// defaults show until something has been typed.
	defaults map[string]string
	// wrong holds the word that explains each refused field.
	wrong map[string]string
	// Free are the day's free starts.
	Free []string
}

// field is one control. Its label is the word field.NAME.
type field struct {
	Name, Type, Value, Wrong string
	Options                  []option
}

type option struct{ Value, Label string }

func (c *call) form(defaults map[string]string) *form {
	return &form{call: c, defaults: defaults, wrong: map[string]string{}}
}

// Value is what a field holds.
func (f *form) Value(name string) string {
	if f.call.r.Form.Has(name) {
		return f.call.typed(name)
	}
	return f.defaults[name]
}

// Input is a control of an HTML input type, or a textarea.
func (f *form) Input(name, kind string) field {
	return field{name, kind, f.Value(name), f.wrong[name], nil}
}

// Service is the choice of a service.
func (f *form) Service() field {
	choice := f.Input("service", "select")
	for _, service := range f.call.Listing.Services {
		choice.Options = append(choice.Options, option{service.ID, service.Name})
	}
	return choice
}

// Staff is the choice of a person, after a first option with that label and no value.
func (f *form) Staff(nobody string) field {
	choice := f.Input("staff", "select")
	choice.Options = append([]option{{"", nobody}}, f.call.people()...)
	return choice
}

// HasStaff reports whether there is more than one person to choose.
func (f *form) HasStaff() bool { return len(f.call.people()) > 1 }

// Refused reports whether any field is wrong.
func (f *form) Refused() bool { return len(f.wrong) > 0 }

func (f *form) status() int {
	switch {
	case f.wrong["time"] == "wrong.taken":
		return http.StatusConflict
	case f.Refused():
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// instant reads a time of the form's day.
func (f *form) instant(name string) int64 {
	date, dateErr := schedule.ParseDate(f.Value("date"))
	clock, clockErr := schedule.ParseClock(f.Value(name))
	if dateErr != nil {
		f.wrong["date"] = "wrong.date"
	}
	if clockErr != nil {
		f.wrong[name] = "wrong.time"
	}
	return schedule.NewDay(f.call.zone(), date).At(clock)
}

// blame puts a refusal beside its fields. It returns one that belongs to none.
func (f *form) blame(err error) error {
	if err == nil {
		return nil
	}
	switch refused := apierror.From(err); {
	case errors.Is(refused, apierror.SlotTaken):
		f.wrong["time"] = "wrong.taken"
	case errors.Is(refused, apierror.UnknownService):
		f.wrong["service"] = "wrong.service"
	case errors.Is(refused, apierror.InvalidInput):
		for path := range strings.FieldsSeq("name phone email note service staff start end") {
			if name := cmp.Or(map[string]string{"start": "date", "end": "until"}[path], path); strings.Contains(refused.Detail, path+": ") {
				f.wrong[name] = "wrong." + name
			}
		}
	}
	if f.Refused() {
		return nil
	}
	return err
}

// suggest lists a service's free starts on the form's day. They are only a help, so a refusal leaves none.
func (f *form) suggest(service string, moving *string) {
	c := f.call
	listed, _ := c.ledger.ListFree(c.r.Context(), &ledgerv1.ListFreeRequest{Business: c.Business, Service: service, Date: f.Value("date"), Moving: moving})
	for _, free := range listed.GetFree() {
		if staff := f.Value("staff"); staff == "" || staff == free.GetStaff() {
			f.Free = append(f.Free, c.clock(free.GetStart()))
		}
	}
	f.Free = slices.Compact(f.Free)
}

func (c *call) people() (people []option) {
	for _, member := range c.Listing.Staff() {
		people = append(people, option{member.ID, member.Name})
	}
	return people
}

func (c *call) nameOf(staff string) string {
	for _, person := range c.people() {
		if person.Value == staff {
			return person.Label
		}
	}
	return ""
}
