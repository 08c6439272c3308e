package broker

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// readMoved fetches the booking that the round is to find a new time for, if there is one.
func (r *round) readMoved(ctx context.Context) error {
	if r.moving == "" {
		return nil
	}
	booking, err := r.config.Ledger.GetMovable(ctx, &ledgerv1.GetMovableRequest{Session: r.session, Hold: r.moving})
	if err != nil {
		return err
	}
	r.movedBid = booking.GetBid()
	business := r.market.Listed(r.movedBid.GetBusiness())
	if business == nil || business.Agent != nil {
		return apierror.Unavailable.Withf("This business has just changed. Try again shortly.")
	}
	r.moved, err = business.SaleOf(r.movedBid)
	return err
}

// keepToMoved has the round ask only the moved booking's business.
func (r *round) keepToMoved() {
	r.unapplied = r.unappliedByMove()
	r.intent = proto.CloneOf(r.intent)
	r.intent.Business = r.movedBid.GetBusiness()
}

// unappliedByMove names the intent's fields that ask the moved booking to change in more than its time.
func (r *round) unappliedByMove() (fields []string) {
	note := func(field string, isUnapplied bool) {
		if isUnapplied {
			fields = append(fields, field)
		}
	}
	business, booked := r.market.Listed(r.movedBid.GetBusiness()), market.ServicesOf(r.movedBid)
	selected := selectedServices(r.intent)
	isNotBooked := func(service string) bool { return !slices.Contains(booked, service) }
	isOtherWork := func(search *market.Search) bool {
		return !slices.ContainsFunc(booked, func(id string) bool { return search.MayBe(business.Service(id)) })
	}
	isWithAskedPerson := func(item *marketv1.Item) bool { return item.GetStaff() == r.intent.GetStaff() }
	soldFor := market.NeedsOf(slices.Concat(r.movedBid.GetMeets(), r.movedBid.GetLacks())...)

	note("business", r.intent.GetBusiness() != "" && r.intent.GetBusiness() != business.ID)
	note("services", slices.ContainsFunc(selected, isNotBooked))
	note("job", len(selected) == 0 && isOtherWork(r.searches[0]))
	note("also", slices.ContainsFunc(r.searches[1:], isOtherWork))
	note("staff", r.intent.GetStaff() != "" && !slices.ContainsFunc(market.Items(r.movedBid), isWithAskedPerson))
	note("people", r.intent.People != nil && !r.isForAskedParty(business, booked))
	note("needs", r.criteria.needs&^soldFor != 0)
	return fields
}

// isForAskedParty reports whether some booked services have an item for each of the intent's customers, or one line for them all.
func (r *round) isForAskedParty(business *market.Business, booked []string) bool {
	customers := 0
	for _, service := range booked {
		if service == booked[0] {
			customers++
		}
	}
	first := business.Service(booked[0])
	return customers == r.criteria.people || first != nil && r.search.Line(first).IsForAll(r.criteria.people)
}
