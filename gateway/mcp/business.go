package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	gatewayv1 "github.com/intenthub/intenthub/proto/intenthub/gateway/v1"
)

// publicBusiness is all that get_business shows. The entry itself also holds
// secrets, floor prices, calendars and people's leave.
type publicBusiness struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	Town        string          `json:"town"`
	District    string          `json:"district,omitempty"`
	Address     string          `json:"address,omitempty"`
	Phone       string          `json:"phone,omitempty"`
	Description string          `json:"description,omitempty"`
	URL         string          `json:"url,omitempty"`
	Features    []string        `json:"features,omitempty"`
	Rating      *publicRating   `json:"rating,omitempty"`
	Sample      bool            `json:"sample,omitempty"`
	OwnAgent    bool            `json:"ownAgent,omitempty"`
	Timezone    string          `json:"timezone"`
	Hours       weekly          `json:"hours,omitempty"`
	CancelMin   int             `json:"cancelMin,omitempty"`
	Staff       []publicPerson  `json:"staff"`
	Services    []publicService `json:"services"`
}

type publicRating struct {
	Average float64 `json:"average"`
	Count   int32   `json:"count"`
}

type publicPerson struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Features []string `json:"features,omitempty"`
}

type publicService struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	Features    []string `json:"features,omitempty"`
	terms
	PriceFrom    bool `json:"priceFrom,omitempty"`
	AddOn        bool `json:"addOn,omitempty"`
	NeedsAddress bool `json:"needsAddress,omitempty"`
	// Staff has the ids of those who do it, unless everyone does.
	Staff   []string         `json:"staff,omitempty"`
	ByStaff map[string]terms `json:"byStaff,omitempty"`
	Seats   int              `json:"seats,omitempty"`
	Classes weekly           `json:"classes,omitempty"`
}

// terms are empty where an own agent names them only when it bids.
type terms struct {
	Price       price `json:"price,omitzero"`
	DurationMin int32 `json:"durationMin,omitempty"`
}

type price struct {
	Amount   string `json:"amount"`
	Currency string `json:"currency"`
}

// weekly holds periods or starts as the catalogue writes them, by "mon" to "sun".
type weekly map[string][]string

func (s *server) getBusiness(_ context.Context, arguments *gatewayv1.GetBusinessArguments) (result, error) {
	business := s.Market.Current().Listed(arguments.GetBusiness())
	if business == nil {
		return result{}, apierror.UnknownBusiness
	}
	public := newPublicBusiness(business)
	encoded, err := json.Marshal(public)
	return result{text: public.describe(), json: encoded}, err
}

func newPublicBusiness(business *market.Business) publicBusiness {
	public := publicBusiness{
		ID: business.ID, Name: business.Name, Town: business.Town, Address: business.Address,
		Phone: business.Phone, Description: business.Description, URL: business.URL,
		District: business.District, Features: business.Features.IDs(),
		Sample: business.Sample, OwnAgent: business.Agent != nil,
		Timezone: business.Schedule.Zone.String(), CancelMin: int(business.CancelNotice.Minutes()),
		Staff: []publicPerson{}, Services: []publicService{},
	}
	if rating := business.Rating; rating != nil {
		public.Rating = &publicRating{rating.Average, rating.Count}
	}
	if business.Hours != nil {
		public.Hours = newWeekly(*business.Hours)
	}
	for _, person := range business.Staff() {
		listed := publicPerson{ID: person.ID, Name: person.Name}
		if person.Index < len(business.StaffFeatures) {
			listed.Features = business.StaffFeatures[person.Index].IDs()
		}
		public.Staff = append(public.Staff, listed)
	}
	for _, service := range business.Services {
		public.Services = append(public.Services, newPublicService(service, len(public.Staff)))
	}
	return public
}

func newPublicService(service *market.Service, staffCount int) publicService {
	public := publicService{
		ID: service.ID, Name: service.Name, Description: service.Description, Features: service.Features.IDs(),
		PriceFrom: service.PriceFrom, AddOn: service.AddOn, NeedsAddress: service.AtCustomers,
		ByStaff: map[string]terms{},
	}
	public.DurationMin = service.Minutes
	if service.Priced {
		public.Price = price{service.Price.String(), money.Currency}
	}
	for _, performer := range service.Performers {
		if len(service.Performers) < staffCount {
			public.Staff = append(public.Staff, performer.Person.ID)
		}
		if own := termsOfPerformer(performer); service.Priced && own != public.terms {
			public.ByStaff[performer.Person.ID] = own
		}
	}
	if class := service.Class; class != nil {
		public.Seats, public.Classes = class.Seats, newWeekly(class.Starts)
	}
	return public
}

func termsOfPerformer(performer schedule.Performer) terms {
	const secondsInMinute = 60
	return terms{price{performer.Price.String(), money.Currency}, int32(performer.Duration / secondsInMinute)} //nolint:gosec // at most a day
}

func newWeekly[T fmt.Stringer](week [7][]T) weekly {
	byDay := weekly{}
	for day, entries := range week {
		name := strings.ToLower(time.Weekday(day).String()[:3])
		for _, entry := range entries {
			byDay[name] = append(byDay[name], entry.String())
		}
	}
	return byDay
}
