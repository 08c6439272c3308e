package settings

import (
	"cmp"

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
		if hours := d.business.GetHours(); hours != nil {
			s.Lead = d.Word("lead.hours", d.describeWeek(hours))
		}
		s.Forms = append(s.Forms, d.weekForm("week", new(directoryv1.Hours)))
	}
	b := d.business
	s.Forms = append(s.Forms, d.closuresForm("close", &b.Closed))
	if !d.hasAgent() {
		s.Forms = append(s.Forms, d.datedHoursForm("dated", "hoursOn", &b.HoursOn, func() []string { return b.GetClosed() }))
	}
	if len(b.GetStaff()) > 0 {
		s.Links = map[string]link{"close": {absencePath, d.Word("link.absence")}}
	}
	s.Forms = append(s.Forms, d.rulesForm())
	return s
}

// weekForm sets the business's hours, and shows fallback if it has none.
func (d *draft) weekForm(name string, fallback *directoryv1.Hours) *form.Form {
	hours := proto.CloneOf(cmp.Or(d.business.GetHours(), fallback))
	f := d.Form(name, d.Section("days", d.week("", "hours", hours)...))
	f.AfterRead(func() { d.business.Hours = hours })
	return f
}

func (d *draft) rulesForm() *form.Form {
	b := d.business
	return d.Form("rules", form.Plain(
		d.Number("noticeMin", &b.NoticeMin, market.DefaultNoticeMin),
		d.Number("horizonDays", &b.HorizonDays, market.DefaultHorizonDays),
		d.Number("stepMin", &b.StepMin, market.DefaultStepMin),
		d.Number("cancelMin", &b.CancelMin, 0),
		d.Flag("openOnHolidays", &b.OpenOnHolidays),
	))
}
