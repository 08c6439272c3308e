package absence

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxLeaveDays is three years, which is as long as parental leave gets.
const maxLeaveDays = 3 * 366

type absencePage struct {
	Form      *form.Form
	HasPeople bool
	Leaves    []*shownLeave
	// TakenBack is the leave that has just been removed, if any.
	TakenBack *shownLeave
}

// absence closes someone's days and leads to the visits in them, or opens the days again.
func (c *request) absence() error {
	p := &absencePage{Form: c.absenceForm(), HasPeople: c.hasPeople()}
	status := http.StatusOK
	if c.Posted() {
		next, err := c.saveAbsence(p.Form)
		if err := p.Form.ShowError(err); err != nil {
			return err
		}
		if !p.Form.Refused() {
			return c.Redirect(next)
		}
		status = http.StatusUnprocessableEntity
	}
	leaves := c.leaves()
	for _, l := range leaves {
		p.Leaves = append(p.Leaves, c.showLeave(l))
	}
	if asked, ok := c.askedLeave(); ok && c.R.URL.Query().Has("reopened") && !slices.Contains(leaves, asked) {
		p.TakenBack = c.showLeave(asked)
	}
	return c.Show(status, "absence", p)
}

func (c *request) absenceForm() *form.Form {
	b := c.Inputs("")
	first := max(c.Date(), c.Today()).String()
	inputs := []*form.Input{b.Input("date", "date", first), b.Input("date", "last")}
	if c.hasPeople() {
		people := c.People()
		if len(people) > 1 {
			people = slices.Insert(people, 0, form.Option{Label: c.Word("staff.choose")})
		}
		inputs = append(inputs, b.Options("select", "staff", people, c.Param("staff")))
	}
	return form.Of(inputs...)
}

// saveAbsence returns the next page's address, or leaves the form refused.
func (c *request) saveAbsence(f *form.Form) (next string, err error) {
	if c.Param("action") == "reopen" {
		return c.reopen(f)
	}
	asked := c.readLeave(f)
	if f.Refused() {
		return "", nil
	}
	return strandedPath + "?" + asked.query().Encode(), c.saveClosed(f, asked.Staff, asked.addTo)
}

func (c *request) reopen(f *form.Form) (next string, err error) {
	asked, ok := c.askedLeave()
	if !ok {
		return "", apierror.InvalidInput
	}
	if err := c.saveClosed(f, asked.Staff, asked.removeFrom); err != nil {
		return "", err
	}
	// The ledger now sees the days open, and forgets which visits were kept in spite of them. Its next scan would too.
	_, _ = c.ledger.Stranded.CountStranded(c.R.Context(), &ledgerv1.CountStrandedRequest{Business: c.Business})
	return absencePath + "?reopened&" + asked.query().Encode(), nil
}

func (c *request) saveClosed(f *form.Form, staff string, change func(closed []string) []string) error {
	faults, err := c.editClosed(staff, change)
	for _, fault := range faults {
		f.AddProblem(c.Word("problem.refused", fault.GetField()+": "+fault.GetProblem()))
	}
	return err
}

// readLeave shows all of the form's mistakes at once.
func (c *request) readLeave(f *form.Form) leave {
	f.Read(c.R.PostForm)
	if c.hasPeople() && c.Listing.Schedule.Person(f.Value("staff")) == nil {
		f.ShowViolation("staff", "")
	}
	first, badFirst := schedule.ParseDate(f.Value("date"))
	last, badLast := schedule.ParseDate(cmp.Or(f.Value("last"), f.Value("date")))
	switch {
	case badFirst != nil:
		f.ShowViolation("date", "")
	case badLast != nil || last < first:
		f.ShowViolation("last", "")
	case last < c.Today():
		f.Input("date").Error = c.Word("date.past")
	case last-first >= maxLeaveDays:
		f.Input("last").Error = c.Word("last.far")
	}
	return leave{f.Value("staff"), schedule.Dates{First: first, Last: last}}
}
