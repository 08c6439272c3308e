package calendarsync

import (
	"cmp"
	"context"
	"errors"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/trouble"
)

// Troubles lists a business's calendars that cannot be read, or have events that are not understood.
func (c *Calendars) Troubles(ctx context.Context, business *market.Business) (troubles []*ledgerv1.Trouble, err error) {
	addresses := map[string]string{}
	for _, from := range sourcesOf(business) {
		addresses[from.staff] = hash(from.url)
	}
	if len(addresses) == 0 {
		return nil, nil
	}
	err = c.db.Query(ctx, func(row database.Row) error {
		var address, cause string
		state := &ledgerv1.CalendarState{}
		err := row.Scan(&state.Staff, &address, &state.ReadAt, &state.Problem, &cause, &state.UnclearEvents, &state.UnclearFrom)
		if address == addresses[state.GetStaff()] { // an earlier address does not count
			troubles = append(troubles, troubleOf(state, cause))
		}
		return err
	}, `SELECT staff, source, read_at, problem, cause, unclear_events, unclear_from FROM outside_calendars
		WHERE business = $1 AND (problem <> '' OR unclear_events > 0) ORDER BY staff`, business.ID)
	return troubles, err
}

func troubleOf(state *ledgerv1.CalendarState, cause string) *ledgerv1.Trouble {
	found := &ledgerv1.Trouble{Channel: trouble.Calendar, Staff: state.GetStaff()}
	if state.GetProblem() == "" {
		found.Cause, found.Count, found.Since = trouble.UnclearEvents, state.GetUnclearEvents(), state.GetUnclearFrom()
		return found
	}
	found.Cause, found.Since = cmp.Or(cause, trouble.Unreadable), state.GetReadAt()
	return found
}

// fetchCause is why a file could not be opened.
func fetchCause(failure error) string {
	if answer, ok := errors.AsType[*safehttp.StatusError](failure); ok {
		return trouble.OfStatus(answer.Status)
	}
	if errors.Is(failure, safehttp.ErrForbidden) {
		return trouble.ForbiddenAddress
	}
	return trouble.Unreachable
}
