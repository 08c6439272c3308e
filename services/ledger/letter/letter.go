// Package letter writes the mail about a booking, from the templates beside it.
package letter

import (
	"embed"
	"errors"
	"strings"
	"sync"
	"text/template"
	"time"

	"github.com/intenthub/intenthub/internal/calendar"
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

// News is what a letter tells of.
type News struct {
	Type    string
	Booking *ledgerv1.Booking
	// Bid gives the business's name and address.
	Bid        *marketv1.Bid
	Town, Link string
}

// ToCustomer writes to the booking's own address, with its calendar file.
func (n News) ToCustomer(language string) (*mail.Letter, error) {
	letter, err := n.write("customer", language, n.Booking.GetContact().GetEmail())
	if err == nil {
		letter.Calendar, err = n.Calendar()
	}
	return letter, err
}

// Calendar is the customer's calendar file.
func (n News) Calendar() ([]byte, error) {
	start, startErr := time.Parse(time.RFC3339, n.Booking.GetStart())
	end, endErr := time.Parse(time.RFC3339, n.Booking.GetEnd())
	if err := errors.Join(startErr, endErr); err != nil {
		return nil, err
	}
	return calendar.File(time.Now(), calendar.Visit{
		ID: n.Booking.GetHold(), Sequence: n.Booking.GetSequence(), Cancelled: n.Type == Cancelled, Start: start, End: end,
		Title: n.Booking.GetServiceName() + " – " + n.Bid.GetBusinessName(), Place: n.Place(), Details: n.Link,
	})
}

// ToBusiness writes to the business's address.
func (n News) ToBusiness(language, address string) (*mail.Letter, error) {
	return n.write("business", language, address)
}

// Place is the business's name, address and town.
func (n News) Place() string {
	return strings.ReplaceAll(n.Bid.GetBusinessName()+", "+n.Bid.GetAddress()+", "+n.Town, ", , ", ", ")
}

func (n News) write(reader, language, to string) (*mail.Letter, error) {
	words := locale.Of(language)
	var text strings.Builder
	err := templates()[locale.Language(language)].ExecuteTemplate(&text, reader+" "+n.Type, struct {
		News
		When, Before, Price string
	}{n, words.When(n.Booking.GetStart()), words.When(n.Booking.GetPreviousStart()), words.Price(n.Booking.GetPrice().GetAmount(), n.Bid.GetPriceFrom())})
	subject, body, _ := strings.Cut(text.String(), "\n")
	return &mail.Letter{To: to, Subject: subject, Body: body}, err
}
