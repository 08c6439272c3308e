package waiting

import (
	"context"
	"math"
	"net/url"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/ids"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

const (
	// linkLifetime is how long an unproven wait lasts.
	linkLifetime = 24 * time.Hour
	// resendAfter is how long a repeated call mails no other link.
	resendAfter = time.Minute
	// startTimeout bounds the start of a wait whose caller has left.
	startTimeout = 10 * time.Second
	// brokerTimeout is how long the broker has to show that it can be reached.
	brokerTimeout = time.Second
)

// startOnce gives equal requests that overlap one answer, so that a double tap needs only one of the client's waits.
func (s *Server) startOnce(ctx context.Context, req *waitingv1.WaitRequest) (*store.Wait, error) {
	started, err, _ := s.starting.Do(req.String(), func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), startTimeout) // the first tap's caller may leave
		defer cancel()
		return s.start(ctx, req)
	})
	return started.(*store.Wait), err
}

// start answers a repeat first. Otherwise it checks the intent, proves the contact, pays and stores, in that
// order: nobody is texted for a wait that must fail, and a code's round trip costs no wait.
func (s *Server) start(ctx context.Context, req *waitingv1.WaitRequest) (*store.Wait, error) {
	earlier, err := s.ofSession(ctx, req.GetSession())
	if err != nil {
		return nil, err
	}
	w, err := s.draft(ctx, req)
	if err != nil {
		return nil, err
	}
	if repeated := w.RepeatAmong(earlier, time.Now()); repeated != nil {
		return repeated, s.repeat(ctx, repeated, w.Contact)
	}
	end, err := s.checkIntent(w)
	if err != nil {
		return nil, err
	}
	if err := s.checkBroker(ctx); err != nil {
		return nil, err
	}
	if err := s.Quotas.Check(ctx, budget.Waits); err != nil {
		return nil, err
	}
	proven, err := s.Waiters.ProveWaiter(ctx, &ledgerv1.ProveWaiterRequest{
		Session: w.Session, Contact: w.Contact, Language: w.Conversation.GetLanguage(), Code: req.GetCode(), Proof: req.GetProof(),
	})
	if err != nil {
		return nil, err
	}
	now := time.Now()
	w.CreatedAt = now.UnixMilli()
	if proven.GetByPhone() {
		w.Channel, w.Status, w.ProvenAt, w.EndsAt = store.ByPhone, store.Waiting, w.CreatedAt, end.UnixMilli()
	} else {
		w.Channel, w.Status, w.EndsAt = store.ByEmail, store.Unproven, min(end.UnixMilli(), now.Add(linkLifetime).UnixMilli())
	}
	return s.add(ctx, w)
}

// draft makes a wait of a request's contact and its session's complete intent.
func (s *Server) draft(ctx context.Context, req *waitingv1.WaitRequest) (*store.Wait, error) {
	customer, err := contact.Clean(req.GetContact())
	if err != nil {
		return nil, apierror.FromFault(err)
	}
	if customer.GetEmail() != "" {
		customer.Email = new(strings.ToLower(customer.GetEmail()))
	}
	session, err := s.Sessions.Get(ctx, &sessionv1.GetRequest{Session: req.GetSession(), MustBeComplete: true})
	if err != nil {
		return nil, err
	}
	return &store.Wait{
		ID: ids.New(), Secret: ids.New(), EmailKey: ids.New(),
		Session: req.GetSession(), Conversation: lasting(session.GetConversation()), Contact: customer,
	}, nil
}

// lasting copies a conversation without what concerns only its latest message. It keeps the person's
// position to a hundredth of a degree, about a kilometre, and not at all where the business is settled.
func lasting(conversation *marketv1.Conversation) *marketv1.Conversation {
	kept := proto.CloneOf(conversation)
	kept.Request, kept.Notice, kept.Unread, kept.LastBid = "", "", nil, nil
	if kept.GetIntent().GetBusiness() != "" {
		kept.Intent.Near = nil
	}
	if near := kept.GetIntent().GetNear(); near != nil {
		near.Lat, near.Lon = new(math.Round(near.GetLat()*100)/100), new(math.Round(near.GetLon()*100)/100)
	}
	return kept
}

// checkIntent refuses a wait that could never be answered. It returns the end of the last day.
func (s *Server) checkIntent(w *store.Wait) (end time.Time, err error) {
	if id := w.Intent().GetBusiness(); id != "" {
		business := s.Market.Current().Listed(id)
		if business == nil {
			return end, apierror.UnknownBusiness
		}
		if business.Agent != nil {
			return end, apierror.NotSupported.Withf("This business keeps its own diary, so the hub cannot see a time come free. Contact the business, or wait for any business.")
		}
	}
	end, err = s.endOfLastDay(w)
	if err == nil && !end.After(time.Now()) {
		return end, apierror.InvalidInput.Withf("The last wanted day, %s, has passed. Ask the person for another day.", w.LastDay())
	}
	return end, err
}

// endOfLastDay is on the clock of the wait's town.
func (s *Server) endOfLastDay(w *store.Wait) (time.Time, error) {
	zone, err := market.Zone(market.DefaultTimezone)
	if err != nil {
		return time.Time{}, err
	}
	if town := s.Market.Current().Town(w.Intent().GetTown()); town != nil {
		zone = town.Zone
	}
	day, err := time.ParseInLocation(time.DateOnly, w.LastDay(), zone)
	return day.AddDate(0, 0, 1), err
}

// add pays for a wait and stores it. The caller gets its token back unless a new wait stands.
func (s *Server) add(ctx context.Context, w *store.Wait) (*store.Wait, error) {
	refund, err := s.Quotas.Spend(ctx, budget.Waits, nil)
	if err != nil {
		return nil, err
	}
	stored, err := s.Store.Add(ctx, w, s.Market.Current())
	if err != nil || stored.ID != w.ID { // refused, or another replica has taken the same request
		refund()
		return stored, err
	}
	if err := s.mailLink(ctx, w); err != nil {
		refund()
		_ = s.Store.Delete(context.WithoutCancel(ctx), w.ID) // if this fails too, the wait lapses unproven
		return nil, err
	}
	s.events.Add(ctx, eventStarted, 1)
	return w, nil
}

// repeat saves a corrected name, or whichever of phone and email is not the recipient. It mails a lost link again.
func (s *Server) repeat(ctx context.Context, w *store.Wait, customer *marketv1.Contact) error {
	if !proto.Equal(w.Contact, customer) {
		if err := s.Store.Correct(ctx, w.ID, customer); err != nil {
			return err
		}
	}
	return s.mailLink(ctx, w)
}

// mailLink mails an unproven wait's link, unless that has just been done.
func (s *Server) mailLink(ctx context.Context, w *store.Wait) error {
	if w.Status != store.Unproven {
		return nil
	}
	isDue, err := s.Store.ClaimMailing(ctx, w.ID, resendAfter)
	if err != nil || !isDue {
		return err
	}
	_, err = s.Waiters.MailWaitLink(ctx, &ledgerv1.MailWaitLinkRequest{
		Email: w.Recipient(), Language: w.Conversation.GetLanguage(), ExpiresAt: w.EndsAt,
		Path: w.Page() + "?" + url.Values{"key": {w.EmailKey}}.Encode(),
	})
	return err
}

// checkBroker refuses waits while this service cannot reach a broker, as when a network policy is in the way. None would be made an offer.
func (s *Server) checkBroker(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, brokerTimeout)
	defer cancel()
	if _, err := s.Broker.Match(ctx, &brokerv1.MatchRequest{}); err != nil {
		return apierror.Unavailable
	}
	return nil
}
