// Package locale writes days and prices as people read them, in Polish or English.
package locale

import (
	_ "embed" // for the words
	"fmt"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v3"
)

//go:embed locale.yaml
var wordsFile []byte

// Locale is one language's words.
type Locale struct {
	Weekdays                [7]string
	Months                  [12]string
	Decimal, Currency, From string
}

var locales = sync.OnceValue(func() (byLanguage map[string]*Locale) {
	if err := yaml.Unmarshal(wordsFile, &byLanguage); err != nil {
		panic(err) // any test shows it
	}
	return byLanguage
})

// Language is "en" for English, and "pl" for anything else.
func Language(language string) string {
	if language == "en" {
		return language
	}
	return "pl"
}

// Of returns a language's locale.
func Of(language string) *Locale { return locales()[Language(language)] }

// When writes an RFC 3339 time in its own offset: "wtorek, 9 marca 2027, 16:00".
func (l *Locale) When(instant string) string {
	t, err := time.Parse(time.RFC3339, instant)
	if err != nil {
		return instant
	}
	return fmt.Sprintf("%s, %s, %s", l.Weekdays[t.Weekday()], l.Date(t), t.Format("15:04"))
}

// Day writes "wtorek, 9 marca".
func (l *Locale) Day(t time.Time) string {
	return fmt.Sprintf("%s, %d %s", l.Weekdays[t.Weekday()], t.Day(), l.Months[t.Month()-1])
}

// Date writes "9 marca 2027".
func (l *Locale) Date(t time.Time) string {
	return fmt.Sprintf("%d %s %d", t.Day(), l.Months[t.Month()-1], t.Year())
}

// Price writes an amount such as "80.00" as "80,00 zł", or as "od 80,00 zł" if it is a starting one.
func (l *Locale) Price(amount string, starting bool) string {
	price := strings.Replace(amount, ".", l.Decimal, 1) + " " + l.Currency
	if starting {
		return l.From + " " + price
	}
	return price
}
