package settings

import (
	"html/template"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// draft is one request's own copy of a business, and the words for its forms.
type draft struct {
	form.Builder
	business *directoryv1.Business
	// listing is the business as the market last saw it. It is nil in an application.
	listing *market.Business
	// today is the date at the business.
	today schedule.Date
	// item is the id of the service or person in the address, if it has one.
	item string
	// neverListedStaff is set where the first person added takes over the bookings.
	neverListedStaff bool
	// renewWebhook and renewAgent ask the directory for new secrets.
	renewWebhook, renewAgent bool
	lex                      *lexicon.Lexicon
	// err is the first failure to draw a part of the screen.
	err error
}

func (d *draft) locale() *locale.Locale { return locale.Of(d.Language) }

// render draws one of the package's templates, for a screen's Intro or Extra.
// The template must define "layout", so that it comes without the page's frame.
func (d *draft) render(name string, data any) template.HTML {
	html, err := d.Pages.Render(name, page.View{Language: d.Language, Data: data})
	if d.err == nil {
		d.err = err
	}
	return template.HTML(html) //nolint:gosec // html/template has escaped it
}

func (d *draft) hasAgent() bool { return d.business.GetAgent() != nil }

// item is a service or a member of staff.
type item interface {
	GetId() string
	GetName() string
}

func indexOf[T item](items []T, id string) int {
	return slices.IndexFunc(items, func(it T) bool { return it.GetId() == id })
}

func optionsOf[T item](items []T) (options []form.Option) {
	for _, it := range items {
		options = append(options, form.Option{Value: it.GetId(), Label: it.GetName()})
	}
	return options
}
