package results

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/locale"
)

// writer writes figures and dates in the reader's language.
type writer struct{ locale *locale.Locale }

func newWriter(language string) writer { return writer{locale.Of(language)} }

// count writes "12 345", with a space that does not break.
func (writer) count(number int64) string {
	digits := strconv.FormatInt(number, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "\u00a0" + digits[at:]
	}
	return digits
}

// money writes "12 345,50 zł", and leaves out hundredths that are zero.
func (w writer) money(hundredths int64) string {
	amount := w.count(hundredths / 100)
	if _, fraction, _ := strings.Cut(money.Amount(hundredths).String(), "."); fraction != "00" {
		amount += "." + fraction
	}
	return w.locale.Price(amount, false)
}

// hours writes seconds as "7,5", to a tenth.
func (w writer) hours(seconds int64) string {
	tenths := strconv.FormatFloat(float64(seconds)/time.Hour.Seconds(), 'f', 1, 64)
	return strings.Replace(strings.TrimSuffix(tenths, ".0"), ".", w.locale.Decimal, 1)
}

// day writes a date that the ledger gave as "9 marca".
func (w writer) day(date string) string { return w.locale.DayAndMonth(dateOf(date).UTC()) }

// days writes a run of dates briefly: "9 mar", "8–14 mar" or "29 mar – 4 kwi".
func (w writer) days(firstDate, lastDate string) string {
	first, last := dateOf(firstDate).UTC(), dateOf(lastDate).UTC()
	switch {
	case first.Equal(last):
		return w.shortDay(first)
	case first.Month() == last.Month():
		return fmt.Sprintf("%d–%s", first.Day(), w.shortDay(last))
	}
	return w.shortDay(first) + " – " + w.shortDay(last)
}

func (w writer) shortDay(t time.Time) string {
	return fmt.Sprintf("%d\u00a0%.3s", t.Day(), w.locale.Months[t.Month()-1])
}

func dateOf(text string) schedule.Date {
	date, _ := schedule.ParseDate(text) // the ledger wrote it
	return date
}
