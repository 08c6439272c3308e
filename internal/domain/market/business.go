package market

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/place"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// What a business gets where the catalogue says nothing.
const (
	DefaultTimezone    = "Europe/Warsaw"
	DefaultNoticeMin   = 60
	DefaultHorizonDays = 90
	DefaultStepMin     = 15
	DefaultStaff       = schedule.DefaultStaff
)

// Business is a catalogue entry, read and ready to bid. It never changes.
type Business struct {
	ID, Name, Town, Address string
	Phone, Description, URL string
	Email, Language         string
	Sample                  bool
	District                string
	// Suspended is set while the operator keeps it off the market.
	Suspended bool
	// Rating is nil until it has [MinRatings] of them.
	Rating *Rating
	// Location is its own, else the centre of its district or town. It may be unknown.
	Location place.Point
	Features Needs
	// StaffFeatures has those of each person, by index. It is empty where nobody has any.
	StaffFeatures []Needs
	// Webhook and Agent are nil where it has none.
	Webhook, Agent *Endpoint
	// Hours are its own opening hours, or nil if it names none.
	Hours *schedule.Week
	// ListsStaff is false where its one person is only the default.
	ListsStaff bool
	// CancelNotice is how long before a visit its customer can last cancel or move it.
	CancelNotice time.Duration
	Schedule     schedule.Schedule
	Services     []*Service

	reading sync.Once
	lines   []listedLine
}

// Endpoint is where the hub sends signed calls.
type Endpoint struct{ URL, Secret string }

// Service is a line of a price list, read and ready to bid.
type Service struct {
	// Service is what it takes from the schedule.
	schedule.Service
	Name, Description, Trade, Job string
	// Category is its heading in the price list, if it has one.
	Category string
	// Minutes is 0, and Priced is false, where an own agent names them only when it bids.
	Minutes                  int32
	Priced, PriceFrom, AddOn bool
	// Price is the listed one. Floor is the least that it goes to in a negotiation: money.Max if it stays firm.
	Price, Floor money.Amount
	// AtCustomers is set where the visit needs the customer's address, which is at most TravelKm away.
	AtCustomers bool
	TravelKm    int32
	Features    Needs

	naming sync.Once
	named  Needs // what its name says that it offers
	read   atomic.Pointer[pricelist.Line]
}

// Service finds a service by id. It is nil if there is none, or no business.
func (b *Business) Service(id string) *Service {
	if b == nil {
		return nil
	}
	for _, service := range b.Services {
		if service.ID == id {
			return service
		}
	}
	return nil
}

// HasCalendars reports whether any of its people has an outside calendar.
func (b *Business) HasCalendars() bool {
	return slices.ContainsFunc(b.Schedule.Staff, func(person *schedule.Person) bool { return person.Calendar != "" })
}

// Staff gives the people that the business lists, which may be none.
func (b *Business) Staff() []*schedule.Person {
	if !b.ListsStaff {
		return nil
	}
	return b.Schedule.Staff
}

// zones caches each *time.Location by name, so that businesses share them.
var zones sync.Map

// Zone loads an IANA time zone. The empty name is [DefaultTimezone].
func Zone(name string) (*time.Location, error) {
	name = cmp.Or(name, DefaultTimezone)
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	loaded, err := time.LoadLocation(name)
	if err != nil {
		return nil, err
	}
	zone, _ := zones.LoadOrStore(name, loaded)
	return zone.(*time.Location), nil
}
