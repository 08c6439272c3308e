// Package waiters proves the contact of someone who wants to wait for a time.
package waiters

import (
	"context"
	"embed"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/translate"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/notify"
	"github.com/intenthub/intenthub/services/ledger/reservations"
)

//go:embed migrations words
var files embed.FS

// Config is what the service works with.
type Config struct {
	DB *database.DB
	// Notifier gives the senders and the origin.
	Notifier *notify.Notifier
	// Reservations has the rule by which a confirm proves a phone.
	Reservations *reservations.Service
}

// Server is the WaiterService.
type Server struct {
	ledgerv1.UnimplementedWaiterServiceServer
	Config

	words  *translate.Catalog
	outbox *outbox.Box
}

// New migrates the outbox of mailed links and returns the service.
func New(ctx context.Context, config Config) (*Server, error) {
	s := &Server{Config: config, words: translate.MustLoad(files)}
	s.outbox = outbox.New(config.DB, "waiters", map[string]outbox.Channel{linkChannel: config.Notifier.Mail.Channel(s.writeLetter)})
	return s, config.DB.Migrate(ctx, "waiters", files)
}

// Outbox holds the links that are yet to be mailed. Its owner must run it.
func (s *Server) Outbox() *outbox.Box { return s.outbox }

// Every message to a waiter has a link, so there is no channel without an origin.
func (s *Server) texts() bool { return s.Notifier.Origin != "" && s.Notifier.SMS != nil }
func (s *Server) mails() bool { return s.Notifier.Origin != "" && s.Notifier.Mail != nil }

// GetChannels implements the RPC.
func (s *Server) GetChannels(context.Context, *ledgerv1.GetChannelsRequest) (*ledgerv1.GetChannelsResponse, error) {
	return &ledgerv1.GetChannelsResponse{Texts: s.texts(), Mails: s.mails()}, nil
}

// ProveWaiter implements the RPC.
func (s *Server) ProveWaiter(ctx context.Context, req *ledgerv1.ProveWaiterRequest) (*ledgerv1.ProveWaiterResponse, error) {
	phone := req.GetContact().GetPhone()
	isTextable := s.texts() && s.Reservations.Prover.CanText(phone)
	if isTextable {
		evidence := reservations.Evidence{Code: req.GetCode(), Token: req.GetProof()}
		trust, err := s.Reservations.TrustIn(ctx, req.GetSession(), req.GetLanguage(), phone, evidence)
		if err != nil {
			return nil, err
		}
		if trust != booking.Stranger {
			return &ledgerv1.ProveWaiterResponse{ByPhone: true}, nil
		}
	}
	switch {
	case s.mails() && req.GetContact().GetEmail() != "":
		return &ledgerv1.ProveWaiterResponse{}, nil
	case isTextable:
		return nil, apierror.Unavailable.Withf("The code could not be texted. Try again shortly.")
	case s.mails():
		return nil, apierror.InvalidField("contact.email", "is needed, because the hub cannot text this phone when a time comes free")
	case s.texts():
		return nil, apierror.NotSupported.Withf("The hub cannot text this phone when a time comes free, and sends no mail. Give a mobile number.")
	}
	return nil, apierror.NotSupported.Withf("This hub sends no texts or mail with links, so it could not tell anyone of a free time.")
}

// GetLatestOffer implements the RPC.
func (s *Server) GetLatestOffer(ctx context.Context, req *ledgerv1.GetLatestOfferRequest) (*ledgerv1.GetLatestOfferResponse, error) {
	number, b, err := s.Reservations.Store.LatestOffer(ctx, req.GetWait())
	if b == nil {
		return &ledgerv1.GetLatestOfferResponse{}, err
	}
	hold := b.Proto()
	hold.Offer, hold.Path = b.Bid, b.Path()
	return &ledgerv1.GetLatestOfferResponse{Number: number, Hold: hold}, nil
}
