package ledger

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/feed"
	"github.com/intenthub/intenthub/services/ledger/reservations"
)

// offers is the OfferService of a ledger.
type offers struct {
	ledgerv1.UnimplementedOfferServiceServer

	ledger *Server
}

// Offers returns the side of the ledger that holds freed times for those who wait.
func (s *Server) Offers() ledgerv1.OfferServiceServer { return &offers{ledger: s} }

// MakeOffer implements the RPC.
func (o *offers) MakeOffer(ctx context.Context, req *ledgerv1.MakeOfferRequest) (*ledgerv1.MakeOfferResponse, error) {
	offer := booking.Offer{Wait: req.GetWait(), Number: req.GetNumber(), Contact: req.GetContact(), ByPhone: req.GetByPhone()}
	if !o.ledger.notifier.CanTell(&offer) {
		return nil, apierror.NotSupported.Withf("This hub can no longer reach that contact.")
	}
	return &ledgerv1.MakeOfferResponse{}, o.ledger.reservations.MakeOffer(ctx, reservations.Offering{
		Offer: offer, Session: req.GetSession(), Conversation: req.GetConversation(), Bid: req.GetBid(),
		TTL: time.Duration(req.GetHoldMs()) * time.Millisecond,
	})
}

// CloseOffer implements the RPC.
func (o *offers) CloseOffer(ctx context.Context, req *ledgerv1.CloseOfferRequest) (*ledgerv1.CloseOfferResponse, error) {
	return &ledgerv1.CloseOfferResponse{}, o.ledger.reservations.CloseOffer(ctx, req.GetWait(), req.GetNumber())
}

// ListOfferNews implements the RPC. Its cursor is the time of the last answer, a space, and the feed's cursor.
func (o *offers) ListOfferNews(ctx context.Context, req *ledgerv1.ListOfferNewsRequest) (*ledgerv1.ListOfferNewsResponse, error) {
	lastTime, cursor, _ := strings.Cut(req.GetCursor(), " ")
	page, err := o.ledger.feed.Since(ctx, cursor)
	if err != nil {
		return nil, err
	}
	news := &ledgerv1.ListOfferNewsResponse{Cursor: strconv.FormatInt(page.Now, 10) + " " + page.Cursor}
	since, err := strconv.ParseInt(lastTime, 10, 64)
	news.StartAfresh = page.Reset || err != nil
	if !news.GetStartAfresh() {
		if news.Freed, err = o.freed(ctx, page, since); err != nil {
			return nil, err
		}
	}
	news.Offers, err = o.ledger.store.OpenOffers(ctx)
	return news, err
}

// freed gives a page's changes that may have freed time, and the lapses since a time, which make no change.
func (o *offers) freed(ctx context.Context, page feed.Page, since int64) (freed []*ledgerv1.DiaryChange, err error) {
	lapses, err := o.ledger.store.Lapses(ctx, since, page.Now)
	for _, change := range append(page.Changes, lapses...) {
		if !change.OnlyTakes {
			freed = append(freed, &ledgerv1.DiaryChange{Business: change.Business, Start: change.Start, End: change.End})
		}
	}
	return freed, err
}

// ListPassedTimes implements the RPC.
func (o *offers) ListPassedTimes(ctx context.Context, req *ledgerv1.ListPassedTimesRequest) (*ledgerv1.ListPassedTimesResponse, error) {
	byBusiness, err := o.ledger.store.Passes(ctx, req.GetBusinesses())
	response := &ledgerv1.ListPassedTimesResponse{}
	for business, passes := range byBusiness {
		for _, pass := range passes {
			passed := &ledgerv1.PassedTime{Wait: pass.Wait, Business: business, Start: pass.Start, End: pass.End}
			if pass.IsCounted && passes.IsSpent(pass.Span) {
				passed.Wait = ""
			}
			response.Times = append(response.Times, passed)
		}
	}
	return response, err
}
