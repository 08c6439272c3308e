package market_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestSelectKeepsTheOrderAndNeedsThePersonForOnlyOneService(t *testing.T) {
	t.Parallel()
	services, staff, err := salon(t).Select([]string{"gloss", "colour", "cut"}, "ola")
	testbed.Must(t, err)
	testbed.Same(t, "the selection", []string{idsOf(services), staff.ID}, []string{"gloss colour cut", "ola"})
}

func TestSelectSaysWhatCannotBeAskedFor(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		services, staff string
		want            market.SelectionError
	}{
		{"cut perm", "", market.SelectionError{UnknownService: true, Problem: `"salon" has no service with the id "perm"`}},
		{"gloss", "", market.SelectionError{Problem: `"gloss" is an add-on, which is sold only with another service`}},
		{"cut", "jan", market.SelectionError{OfStaff: true, Problem: `"salon" has nobody with the id "jan"`}},
		{"colour", "ola", market.SelectionError{OfStaff: true, Problem: `"ola" does not do colour`}},
	} {
		_, _, err := salon(t).Select(strings.Fields(c.services), c.staff)
		got, _ := errors.AsType[*market.SelectionError](err)
		testbed.Same(t, c.services+" with "+c.staff, got, &c.want)
	}
}
