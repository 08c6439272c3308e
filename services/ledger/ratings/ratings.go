// Package ratings keeps what customers thought of visits that they really had.
//
// Each change is made under its business's lock, together with the business's sum and a
// message that takes the sum to the directory, and so to every copy of the market.
package ratings

import (
	"context"
	"embed"

	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/translate"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/proof"
	"github.com/intenthub/intenthub/services/ledger/store"
)

//go:embed migrations words
var files embed.FS

// Config is what the service works with.
type Config struct {
	DB        *database.DB
	Store     *store.Store
	Market    *replica.Replica
	Directory directoryv1.OwnerServiceClient
	// Phones proves phones, and verifies the tokens of customers' devices.
	Phones *proof.Prover
	// Mail may be nil. No email can then be proven.
	Mail *mail.Sender
	// Secret and Quotas are for the codes that prove an email.
	Secret string
	Quotas budget.Quotas
}

// Server is the RatingService.
type Server struct {
	ledgerv1.UnimplementedRatingServiceServer
	Config

	// Outbox must deliver [Channel]. Set it before serving.
	Outbox *outbox.Box

	emails *proof.Prover
}

// New migrates the tables of ratings and returns the service.
func New(ctx context.Context, config Config) (*Server, error) {
	words, err := translate.Load(files)
	if err != nil {
		return nil, err
	}
	emails, err := proof.New(ctx, config.DB, config.Secret, codeMailer{config.Mail, words}, config.Quotas)
	if err != nil {
		return nil, err
	}
	return &Server{Config: config, emails: emails}, config.DB.Migrate(ctx, "ratings", files)
}
