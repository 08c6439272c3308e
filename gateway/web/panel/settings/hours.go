package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func (d *draft) hoursScreen() *screen {
	s := &screen{Title: d.say("title.hours")}
	if d.hasAgent() {
		s.Note = d.say("note.agent")
	} else {
		s.Forms = append(s.Forms, d.weekForm("week", new(directoryv1.Hours)))
	}
	s.Forms = append(s.Forms, d.closeForm())
	if len(d.business.GetClosed()) > 0 {
		s.Forms = append(s.Forms, d.reopenForm())
	}
	s.Forms = append(s.Forms, d.rulesForm())
	return s
}

// weekForm sets the business's hours, and shows fallback if it has none.
func (d *draft) weekForm(name string, fallback *directoryv1.Hours) *form {
	hours := proto.CloneOf(cmp.Or(d.business.GetHours(), fallback))
	f := d.form(name, d.section("days", d.week("hours", hours)...))
	f.then(func() { d.business.Hours = hours })
	return f
}

func (d *draft) rulesForm() *form {
	b := d.business
	return d.form("rules", plain(
		d.number("noticeMin", &b.NoticeMin, market.DefaultNoticeMin),
		d.number("horizonDays", &b.HorizonDays, market.DefaultHorizonDays),
		d.number("stepMin", &b.StepMin, market.DefaultStepMin),
		d.flag("openOnHolidays", &b.OpenOnHolidays),
	))
}

func (d *draft) closeForm() *form {
	first, last := d.input("date", "closed.first").narrow(), d.input("date", "closed.last").narrow()
	f := d.form("close", plain(first, last))
	f.then(func() {
		closure, suspect := first.Value(), first
		if last.Value() != "" && last.Value() != closure {
			closure += ".." + last.Value()
		}
		if _, err := time.Parse(time.DateOnly, first.Value()); err == nil {
			suspect = last
		}
		if !slices.Contains(d.business.GetClosed(), closure) {
			suspect.at(fmt.Sprintf("closed[%d]", len(d.business.GetClosed())))
			d.business.Closed = append(d.business.Closed, closure)
		}
	})
	return f
}

func (d *draft) reopenForm() *form {
	var options []option
	for _, closure := range slices.Sorted(slices.Values(d.business.GetClosed())) {
		options = append(options, option{closure, d.dates(closure)})
	}
	reopened := d.several("removals", "reopen", options)
	f := d.form("reopen", plain(reopened))
	f.Submit = "" // each closure has its own button
	f.then(func() { d.business.Closed = slices.DeleteFunc(d.business.Closed, reopened.Has) })
	return f
}

// dates writes a closure as "2 sierpnia 2027 – 15 sierpnia 2027".
func (d *draft) dates(closure string) string {
	ends := strings.Split(closure, "..")
	for i, end := range ends {
		if day, err := time.Parse(time.DateOnly, strings.TrimSpace(end)); err == nil {
			ends[i] = d.locale().Date(day)
		}
	}
	return strings.Join(ends, " – ")
}
