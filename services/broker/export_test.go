package broker

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/tally"
)

// Tally is where the server notes its rounds.
func (s *Server) Tally() *tally.Reporter { return s.tally }

// TimeRound runs a session's round, and times it apart from the noting of its verdicts.
func (s *Server) TimeRound(ctx context.Context, session string) (bidding, noting time.Duration, err error) {
	began := time.Now()
	r, err := s.begin(ctx, session, "")
	if err != nil {
		return 0, 0, err
	}
	defer r.leaveAdmission()
	r.invite(r.candidates())
	err = r.collect(ctx)
	r.result()
	bidding = time.Since(began)
	r.noteVerdicts()
	return bidding, time.Since(began) - bidding, err
}
