package agenda

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// inputs makes the agenda's inputs, whose words are under "field.".
func (c *request) inputs() form.Builder {
	return form.Builder{Pages: c.pages, Language: c.Language, Prefix: "field."}
}

// timeForm is a form that asks for a person, a day and a time, among other things.
type timeForm struct {
	*form.Form
	// HasStaff is set where there is more than one person to choose.
	HasStaff bool
	// Free are the day's free starts, as "14:30".
	Free []string

	zone *time.Location
	// takenMessage is shown beside the time when it overlaps another entry.
	takenMessage string
	// limitedMessage is shown there when the business may send no more messages for now.
	limitedMessage string
}

// timeForm makes one, filled in from the address or the posted form. The word
// under the key nobody labels the choice of no person in particular.
func (c *request) timeForm(nobody, date, clock string, others ...*form.Input) *timeForm {
	b, people := c.inputs(), c.People()
	choices := append([]form.Option{{Label: b.Word(nobody)}}, people...)
	inputs := []*form.Input{
		b.Options("select", "staff", choices),
		b.Input("date", "date", date).For("start"),
		b.Input("time", "time", clock),
	}
	f := form.Of(append(inputs, others...)...)
	f.Fill(c.R.Form)
	return &timeForm{
		Form: f, HasStaff: len(people) > 1, zone: c.Zone(),
		takenMessage: b.Word("field.time.taken"), limitedMessage: b.Word("problem.messages"),
	}
}

// instant reads the named time on the form's day, and refuses either if it cannot.
func (f *timeForm) instant(name string) int64 {
	date, err := schedule.ParseDate(f.Value("date"))
	if err != nil {
		f.Input("date").Refuse()
	}
	clock, err := schedule.ParseClock(f.Value(name))
	if err != nil {
		f.Input(name).Error = f.Input("time").Advice
	}
	return schedule.NewDay(f.zone, date).At(clock)
}

// ShowError also places the ledger's own refusals, so that the form keeps what was typed.
func (f *timeForm) ShowError(err error) error {
	if err == nil {
		return nil
	}
	refused := apierror.From(err)
	if errors.Is(refused, apierror.SlotTaken) {
		f.Input("time").Error = f.takenMessage
		return nil
	}
	if errors.Is(refused, apierror.RateLimited) {
		f.Input("time").Error = f.limitedMessage
		return nil
	}
	if errors.Is(refused, apierror.UnknownService) && f.ShowViolation("service", refused.Detail) {
		return nil
	}
	return f.Form.ShowError(err)
}

func (f *timeForm) status() int {
	if f.Input("time").Error == f.takenMessage {
		return http.StatusConflict
	}
	if f.Input("time").Error == f.limitedMessage {
		return http.StatusTooManyRequests
	}
	return statusOf(f.Form)
}

func statusOf(f *form.Form) int {
	if f.Refused() {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// freeStarts lists a service's on the form's day. They are only a help, so a refusal leaves none.
func (c *request) freeStarts(f *timeForm, service string, moving *string) []string {
	listed, _ := c.ledger.Agenda.ListFree(c.R.Context(), &ledgerv1.ListFreeRequest{Business: c.Business, Service: service, Date: f.Value("date"), Moving: moving})
	staff := cmp.Or(c.OnlyStaff, f.Value("staff"))
	var starts []string
	for _, free := range listed.GetFree() {
		if staff == "" || staff == free.GetStaff() {
			starts = append(starts, c.Clock(free.GetStart()))
		}
	}
	return slices.Compact(starts)
}

func (c *request) services() (services []form.Option) {
	for _, service := range c.Listing.Services {
		services = append(services, form.Option{Value: service.ID, Label: service.Name})
	}
	return services
}
