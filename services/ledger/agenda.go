package ledger

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// Agenda is the AgendaService of a ledger.
type Agenda struct {
	ledgerv1.UnimplementedAgendaServiceServer

	ledger *Server
}

// Agenda returns the owners' side of the ledger.
func (s *Server) Agenda() *Agenda { return &Agenda{ledger: s} }

// ListEntries implements the RPC.
func (a *Agenda) ListEntries(ctx context.Context, req *ledgerv1.ListEntriesRequest) (*ledgerv1.ListEntriesResponse, error) {
	business, span := req.GetBusiness(), schedule.Span{Start: req.GetFrom(), End: req.GetTo()}
	holds, err := a.ledger.store.live(ctx, business, span, "")
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.ListEntriesResponse{}
	if response.Entries, response.Outside, err = a.entries(ctx, business, span, holds); err != nil {
		return nil, err
	}
	response.Calendars, err = a.ledger.outside.States(ctx, business)
	return response, err
}

// GetEntry implements the RPC.
func (a *Agenda) GetEntry(ctx context.Context, req *ledgerv1.GetEntryRequest) (*ledgerv1.GetEntryResponse, error) {
	h, err := a.find(ctx, req.GetBusiness(), req.GetEntry())
	if err != nil {
		return nil, err
	}
	client := h.client
	if budget.IsTrusted(client) { // an assistant that books for many people
		client = ""
	}
	coming := schedule.Span{Start: time.Now().Unix(), End: time.Now().AddDate(10, 0, 0).Unix()}
	related, err := a.ledger.store.live(ctx, req.GetBusiness(), coming,
		` AND id <> $5 AND (phone <> '' AND phone = $6 OR client <> '' AND client = $7)`, h.id, h.contact.GetPhone(), client)
	if err != nil {
		return nil, err
	}
	entries, _, err := a.entries(ctx, req.GetBusiness(), h.claim, append(related, h))
	if err != nil {
		return nil, err
	}
	return &ledgerv1.GetEntryResponse{Entry: entries[len(related)], Related: entries[:len(related)]}, nil
}

// ListFree implements the RPC.
func (a *Agenda) ListFree(ctx context.Context, req *ledgerv1.ListFreeRequest) (*ledgerv1.ListFreeResponse, error) {
	slots, _, err := a.ledger.free(ctx, req.GetBusiness(), req.GetService(), req.GetDate(), req.GetMoving(),
		func(_ *schedule.Schedule, day schedule.Day) schedule.Span { return day.Span() })
	response := &ledgerv1.ListFreeResponse{}
	for _, slot := range slots {
		response.Free = append(response.Free, &ledgerv1.Claim{Staff: slot.Person.ID, Start: slot.Start})
	}
	return response, err
}

// GetRecord implements the RPC.
func (a *Agenda) GetRecord(ctx context.Context, req *ledgerv1.GetRecordRequest) (*ledgerv1.GetRecordResponse, error) {
	db := a.ledger.store.db
	phones, phonesErr := database.All(ctx, db, database.Column[string], `SELECT phone FROM blocked_phones WHERE business = $1 ORDER BY phone`, req.GetBusiness())
	won, err := database.One(ctx, db, apierror.Internal, database.Column[int64], `SELECT count(*) FROM holds
		WHERE business = $1 AND live AND starts_at > $2 AND confirmed_at >= $3 AND kind = 'market'`,
		req.GetBusiness(), req.GetSince(), req.GetSince()*1000)
	return &ledgerv1.GetRecordResponse{BlockedPhones: phones, Won: won}, cmp.Or(phonesErr, err)
}

// find returns one of a business's entries. Any other is UnknownHold.
func (a *Agenda) find(ctx context.Context, business, id string) (*hold, error) {
	h, err := a.ledger.store.byID(ctx, id)
	if h == nil || h.bid.GetBusiness() != business || !h.isSeen() {
		return nil, cmp.Or[error](err, apierror.UnknownHold)
	}
	return h, nil
}

// entries writes holds out, and flags those that clash with the outside busy time of a span.
func (a *Agenda) entries(ctx context.Context, business string, span schedule.Span, holds []*hold) ([]*ledgerv1.Entry, []*ledgerv1.Claim, error) {
	busy, err := a.ledger.outside.Busy(ctx, []string{business}, span)
	states, statesErr := a.ledger.outside.States(ctx, business)
	// A calendar that has not been read blocks its person, but clashes with nothing.
	outside := slices.DeleteFunc(slices.Clone(busy[business]), func(claim *ledgerv1.Claim) bool {
		return slices.ContainsFunc(states, func(s *ledgerv1.CalendarState) bool { return s.GetStaff() == claim.GetStaff() && s.GetReadAt() == 0 })
	})
	entries := make([]*ledgerv1.Entry, len(holds))
	for i, h := range holds {
		entries[i] = a.entry(h)
		entries[i].Clash = h.kind != blocked && slices.ContainsFunc(outside, func(claim *ledgerv1.Claim) bool {
			return claim.GetStaff() == h.bid.GetStaff() && !h.claim.Within(schedule.Span{Start: claim.GetStart(), End: claim.GetEnd()}).IsEmpty()
		})
	}
	return entries, outside, cmp.Or(err, statesErr)
}

// entry is nil for no hold.
func (a *Agenda) entry(h *hold) *ledgerv1.Entry {
	if h == nil {
		return nil
	}
	kinds := map[kind]ledgerv1.EntryKind{
		fromMarket: ledgerv1.EntryKind_ENTRY_KIND_MARKET, entered: ledgerv1.EntryKind_ENTRY_KIND_ENTERED, blocked: ledgerv1.EntryKind_ENTRY_KIND_BLOCK,
	}
	return &ledgerv1.Entry{
		Hold: h.proto(), Visit: h.bid, Kind: kinds[h.kind], Note: h.note, Sequence: h.sequence, NoShow: h.noShow,
		Mailed: h.contact.GetEmail() != "" && a.ledger.config.Mail != nil,
	}
}
