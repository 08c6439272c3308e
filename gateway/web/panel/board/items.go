package board

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// tints is how many colours the stylesheet has for services.
const tints = 6

// item is one person's part of an entry, one run of a class, or an event of an outside calendar.
type item struct {
	// Kind is an entry's, or "class" or "outside".
	Kind, Link, Name, Service, Who string
	Phone, Address, Note           string
	Stranger, Clash                bool
	Tint                           int
	// Unseen is what a customer has done to it since it was last seen, if anything.
	Unseen string
	// Taken and Seats are a class's.
	Taken, Seats int
	// Movable is the id of an entry that can be dragged. Keeps is its person, if it has only one.
	Movable, Keeps string

	staff      string
	span       schedule.Span
	visitStart int64
	// listed is nil unless the price list has its service.
	listed *market.Service
}

func (it *item) isVisit() bool { return it.Kind != "block" && it.Kind != "outside" }

// classes say how the stylesheet colours the item.
func (it *item) classes() string {
	classes := it.Kind + " tint" + strconv.Itoa(it.Tint)
	if it.Unseen != "" {
		classes += " marked"
	}
	return classes
}

// visits is what the item adds to its column's count: one, or a class's attendees.
func (it *item) visits() int {
	switch {
	case it.Kind == "class":
		return it.Taken
	case it.isVisit():
		return 1
	default:
		return 0
	}
}

type classRun struct {
	service, staff string
	start          int64
}

// items lists all that takes time on some days, in order of start.
func (c *request) items(listed *ledgerv1.ListEntriesResponse, days []day, unseenKinds map[string]string) (items []*item) {
	classes := map[classRun]*item{}
	for _, entry := range listed.GetEntries() {
		for _, part := range market.Items(entry.GetVisit()) {
			it := c.partOf(entry, part)
			it.Unseen = unseenKinds[entry.GetHold().GetId()]
			if it.listed == nil || it.listed.Class == nil {
				items = append(items, it)
				continue
			}
			run := classRun{it.listed.ID, it.staff, it.span.Start}
			if classes[run] == nil {
				classes[run] = c.class(it.listed, it.staff, it.Who, it.span)
				classes[run].Link = it.Link
				items = append(items, classes[run])
			}
			classes[run].seat(it)
		}
	}
	items = append(items, c.emptyClasses(days, classes, items)...)
	for _, claim := range listed.GetOutside() {
		span := schedule.Span{Start: claim.GetStart(), End: claim.GetEnd()}
		items = append(items, &item{Kind: "outside", Who: c.NameOf(claim.GetStaff()), staff: claim.GetStaff(), span: span})
	}
	slices.SortStableFunc(items, func(a, b *item) int { return cmp.Compare(a.span.Start, b.span.Start) })
	return items
}

func (c *request) partOf(entry *ledgerv1.Entry, part *marketv1.Item) *item {
	id, customer := entry.GetHold().GetId(), entry.GetHold().GetContact()
	it := &item{
		Kind: entries.KindOf(entry), Link: "/panel/entry/" + id, Name: customer.GetName(), Service: part.GetServiceName(), Who: part.GetStaffName(),
		Phone: customer.GetPhone(), Address: entry.GetAddress(), Note: entry.GetNote(),
		Stranger: entry.GetStranger(), Clash: entry.GetClash(),
		staff: part.GetStaff(), span: market.TimeOf(part), visitStart: market.TimeOf(entry.GetVisit()).Start,
	}
	if !c.IsHosted() {
		return it
	}
	it.listed = c.Listing.Service(part.GetService())
	it.Tint = c.tint(it.listed)
	isShared := slices.ContainsFunc(market.Items(entry.GetVisit()), func(other *marketv1.Item) bool { return other.GetStaff() != it.staff })
	if (it.Kind == "confirmed" || it.Kind == "block") && (!isShared || c.OnlyStaff == "") {
		it.Movable = id
	}
	if !isShared && c.Listing.Schedule.Person(it.staff) != nil {
		it.Keeps = it.staff
	}
	return it
}

func (c *request) tint(service *market.Service) int {
	return max(slices.Index(c.Listing.Services, service), 0) % tints
}

// class is a run with no seat taken, which leads to adding its first attendee.
func (c *request) class(service *market.Service, staff, who string, span schedule.Span) *item {
	query := url.Values{"date": {c.Listing.Schedule.DayOf(span.Start).Date.String()}, "time": {c.Clock(span.Start)}, "service": {service.ID}}
	return &item{
		Kind: "class", Link: "/panel/new?" + query.Encode(), Name: service.Name, Who: who, Seats: service.Class.Seats, Tint: c.tint(service),
		staff: staff, span: span, listed: service,
	}
}

// seat adds an attendee to a class, whose note lists their names.
func (it *item) seat(attendee *item) {
	it.Taken++
	it.Unseen = cmp.Or(it.Unseen, attendee.Unseen)
	it.Clash = it.Clash || attendee.Clash
	if it.Note != "" && attendee.Name != "" {
		it.Note += ", "
	}
	it.Note += attendee.Name
}

// emptyClasses lists the runs that nobody has booked. One whose teacher's time is blocked does not take place.
func (c *request) emptyClasses(days []day, shown map[classRun]*item, items []*item) (empty []*item) {
	blocks := slices.DeleteFunc(slices.Clone(items), (*item).isVisit)
	for _, class := range c.Listing.Schedule.Classes {
		teacher := class.Performers[0].Person
		for _, d := range days {
			for _, span := range c.Listing.Schedule.RunsOf(class, d.Day) {
				run := classRun{class.ID, teacher.ID, span.Start}
				isBlocked := slices.ContainsFunc(blocks, func(block *item) bool { return block.staff == teacher.ID && block.span.Overlaps(span) })
				if shown[run] == nil && !isBlocked {
					shown[run] = c.class(c.Listing.Service(class.ID), teacher.ID, teacher.Name, span)
					empty = append(empty, shown[run])
				}
			}
		}
	}
	return empty
}
