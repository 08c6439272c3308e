// Package text words the hub's text messages. They are made of the hub's own words,
// a business's name, a time and a link, and never of anything that a customer wrote.
package text

import (
	"embed"
	"strings"
	"text/template"
	"time"

	"github.com/intenthub/intenthub/internal/platform/sms"
)

// Kind is what a text says of a visit. It names a template, and is stored in the outbox.
type Kind string

// The kinds.
const (
	Confirmed Kind = "confirmed"
	Reminder  Kind = "reminder"
	Moved     Kind = "moved"
	Cancelled Kind = "cancelled"
	Offered   Kind = "offered"
)

// The wordings of a Moved text that changes more than the time, or something else.
const (
	NewStaff     Kind = "new-staff"
	NewServices  Kind = "new-services"
	MovedToOther Kind = "moved-to-other"
	Changed      Kind = "changed"
)

// A business's name is cut to between these lengths.
const (
	shortestName = 5
	longestName  = 60
)

//go:embed *.tmpl
var files embed.FS

var (
	polish  = template.Must(template.ParseFS(files, "pl.tmpl"))
	english = template.Must(template.ParseFS(files, "en.tmpl"))
)

// Visit is all that a text may say of a booking.
type Visit struct {
	Business string
	// Start is in the business's zone.
	Start time.Time
	// HeldUntil is when an offer lapses, in the same zone.
	HeldUntil time.Time
	// Link may be empty.
	Link string
}

// Code words a one-time code. The code comes first, where a phone's preview shows it.
func Code(language, code string) (string, error) { return render(language, "code", code) }

// About words a text about a visit. It shortens the business's name to fit one segment, but never the link.
func About(language string, kind Kind, visit Visit) (string, error) {
	name := sms.Plain(visit.Business)
	visit.Business = ""
	nameless, err := render(language, string(kind), visit)
	if err != nil {
		return "", err
	}
	if name == "" { // it has no Latin letters
		return strings.TrimLeft(nameless, ": "), nil
	}
	room := sms.Segment - len(nameless)
	if room < shortestName { // it takes two segments anyway
		room = longestName
	}
	visit.Business = shorten(name, min(room, longestName))
	return render(language, string(kind), visit)
}

// shorten cuts an ASCII name to a length, at a word's end if that keeps most of it.
func shorten(name string, length int) string {
	if len(name) <= length {
		return name
	}
	if space := strings.LastIndexByte(name[:length+1], ' '); space > length/2 {
		length = space
	}
	return strings.TrimRight(name[:length], " ,-&(")
}

func render(language, name string, data any) (string, error) {
	words := polish
	if language == "en" {
		words = english
	}
	var text strings.Builder
	err := words.ExecuteTemplate(&text, name, data)
	return strings.TrimSpace(text.String()), err
}
