package site

import (
	"context"
	"net/http"
	"time"

	"github.com/intenthub/intenthub/gateway/web/page"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
)

const deskTimeout = 3 * time.Second

// day writes milliseconds since the epoch as a date in UTC.
func day(milliseconds int64) string { return time.UnixMilli(milliseconds).UTC().Format(time.DateOnly) }

func (s *Site) findGuestbook(r *http.Request) (*article, error) {
	ctx, cancel := context.WithTimeout(r.Context(), deskTimeout)
	defer cancel()
	book, err := s.config.Desk.ListGuestbook(ctx, &deskv1.ListGuestbookRequest{})
	if err != nil {
		return nil, err
	}
	language := page.Language(r)
	title, err := s.set.Word(language, "shell.guestbook")
	if err != nil {
		return nil, err
	}
	return s.compose(heading{Path: guestbookPath, Title: title, Language: language}, "guestbook.md", book.GetEntries())
}
