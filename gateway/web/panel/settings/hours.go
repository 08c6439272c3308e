package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func (d *draft) hoursScreen() *screen {
	s := &screen{Title: d.Word("title.hours")}
	if d.hasAgent() {
		s.Note = d.Word("note.agent")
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
func (d *draft) weekForm(name string, fallback *directoryv1.Hours) *form.Form {
	hours := proto.CloneOf(cmp.Or(d.business.GetHours(), fallback))
	f := d.Form(name, d.Section("days", d.week("hours", hours)...))
	f.AfterRead(func() { d.business.Hours = hours })
	return f
}

func (d *draft) rulesForm() *form.Form {
	b := d.business
	return d.Form("rules", form.Plain(
		d.Number("noticeMin", &b.NoticeMin, market.DefaultNoticeMin),
		d.Number("horizonDays", &b.HorizonDays, market.DefaultHorizonDays),
		d.Number("stepMin", &b.StepMin, market.DefaultStepMin),
		d.Flag("openOnHolidays", &b.OpenOnHolidays),
	))
}

func (d *draft) closeForm() *form.Form {
	first, last := d.Input("date", "closed.first").Narrowed(), d.Input("date", "closed.last").Narrowed()
	f := d.Form("close", form.Plain(first, last))
	f.AfterRead(func() {
		closure, suspect := first.Value(), first
		if last.Value() != "" && last.Value() != closure {
			closure += ".." + last.Value()
		}
		if _, err := time.Parse(time.DateOnly, first.Value()); err == nil {
			suspect = last
		}
		if !slices.Contains(d.business.GetClosed(), closure) {
			suspect.For(fmt.Sprintf("closed[%d]", len(d.business.GetClosed())))
			d.business.Closed = append(d.business.Closed, closure)
		}
	})
	return f
}

func (d *draft) reopenForm() *form.Form {
	var options []form.Option
	for _, closure := range slices.Sorted(slices.Values(d.business.GetClosed())) {
		options = append(options, form.Option{Value: closure, Label: d.dates(closure)})
	}
	reopened := d.Options("removals", "reopen", options)
	f := d.Form("reopen", form.Plain(reopened))
	f.Submit = "" // each closure has its own button
	f.AfterRead(func() { d.business.Closed = slices.DeleteFunc(d.business.Closed, reopened.Has) })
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
