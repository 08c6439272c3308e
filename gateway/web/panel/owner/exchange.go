package owner

import (
	"net/http"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/locale"
)

// Exchange is a signed-in request together with the means to answer it.
type Exchange struct {
	*Request
	W http.ResponseWriter
	R *http.Request
	// Pages are the templates and words of the package that answers.
	Pages *page.Set
}

// Serving makes a [Handler] of a page that answers from a set of templates.
func Serving(pages *page.Set, serve func(*Exchange) error) Handler {
	return func(w http.ResponseWriter, r *http.Request, req *Request) error {
		return serve(&Exchange{Request: req, W: w, R: r, Pages: pages})
	}
}

// Posted reports whether a form was sent.
func (e *Exchange) Posted() bool { return e.R.Method == http.MethodPost }

// Param is a value of the form or the address.
func (e *Exchange) Param(name string) string { return form.Clean(e.R.Form.Get(name)) }

// Inputs makes inputs in the request's language. Their words' keys begin with prefix.
func (e *Exchange) Inputs(prefix string) form.Builder {
	return form.Builder{Pages: e.Pages, Language: e.Language, Prefix: prefix}
}

// Word is one of the package's words in the request's language. It is empty for an unknown key.
func (e *Exchange) Word(key string, args ...any) string { return e.Inputs("").Word(key, args...) }

// Show answers with a page, whose template finds Nav and Page in its data.
func (e *Exchange) Show(status int, name string, data any) error {
	return e.Write(e.W, e.R, e.Pages, status, name, data)
}

// Redirect leads to another page once a form has been acted on.
func (e *Exchange) Redirect(path string) error {
	http.Redirect(e.W, e.R, path, http.StatusSeeOther)
	return nil
}

// Date is the day that was asked for, or else today.
func (e *Exchange) Date() schedule.Date {
	if date, err := schedule.ParseDate(e.Param("date")); err == nil {
		return date
	}
	return e.Today()
}

// Zone is the business's own.
func (req *Request) Zone() *time.Location { return req.Listing.Schedule.Zone }

// Today is the date at the business.
func (req *Request) Today() schedule.Date { return schedule.DateOf(time.Now().In(req.Zone())) }

// Local is seconds since the epoch as a time in the business's zone.
func (req *Request) Local(instant int64) time.Time { return time.Unix(instant, 0).In(req.Zone()) }

// Clock writes seconds since the epoch as the business's time of day, such as "14:30".
func (req *Request) Clock(instant int64) string {
	return req.Local(instant).Format("15:04")
}

// When writes seconds since the epoch as the business's day and time, such as "wtorek, 9 marca, 16:00".
func (req *Request) When(instant int64) string {
	return locale.Of(req.Language).Day(req.Local(instant)) + ", " + req.Clock(instant)
}

// IsHosted is false for a business whose own agent keeps its diary.
func (req *Request) IsHosted() bool { return req.Listing.Agent == nil }

// People lists those whose columns the sign-in may use.
func (req *Request) People() (people []form.Option) {
	for _, member := range req.Listing.Staff() {
		if req.OnlyStaff == "" || req.OnlyStaff == member.ID {
			people = append(people, form.Option{Value: member.ID, Label: member.Name})
		}
	}
	return people
}
