// Package email writes the mail about a booking, from the templates beside it.
package email

import (
	"embed"
	"errors"
	"strings"
	"sync"
	"text/template"
	"time"

	"github.com/intenthub/intenthub/internal/calendar"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/locale"
	"github.com/intenthub/intenthub/internal/platform/mail"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// The types of event. A reminder is for the customer alone.
const (
	Confirmed = "booking.confirmed"
	Moved     = "booking.moved"
	Cancelled = "booking.cancelled"
	Reminder  = "reminder"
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
}

// ToCustomer writes to the booking's own address, with its calendar file.
func (d Data) ToCustomer(language string) (*mail.Letter, error) {
	letter, err := d.write("customer", language, d.Booking.GetContact().GetEmail())
	if err == nil {
		letter.Calendar, err = d.Calendar()
	}
	return letter, err
}

// Calendar is the customer's calendar file.
func (d Data) Calendar() ([]byte, error) {
	start, startErr := time.Parse(time.RFC3339, d.Booking.GetStart())
	end, endErr := time.Parse(time.RFC3339, d.Booking.GetEnd())
	if err := errors.Join(startErr, endErr); err != nil {
		return nil, err
	}
	visit := calendar.Visit{
		ID: d.Booking.GetHold(), Sequence: d.Booking.GetSequence(), Cancelled: d.Type == Cancelled, Start: start, End: end,
		Title: visittext.Title(d.Booking) + " – " + d.Bid.GetBusinessName(), Details: d.details(),
	}
	// The file goes out by mail, so it cannot carry an address that the caller wrote.
	if !d.Bid.GetNeedsAddress() {
		visit.Place = d.Place()
	}
	return calendar.File(time.Now(), visit)
}

// details is the calendar event's description: the items, the business's phone and the link.
func (d Data) details() string {
	lines := d.items()
	if phone := d.Bid.GetPhone(); phone != "" {
		lines = append(lines, "tel. "+phone)
	}
	if d.Link != "" {
		lines = append(lines, d.Link)
	}
	return strings.Join(lines, "\n")
}

// items writes each item of a visit that has several: "10:00–10:45 Cut, Ola".
func (d Data) items() []string {
	var lines []string
	for _, item := range d.Booking.GetItems() {
		lines = append(lines, visittext.Item(item))
	}
	return lines
}

// ToBusiness writes to the business's address.
func (d Data) ToBusiness(language, address string) (*mail.Letter, error) {
	return d.write("business", language, address)
}

// Place is the business's name, address and town.
func (d Data) Place() string {
	return strings.ReplaceAll(d.Bid.GetBusinessName()+", "+d.Bid.GetAddress()+", "+d.Town, ", , ", ", ")
}

// templateData is what the templates read.
type templateData struct {
	Data
	Title, When, Before, Price string
	Items                      []string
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
	}
	var text strings.Builder
	err := templates()[locale.Language(language)].ExecuteTemplate(&text, reader+" "+d.Type, data)
	subject, body, _ := strings.Cut(text.String(), "\n")
	return &mail.Letter{To: to, Subject: subject, Body: body}, err
}
