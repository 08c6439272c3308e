package ledger

import (
	"context"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// busy is the taken time of businesses: their holds, and their people's outside calendars.
func (s *Server) busy(ctx context.Context, req *ledgerv1.ListBusyRequest) (map[string]*ledgerv1.Busy, error) {
	busy, err := s.store.busy(ctx, req)
	if err != nil {
		return nil, err
	}
	outside, err := s.outside.Busy(ctx, req.GetBusinesses(), schedule.Span{Start: req.GetFrom(), End: req.GetTo()})
	for business, claims := range outside {
		busy[business] = &ledgerv1.Busy{Claims: slices.Concat(busy[business].GetClaims(), claims)}
	}
	return busy, err
}

// busy returns the live claims on the businesses that overlap the period, and marks
// those that are the session's own and unconfirmed.
func (s store) busy(ctx context.Context, req *ledgerv1.ListBusyRequest) (map[string]*ledgerv1.Busy, error) {
	span := schedule.Span{Start: req.GetFrom(), End: req.GetTo()}
	diaries, now, err := s.diaries.get(req.GetBusinesses(), span, func(businesses []string, span schedule.Span) (map[string]*diary, int64, error) {
		return s.readDiaries(ctx, businesses, span)
	})
	busy := make(map[string]*ledgerv1.Busy, len(diaries)/2)
	for i, d := range diaries {
		if taken := d.taken(req, span, now); len(taken.GetClaims()) > 0 {
			busy[req.GetBusinesses()[i]] = taken
		}
	}
	return busy, err
}

func (d *diary) taken(req *ledgerv1.ListBusyRequest, span schedule.Span, now int64) *ledgerv1.Busy {
	if len(d.lines) == 0 || d.booked != nil && d.span == span && req.GetMoving() == "" {
		return d.booked
	}
	taken := &ledgerv1.Busy{}
	for _, l := range d.lines {
		switch claim := l.claim; {
		case claim.GetEnd() <= span.Start || claim.GetStart() >= span.End || l.id == req.GetMoving() || l.expiresAt != 0 && l.expiresAt <= now:
		case l.expiresAt != 0 && l.session == req.GetSession():
			taken.Claims = append(taken.Claims, &ledgerv1.Claim{Staff: claim.GetStaff(), Start: claim.GetStart(), End: claim.GetEnd(), OwnService: l.service})
		default:
			taken.Claims = append(taken.Claims, claim)
		}
	}
	return taken
}

// readDiaries leaves out the businesses that have nothing. It also returns the database's time, if any has something.
func (s store) readDiaries(ctx context.Context, businesses []string, span schedule.Span) (diaries map[string]*diary, now int64, err error) {
	diaries = map[string]*diary{}
	err = s.db.Query(ctx, func(row database.Row) error {
		var business string
		l := line{claim: &ledgerv1.Claim{}}
		err := row.Scan(&business, &l.id, &l.claim.Staff, &l.claim.Start, &l.claim.End, &l.session, &l.service, &l.expiresAt, &now)
		d := diaries[business]
		if d == nil {
			d = &diary{span: span, booked: &ledgerv1.Busy{}}
			diaries[business] = d
		}
		if d.lines = append(d.lines, l); l.expiresAt != 0 {
			d.booked = nil
		} else if d.booked != nil {
			d.booked.Claims = append(d.booked.Claims, l.claim)
		}
		return err
	}, `SELECT business, id, staff, starts_at, busy_until, session, service, CASE WHEN status = 'held' THEN expires_at ELSE 0 END, now_ms()
		FROM holds WHERE `+s.db.In("business", "$1")+overlapping, s.db.List(businesses), span.Start, span.End, span.Start-longestClaim)
	return diaries, now, err
}
