package board

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// fakeLedger lists a page for each of some visits, and fails every other call.
type fakeLedger struct {
	grpc.ClientConnInterface

	visits []*marketv1.Bid
}

func (l fakeLedger) Invoke(_ context.Context, _ string, req, reply any, _ ...grpc.CallOption) error {
	listed, isListing := reply.(*ledgerv1.ListEntriesResponse)
	if !isListing {
		return apierror.Unavailable
	}
	page := req.(*ledgerv1.ListEntriesRequest).GetAfter().GetStart()
	hold := &ledgerv1.Hold{Id: strconv.FormatInt(page, 10), Status: ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED}
	listed.Entries = []*ledgerv1.Entry{{Hold: hold, Visit: l.visits[page]}}
	if int(page)+1 < len(l.visits) {
		listed.Next = &ledgerv1.EntryPosition{Start: page + 1}
	}
	return nil
}

func at(clock string) string { return "2027-03-08T" + clock + ":00Z" }

// boardOf is 8 March at a business whose only person is Kasia.
func boardOf(t *testing.T, agent *market.Endpoint, visits ...*marketv1.Bid) *board {
	t.Helper()
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/panel?date=2027-03-08", nil)
	testbed.Must(t, r.ParseForm())
	kasia := &schedule.Person{ID: "kasia", Name: "Kasia", Weeks: []*schedule.Week{{}}}
	listing := &market.Business{Agent: agent, Schedule: schedule.Schedule{Zone: time.UTC, Staff: []*schedule.Person{kasia}}}
	c := &request{Exchange: &owner.Exchange{Request: &owner.Request{Listing: listing}, R: r}, ledger: owner.NewLedger(fakeLedger{visits: visits})}
	b, err := c.board()
	testbed.Must(t, err)
	return b
}

func TestEachItemIsInItsPersonsColumnEvenIfTheyHaveLeft(t *testing.T) {
	t.Parallel()
	b := boardOf(t, nil, &marketv1.Bid{Start: at("10:00"), End: at("12:30"), Items: []*marketv1.Item{
		{Staff: "kasia", Start: at("10:00"), End: at("11:00")},
		{Staff: "ola", StaffName: "Ola", Start: at("11:00"), End: at("12:30")},
	}})
	kasia, ola := b.Columns[0], b.Columns[1]
	testbed.Same(t, "places", []place{kasia.Lanes[0][0].At, ola.Lanes[0][0].At}, []place{{600, 660}, {660, 750}})
	testbed.Same(t, "Ola's column", []string{ola.Title, ola.State}, []string{"Ola", "left"})
	testbed.Same(t, "the start by which her part is dragged", ola.Lanes[0][0].VisitMinute, 600)
	testbed.Same(t, "the failure to read unseen changes is shown", b.Unseen.Failed, true)
}

func TestAnOwnAgentsVisitsStandSideBySideAndALongListSaysWhereItStops(t *testing.T) {
	t.Parallel()
	visit := &marketv1.Bid{Start: at("10:00"), End: at("11:00")}
	b := boardOf(t, &market.Endpoint{}, visit, visit, visit, visit, visit, visit)
	testbed.Same(t, "columns and lanes", []int{len(b.Columns), len(b.Columns[0].Lanes)}, []int{1, 5})
	testbed.Same(t, "movable", b.Columns[0].Lanes[0][0].Item.Movable, "")
	testbed.Same(t, "cut", b.Warnings.Cut != nil, true)
}
