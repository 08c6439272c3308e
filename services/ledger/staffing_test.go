package ledger

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	"github.com/intenthub/intenthub/services/ledger/calendarsync"
)

func (f *fixture) removeOla() {
	f.edit(func(salon *directoryv1.Business) { salon.Staff = salon.GetStaff()[1:] })
}

func (f *fixture) giveOlaTheDayOff() {
	f.edit(func(salon *directoryv1.Business) { salon.Staff[0].Closed = []string{dateOf(ten)} })
}

// giveOlaAnOutsideEvent serves her a calendar with an hour's event at ten, and waits until it has been read.
func (f *fixture) giveOlaAnOutsideEvent() {
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		start := time.Unix(ten, 0).UTC().Format("20060102T150405Z")
		_, _ = fmt.Fprintf(w, "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTART:%s\r\nDURATION:PT1H\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n", start)
	}))
	defer host.Close()
	f.edit(func(salon *directoryv1.Business) { salon.Staff[0].Calendar = host.URL })
	client := safehttp.New([]netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")})
	calendars, err := calendarsync.New(f.t.Context(), f.db, f.feed, f.placer.Market, client, time.Hour)
	testbed.Must(f.t, err)
	ctx, stop := context.WithCancel(f.t.Context())
	var polling sync.WaitGroup
	defer polling.Wait()
	defer stop()
	polling.Go(func() { _ = calendars.Run(ctx) })
	testbed.Eventually(f.t, "the calendar is read", func() bool { return !slices.Contains(f.takenAt(ten+hour), "ola") })
}

func TestWhoeverIsFreeSkips(t *testing.T) {
	t.Parallel()
	after := func(absence func(*fixture)) func(*testing.T, *fixture) {
		return func(t *testing.T, f *fixture) {
			absence(f)
			entry, err := f.enter("", ten, "")
			testbed.Must(t, err)
			testbed.Same(t, "staff", entry.GetVisit().GetStaff(), "ewa")
			testbed.Fails(t, errorOf(f.enter("", ten, "")), apierror.SlotTaken)
			testbed.Must(t, errorOf(f.enter("ola", ten, ""))) // the owner may still name her
		}
	}
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"ADayOff":        after((*fixture).giveOlaTheDayOff),
		"AnOutsideEvent": after((*fixture).giveOlaAnOutsideEvent),
	})
}

func TestAConfirmNeedsItsPersonOrAColleague(t *testing.T) {
	t.Parallel()
	cases := map[string]func(*testing.T, *fixture){}
	for name, absence := range map[string]func(*fixture){
		"Removed": (*fixture).removeOla, "DayOff": (*fixture).giveOlaTheDayOff, "OutsideEvent": (*fixture).giveOlaAnOutsideEvent,
	} {
		cases[name+"AndEwaIsFree"] = func(t *testing.T, f *fixture) {
			held := f.hold(ten)
			absence(f)
			confirmed, err := f.confirm(held)
			testbed.Must(t, err)
			testbed.Same(t, "staff", []string{held.GetBid().GetStaff(), confirmed.GetBid().GetStaff()}, []string{"ola", "ewa"})
			testbed.Fails(t, f.block("ewa", ten), apierror.SlotTaken)
		}
		cases[name+"AndEwaIsBusy"] = func(t *testing.T, f *fixture) {
			held := f.hold(ten)
			testbed.Must(t, f.block("ewa", ten))
			absence(f)
			testbed.Fails(t, errorOf(f.confirm(held)), apierror.SlotTaken)
			testbed.Same(t, "messages", f.messages(), 0)
		}
	}
	onEachLedger(t, cases)
}

func TestARemovedPerson(t *testing.T) {
	t.Parallel()
	withIza := func(salon *directoryv1.Business) { salon.Staff = append(salon.Staff, &directoryv1.Staff{Id: "iza"}) }
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"LeavesABlockThatClosesNothing": func(t *testing.T, f *fixture) {
			testbed.Must(t, f.block("ola", ten))
			f.removeOla()
			testbed.Same(t, "staff", f.book(ten).GetBid().GetStaff(), "ewa")
		},
		"LeavesAVisitThatTakesOneColleague": func(t *testing.T, f *fixture) {
			f.edit(withIza)
			f.book(ten)
			f.removeOla()
			f.book(ten)
			testbed.Fails(t, errorOf(f.tryHold(ten)), apierror.SlotTaken)
			testbed.Must(t, errors.Join(errorOf(f.tryHold(ten+hour)), errorOf(f.tryHold(ten+hour))))
		},
		"LeavesVisitsInARowThatTakeOneColleague": func(t *testing.T, f *fixture) {
			f.edit(withIza)
			f.book(ten)
			f.book(ten + hour)
			f.removeOla()
			f.book(ten + hour/2)
			testbed.Fails(t, errorOf(f.tryHold(ten+hour/2)), apierror.SlotTaken)
		},
	})
}
