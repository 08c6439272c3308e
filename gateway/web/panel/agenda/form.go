package agenda

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// inputs makes the agenda's inputs, whose words are under "field.".
func (c *request) inputs() form.Builder { return c.Inputs("field.") }

// entryForm is a form that adds, moves or corrects an entry.
type entryForm struct {
	*form.Form
	// HasStaff is set where there is more than one person to choose.
	HasStaff bool
	// Free are the day's free starts, as "14:30".
	Free []string
	// Warnings is set while the change waits for the owner to accept them.
	Warnings *warnings

	words form.Builder
	zone  *time.Location
	// refusedWith is the status of a refusal that is not about what was typed.
	refusedWith int
}

// entryForm makes one that also asks for a person, filled in from the address or the
// posted form. The word under the key nobody labels the choice of no person in particular.
func (c *request) entryForm(nobody string, inputs ...*form.Input) *entryForm {
	b, people := c.inputs(), c.People()
	choices := append([]form.Option{{Label: b.Word(nobody)}}, people...)
	f := form.Of(append(inputs, b.Options("select", "staff", choices))...)
	f.Fill(c.R.Form)
	return &entryForm{Form: f, HasStaff: len(people) > 1, words: b, zone: c.Zone()}
}

// timeForm is an entryForm that also asks for a day and a time.
func (c *request) timeForm(nobody, date, clock string, others ...*form.Input) *entryForm {
	b := c.inputs()
	return c.entryForm(nobody, append(others, b.Input("date", "date", date).For("start"), b.Input("time", "time", clock))...)
}

// isSaving is false for a form that is only shown, or sent to see the free times.
func (c *request) isSaving() bool { return c.Posted() && !c.R.Form.Has("look") }

// caution asks the ledger for warnings, and says which the owner has accepted.
func (c *request) caution() *ledgerv1.Caution { return &ledgerv1.Caution{Accepted: c.Param("accept")} }

// day reads the form's day, and refuses it if it cannot.
func (f *entryForm) day() schedule.Day {
	date, err := schedule.ParseDate(f.Value("date"))
	if err != nil {
		f.Input("date").Refuse()
	}
	return schedule.NewDay(f.zone, date)
}

// clock reads the named time, and refuses it if it cannot.
func (f *entryForm) clock(name string) schedule.Clock {
	clock, err := schedule.ParseClock(f.Value(name))
	if err != nil {
		f.Input(name).Error = f.Input("time").Advice
	}
	return clock
}

// submitAt sends the form with its start, and shows a refusal. An unreadable start is sent
// as zero, which the ledger always refuses, so that the form's other faults show together with it.
func (f *entryForm) submitAt(send func(start int64) error) error {
	start := f.day().At(f.clock("time"))
	if !f.Refused() {
		return f.ShowError(send(start))
	}
	dateError := f.Input("date").Error
	err := f.ShowError(send(0))
	f.Input("date").Error = dateError
	return err
}

// ShowError also places the ledger's own refusals, so that the form keeps what was typed.
func (f *entryForm) ShowError(err error) error {
	if err == nil {
		return nil
	}
	refused := apierror.From(err)
	switch {
	case errors.Is(refused, apierror.SlotTaken) && f.Input("time") == nil:
		f.showConflict(refused, "problem.no-room")
	case errors.Is(refused, apierror.SlotTaken):
		f.showConflict(refused, "field.time.taken")
	case errors.Is(refused, apierror.RateLimited):
		f.showConflict(refused, "problem.messages")
	case errors.Is(refused, apierror.UnknownService) && f.ShowViolation("service", refused.Detail):
	default:
		return f.Form.ShowError(err)
	}
	return nil
}

// showConflict puts a word beside the time, or above a form that has none.
func (f *entryForm) showConflict(refused *apierror.Error, key string) {
	f.refusedWith = refused.Status
	if in := f.Input("time"); in != nil {
		in.Error = f.words.Word(key)
		return
	}
	f.AddProblem(f.words.Word(key))
}

// isDone reports whether a form that was sent has been stored.
func (f *entryForm) isDone() bool { return !f.Refused() && f.Warnings == nil }

func (f *entryForm) status() int {
	if f.isDone() {
		return http.StatusOK
	}
	return cmp.Or(f.refusedWith, http.StatusUnprocessableEntity)
}

func statusOf(f *form.Form) int {
	if f.Refused() {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// listFree gives the form a visit's free starts on its day. They are only a help, so a refusal leaves none.
func (c *request) listFree(f *entryForm, visit *ledgerv1.ListFreeRequest) {
	staff := cmp.Or(c.OnlyStaff, f.Value("staff"))
	visit.Business, visit.Date = c.Business, f.Value("date")
	visit.Staff, visit.AnyStaff = staff, staff == ""
	listed, _ := c.ledger.Agenda.ListFree(c.R.Context(), visit)
	for _, free := range listed.GetFree() {
		f.Free = append(f.Free, c.Clock(free.GetStart()))
	}
}
