package site

import (
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
)

// shopfront is all that the public sees of a business. The template gets this
// and not the entry, which holds secrets.
type shopfront struct {
	ID, Name, Town, Address string
	Sample                  bool
	Prices                  []priceLine
	// Week is empty for a business that names no hours.
	Week []openDay
}

type priceLine struct {
	ID, Name, Price string
	Minutes         int32
	AddOn           bool
}

type openDay struct{ Name, Hours string }

// maxShopfronts bounds the finished pages that are kept.
const maxShopfronts = 256

// shopfrontKey names a finished page. An edit makes a new business, and so a new key.
type shopfrontKey struct {
	business *market.Business
	language string
}

func (s *Site) findBusiness(r *http.Request) (*article, error) {
	business := s.config.Market.Current().Business(r.PathValue("id"))
	if business == nil {
		return nil, apierror.UnknownBusiness
	}
	key := shopfrontKey{business, page.Language(r)}
	if made, ok := s.shopfronts.Get(key); ok {
		return made, nil
	}
	made, err := s.composeBusiness(business, key.language)
	if err == nil {
		s.shopfronts.Add(key, made)
	}
	return made, err
}

func (s *Site) composeBusiness(business *market.Business, language string) (*article, error) {
	front := newShopfront(business, locale.Of(language))
	about := "business.description"
	if front.Sample {
		about = "business.sample-description"
	}
	description, err := s.set.Word(language, about, front.Name, front.Town)
	if err != nil {
		return nil, err
	}
	path := businessPath + front.ID
	return s.compose(heading{
		Path: path, Title: front.Name, Language: language, Description: description,
		Chat:   &chat{Business: front.ID, Services: front.Prices, Script: script{phrasebook: s.phrases[language]}},
		Schema: localBusiness(business, s.config.Base+path, description),
	}, "business.md", front)
}

func newShopfront(business *market.Business, words *locale.Locale) shopfront {
	front := shopfront{ID: business.ID, Name: business.Name, Town: business.Town, Address: business.Address, Sample: business.Sample}
	for _, service := range business.Services {
		line := priceLine{ID: service.ID, Name: service.Name, Minutes: service.Minutes, AddOn: service.AddOn}
		if service.Priced {
			line.Price = words.Price(service.Price.String(), service.PriceFrom)
		}
		front.Prices = append(front.Prices, line)
	}
	if week := business.Hours; week != nil {
		for i := range week {
			day := (i + 1) % len(week) // from Monday
			var shifts []string
			for _, shift := range week[day] {
				shifts = append(shifts, strings.Replace(shift.String(), "-", "–", 1))
			}
			front.Week = append(front.Week, openDay{words.Weekdays[day], strings.Join(shifts, ", ")})
		}
	}
	return front
}
