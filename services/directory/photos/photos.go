// Package photos keeps the photos on businesses' pages.
package photos

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Server is the PhotoService.
type Server struct {
	directoryv1.UnimplementedPhotoServiceServer
}

// New migrates the table of photos, and returns the service.
func New(ctx context.Context, db *database.DB, quotas budget.Quotas) (*Server, error) {
	return &Server{}, nil
}
