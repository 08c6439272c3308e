package ledger

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Enter implements the RPC.
func (a *Agenda) Enter(ctx context.Context, req *ledgerv1.EnterRequest) (*ledgerv1.EnterResponse, error) {
	customer, err := contact.CleanWalkIn(req.GetContact())
	if err != nil {
		return nil, apierror.FromFault(err)
	}
	business, err := a.ledger.hosted(ctx, req.GetBusiness())
	service := business.Service(req.GetService())
	if service == nil {
		return nil, cmp.Or[error](err, apierror.UnknownService)
	}
	h, err := a.add(ctx, business, service.Visit, req.GetStaff(), req.GetStart(), &hold{kind: entered, contact: customer, note: req.GetNote(), bid: &marketv1.Bid{
		Id: req.GetKey(), Service: req.GetService(), ServiceName: service.Name, Price: service.Price.Proto(), PriceFrom: &service.PriceFrom,
	}})
	return &ledgerv1.EnterResponse{Entry: a.entry(h)}, err
}

// BlockTime implements the RPC.
func (a *Agenda) BlockTime(ctx context.Context, req *ledgerv1.BlockTimeRequest) (*ledgerv1.BlockTimeResponse, error) {
	business, err := a.ledger.hosted(ctx, req.GetBusiness())
	if err != nil {
		return nil, err
	}
	const longest = int64((schedule.MaxDuration + time.Hour) / time.Second) // a day on which the clocks go back
	length := req.GetEnd() - req.GetStart()
	if length <= 0 || length > longest {
		return nil, apierror.InvalidField("end", "must be within a day after the start; close the business for longer")
	}
	visit := schedule.Visit{Duration: time.Duration(length) * time.Second}
	h, err := a.add(ctx, business, visit, req.GetStaff(), req.GetStart(), &hold{kind: blocked, note: req.GetNote(), bid: &marketv1.Bid{Id: req.GetKey()}})
	return &ledgerv1.BlockTimeResponse{Entry: a.entry(h)}, err
}

// add stores an owner's entry, which is confirmed from the start. Its session
// comes from its form's key and time, so that the same form sent again is a repeat.
func (a *Agenda) add(ctx context.Context, business *market.Business, visit schedule.Visit, staff string, start int64, h *hold) (*hold, error) {
	pick, err := anyTime(business, visit, staff, start)
	if err != nil {
		return nil, err
	}
	entry := business
	session := sha256.Sum256(fmt.Appendln(nil, entry.ID, h.bid.GetId(), visit.Service, visit.Claim(start), staff))
	h.id, h.secret, h.session, h.claim = ids.New(), ids.New(), hex.EncodeToString(session[:16]), visit.Claim(start)
	h.conversation = &marketv1.Conversation{Language: entry.Language, Missing: []string{"trade", "town", "date"}}
	h.bid.Business, h.bid.BusinessName, h.bid.Address, h.bid.Sample = entry.ID, entry.Name, entry.Address, &entry.Sample
	h.bid = retimed(h.bid, business, start, visit.Duration)
	added, err := a.ledger.store.add(ctx, h, 0, pick)
	if err == nil && (!proto.Equal(added.contact, h.contact) || added.note != h.note) { // filled in again for someone else
		h.session = ids.New()
		return a.ledger.store.add(ctx, h, 0, pick)
	}
	return added, err
}

// MoveEntry implements the RPC. The visit keeps its length, even if its service has changed.
func (a *Agenda) MoveEntry(ctx context.Context, req *ledgerv1.MoveEntryRequest) (*ledgerv1.MoveEntryResponse, error) {
	h, findErr := a.find(ctx, req.GetBusiness(), req.GetEntry())
	business, hostedErr := a.ledger.hosted(ctx, req.GetBusiness())
	if err := cmp.Or(findErr, hostedErr); err != nil {
		return nil, err
	}
	end, err := time.Parse(time.RFC3339, h.bid.GetEnd())
	if err != nil {
		return nil, err
	}
	visit := schedule.Visit{Duration: end.Sub(time.Unix(h.claim.Start, 0)), Buffer: time.Unix(h.claim.End, 0).Sub(end), Staff: business.Schedule.Staff}
	if service := business.Service(h.bid.GetService()); service != nil {
		visit.Staff = service.Visit.Staff
	}
	visit = visit.Preferring(h.bid.GetStaff())
	pick, err := anyTime(business, visit, req.GetStaff(), req.GetStart())
	if err != nil {
		return nil, err
	}
	bid := retimed(h.bid, business, req.GetStart(), visit.Duration)
	bid.Staff = cmp.Or(req.GetStaff(), bid.GetStaff())
	h, _, err = a.ledger.store.move(ctx, h, byOwner, bid, visit.Claim(req.GetStart()), pick)
	return &ledgerv1.MoveEntryResponse{Entry: a.entry(h)}, err
}

// anyTime finds that person, or else one of the visit's, who has no other entry
// then. An owner is bound by neither the hours nor the outside calendars.
func anyTime(business *market.Business, visit schedule.Visit, staff string, start int64) (assign, error) {
	const years = 5 * 366 * 24 * 60 * 60
	if now := time.Now().Unix(); start < now-years || start > now+years {
		return nil, apierror.InvalidField("start", "must be within five years of today")
	}
	plan := &business.Schedule
	if staff != "" {
		i := slices.IndexFunc(plan.Staff, func(person *schedule.Person) bool { return person.ID == staff })
		if i < 0 {
			return nil, apierror.InvalidField("staff", "is nobody at this business")
		}
		visit.Staff = plan.Staff[i : i+1]
	}
	return func(busy []*ledgerv1.Claim) *schedule.Person { return plan.FirstFree(&visit, start, busy) }, nil
}

// retimed is a copy of a bid at another start.
func retimed(bid *marketv1.Bid, business *market.Business, start int64, length time.Duration) *marketv1.Bid {
	moved, at := proto.CloneOf(bid), time.Unix(start, 0).In(business.Schedule.Zone)
	moved.Slot = market.SlotID(bid.GetBusiness(), bid.GetService(), start)
	moved.Start, moved.End = at.Format(time.RFC3339), at.Add(length).Format(time.RFC3339)
	return moved
}
