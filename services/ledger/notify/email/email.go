// Package email writes the mail about a booking, from the templates beside it.
package email

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"text/template"
	"time"

	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/locale"
	"github.com/intenthub/intenthub/internal/platform/mail"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// The types of event. A reminder and an offer are for the customer alone.
const (
	Confirmed = "booking.confirmed"
	Moved     = "booking.moved"
	Cancelled = "booking.cancelled"
	Reminder  = "reminder"
	Offered   = "offered"
)

//go:embed *.tmpl
var files embed.FS

var templates = sync.OnceValue(func() map[string]*template.Template {
	return map[string]*template.Template{
		"pl": template.Must(template.ParseFS(files, "pl.tmpl")),
		"en": template.Must(template.ParseFS(files, "en.tmpl")),
	}
})

// Data is what a letter tells of.
type Data struct {
	Type    string
	Booking *ledgerv1.Booking
	// Bid gives the business's name, address and phone, and whether the visit is at the customer's.
	Bid        *marketv1.Bid
	Town, Link string
	// From is the address that the letter comes from.
	From string
	// SeriesStarts has the start of each visit, where the letter is about several of a series. Booking is the first.
	SeriesStarts []string
	// HeldUntil is when an offer lapses, in the business's zone.
	HeldUntil time.Time
}

// ToCustomer writes to the booking's own address, with an invitation for their calendar.
// A corrected address has heard nothing yet, so it gets the confirmation.
func (d Data) ToCustomer(language string) (*mail.Letter, error) {
	if d.Type == Moved && d.changed(booking.NewEmail) {
		d.Type = Confirmed
	}
	letter, err := d.write("customer", language, d.Booking.GetContact().GetEmail())
	if err != nil {
		return nil, err
	}
	visit, err := d.customersVisit()
	if err != nil {
		return nil, err
	}
	return letter, d.attach(letter, visit)
}

// ToWaiter writes to someone who is offered a time. Nothing is booked yet, so there is no invitation.
func (d Data) ToWaiter(language, address string) (*mail.Letter, error) {
	return d.write("customer", language, address)
}

// items writes each item of a visit that has several: "10:00–10:45 Cut, Ola".
func (d Data) items() []string {
	var lines []string
	for _, item := range d.Booking.GetItems() {
		lines = append(lines, visittext.Item(item))
	}
	return lines
}

// ToBusiness writes to the business's address, with an invitation for its calendar.
func (d Data) ToBusiness(language, address string) (*mail.Letter, error) {
	letter, err := d.write("business", language, address)
	if err != nil {
		return nil, err
	}
	visit, err := d.businessVisit()
	if err != nil {
		return nil, err
	}
	return letter, d.attach(letter, visit)
}

// Place is the business's name, address and town.
func (d Data) Place() string {
	return strings.ReplaceAll(d.Bid.GetBusinessName()+", "+d.Bid.GetAddress()+", "+d.Town, ", , ", ", ")
}

func (d Data) changed(thing string) bool { return slices.Contains(d.Booking.GetChanged(), thing) }

// templateData is what the templates read.
type templateData struct {
	Data
	Title, When, Before, Price, People string
	Items                              []string
	// Series has the day and time of each visit, where there are several.
	Series []string
	// These say what a move changed.
	NewTime, NewStaff, NewServices bool
}

func (d Data) write(reader, language, to string) (*mail.Letter, error) {
	words := locale.Of(language)
	data := templateData{
		Data:   d,
		Title:  visittext.Title(d.Booking),
		When:   words.When(d.Booking.GetStart()),
		Before: words.When(d.Booking.GetPreviousStart()),
		Price:  words.Price(d.Booking.GetPrice().GetAmount(), d.Bid.GetPriceFrom()),
		Items:  d.items(),
		People: visittext.People(d.Booking),
		// An event of an earlier release lists no changes.
		NewTime:     d.changed(booking.NewTime) || len(d.Booking.GetChanged()) == 0,
		NewStaff:    d.changed(booking.NewStaff),
		NewServices: d.changed(booking.NewServices),
	}
	for _, start := range d.SeriesStarts {
		data.Series = append(data.Series, words.When(start))
	}
	var text strings.Builder
	err := templates()[locale.Language(language)].ExecuteTemplate(&text, reader+" "+d.Type, data)
	subject, body, _ := strings.Cut(text.String(), "\n")
	return &mail.Letter{To: to, Subject: subject, Body: body}, err
}
