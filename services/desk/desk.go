// Package desk keeps the guestbook, agents' keys, and inquiries to the operator.
package desk

import (
	"context"
	"embed"

	"golang.org/x/sync/singleflight"

	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
)

//go:embed migrations
var migrations embed.FS

// Config is what a desk works with.
type Config struct {
	DB     *database.DB
	Quotas budget.Quotas
	// Inquiries wait in the outbox unless there is both a Mail and an Operator's address.
	Mail     *mail.Sender
	Operator string
}

// Server is the desk service.
type Server struct {
	deskv1.UnimplementedDeskServiceServer

	config     Config
	outbox     *outbox.Box
	submitting singleflight.Group
}

// New migrates the desk's tables and returns the service.
func New(ctx context.Context, config Config) (*Server, error) {
	s := &Server{config: config}
	channels := map[string]outbox.Channel{inquiryChannel: {}}
	if config.Operator != "" {
		channels[inquiryChannel] = config.Mail.Channel(s.writeLetter)
	}
	s.outbox = outbox.New(config.DB, "desk", channels)
	return s, config.DB.Migrate(ctx, "desk", migrations)
}

// Outbox holds the desk's mail. Its owner must run it.
func (s *Server) Outbox() *outbox.Box { return s.outbox }
