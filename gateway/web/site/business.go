package site

import (
	"context"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// extrasTimeout is how long a business's page waits for its photos and ratings before it goes on without them.
const extrasTimeout = time.Second

// businessRequest is one reading of a business's page.
type businessRequest struct {
	site     *Site
	business *market.Business
	language string
	locale   *locale.Locale
	query    url.Values
	// now is in the business's zone, and so is today.
	now   time.Time
	today schedule.Date
	// hasBadQuery is set once a parameter has proved unusable. The page says which.
	hasBadQuery bool
}

// shopfront is all that the public sees of a business. The templates get this
// and not the entry, which holds secrets.
type shopfront struct {
	ID, Name, Town, Address string
	District                string
	Phone, Description, URL string
	Sample                  bool
	Path                    string
	// Summary is for search engines.
	Summary string
	// Call is the phone as a link's address.
	Call       template.URL
	Crumbs     []crumb
	Features   []string
	Directions []directionsLink
	// CancelNotice is empty where a visit can be cancelled until it starts.
	CancelNotice string
	// Hours is nil for a business whose own agent keeps them.
	Hours *openingHours
	// Stars is nil until the business has enough ratings for an average.
	Stars   *starSummary
	Reviews reviewPage
	Photos  []*directoryv1.Photo
}

// findBusiness makes only the form of the page that is asked for. With ?part=picker, that is the picker alone.
func (s *Site) findBusiness(r *http.Request) (*article, error) {
	request, err := s.newBusinessRequest(r)
	if err != nil {
		return nil, err
	}
	if wantsMarkdown(r) {
		markdown, err := request.writeMarkdown(r.Context())
		return &article{markdown: page.NewDocument(page.Markdown, markdown), hasBadQuery: request.hasBadQuery}, err
	}
	render := request.renderPage
	if request.query.Get("part") == "picker" {
		render = request.renderPicker
	}
	html, err := render(r.Context())
	return &article{html: page.NewDocument(page.HTML, html), hasBadQuery: request.hasBadQuery}, err
}

func (s *Site) newBusinessRequest(r *http.Request) (*businessRequest, error) {
	business := s.config.Market.Current().Listed(r.PathValue("id"))
	if business == nil {
		return nil, apierror.UnknownBusiness
	}
	language, now := page.Language(r), time.Now().In(business.Schedule.Zone)
	return &businessRequest{
		site: s, business: business, language: language, locale: locale.Of(language),
		query: r.URL.Query(), now: now, today: schedule.DateOf(now),
	}, nil
}

func (b *businessRequest) word(key string, args ...any) string {
	return b.site.word(b.language, key, args...)
}

func (b *businessRequest) renderPage(ctx context.Context) ([]byte, error) {
	prices, err := b.keptPart("prices", b.renderPrices)
	if err != nil {
		return nil, err
	}
	offers, err := b.keptPart("offers", b.encodeOffers)
	if err != nil {
		return nil, err
	}
	front := b.newShopfront(ctx)
	return b.site.set.Render("business", page.View{Language: b.language, Query: b.query, Data: struct {
		shopfront
		Prices template.HTML
		Picker *picker
		Chat   *chat
		Schema thing
	}{
		shopfront: front,
		Prices:    template.HTML(prices), //nolint:gosec // a template has escaped it
		Picker:    b.newPicker(ctx),
		Chat:      &chat{Business: front.ID, Script: script{phrasebook: b.site.phrases[b.language]}},
		Schema:    b.localBusiness(front, offers),
	}})
}

func (b *businessRequest) renderPicker(ctx context.Context) ([]byte, error) {
	return b.site.set.Render("business-picker", page.View{Language: b.language, Data: b.newPicker(ctx)})
}

func (b *businessRequest) writeMarkdown(ctx context.Context) ([]byte, error) {
	prices, err := b.keptPart("prices.md", b.writePrices)
	if err != nil {
		return nil, err
	}
	return b.site.write("business.md", b.language, struct {
		shopfront
		Prices string
	}{b.newShopfront(ctx), prices})
}

// maxShopfronts bounds the finished parts of pages that are kept.
const maxShopfronts = 512

// shopfrontKey names a finished part of a page. An edit makes a new business, and so a new key.
type shopfrontKey struct {
	business       *market.Business
	language, part string
}

// keptPart builds, once, a part of the page that depends on nothing but the business.
func (b *businessRequest) keptPart(part string, build func() ([]byte, error)) (string, error) {
	key := shopfrontKey{b.business, b.language, part}
	if kept, ok := b.site.shopfronts.Get(key); ok {
		return kept, nil
	}
	built, err := build()
	if err != nil {
		return "", err
	}
	text := string(built)
	b.site.shopfronts.Add(key, text)
	return text, nil
}

func (b *businessRequest) newShopfront(ctx context.Context) shopfront {
	business := b.business
	summary := "business.description"
	if business.Sample {
		summary = "business.sample-description"
	}
	front := shopfront{
		ID: business.ID, Name: business.Name, Town: business.Town, District: business.District, Address: business.Address,
		Phone: business.Phone, Description: business.Description, URL: business.URL, Sample: business.Sample,
		Path: businessPath + business.ID, Summary: b.word(summary, business.Name, business.Town),
		Call:   template.URL("tel:" + dialable(business.Phone)), //nolint:gosec // only digits and a plus are left
		Crumbs: b.site.businessCrumbs(business, b.language), Features: b.featureNames(business.Features),
		Directions: directionsTo(business), CancelNotice: writeNotice(business.CancelNotice),
		Hours: b.openingHours(), Stars: b.starSummary(),
	}
	ctx, cancel := context.WithTimeout(ctx, extrasTimeout)
	defer cancel()
	var loading sync.WaitGroup
	loading.Go(func() { front.Photos = b.loadPhotos(ctx) })
	front.Reviews = b.loadReviews(ctx)
	loading.Wait()
	return front
}

// loadPhotos gives none if the directory does not answer.
func (b *businessRequest) loadPhotos(ctx context.Context) []*directoryv1.Photo {
	listed, err := b.site.config.Photos.ListPhotos(ctx, &directoryv1.ListPhotosRequest{Business: b.business.ID})
	if err != nil {
		return nil
	}
	return listed.GetPhotos()
}

func (b *businessRequest) featureNames(features market.Needs) (names []string) {
	for _, id := range features.IDs() {
		names = append(names, b.locale.Need(id))
	}
	return names
}

// writeNotice gives "24 h" or "90 min", which read alike in both languages. It is empty for no notice.
func writeNotice(notice time.Duration) string {
	switch {
	case notice == 0:
		return ""
	case notice%time.Hour == 0:
		return fmt.Sprintf("%d h", notice/time.Hour)
	}
	return fmt.Sprintf("%d min", notice/time.Minute)
}
