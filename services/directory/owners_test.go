package directory_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	"github.com/intenthub/intenthub/services/directory"
)

// joined returns a directory that a business has joined.
func joined(t *testing.T, db *database.DB) (*directory.Owners, *directoryv1.DecideResponse) {
	t.Helper()
	lex, err := lexicon.Load()
	testbed.Must(t, err)
	server, err := directory.New(t.Context(), db, lex, func(context.Context) error { return nil })
	testbed.Must(t, err)
	owners := server.Owners(budget.Quotas{}, directory.Mailing{})
	applied, applyErr := owners.Apply(t.Context(), &directoryv1.ApplyRequest{Application: &directoryv1.Application{
		OwnerName: "Ola", OwnerPhone: "500100200", Business: &directoryv1.Business{
			Id: "chosen", Name: "Żółty Salon!", Town: "Łódź", Email: "ola@example.com", Hours: &directoryv1.Hours{Mon: []string{"09:00-17:00"}},
			Services: []*directoryv1.Service{{Id: "cut", Name: "Cięcie", Trade: "hairdresser", DurationMin: new(int32(30)), Price: "50"}},
		},
	}})
	waiting, err := owners.ListApplications(t.Context(), &directoryv1.ListApplicationsRequest{})
	testbed.Must(t, errors.Join(applyErr, err))
	testbed.Same(t, "faults", applied.GetFaults(), nil)
	decision := &directoryv1.DecideRequest{Application: waiting.GetApplications()[0].GetId(), Approve: true}
	approved, err := owners.Decide(t.Context(), decision)
	testbed.Must(t, err)
	_, err = owners.Decide(t.Context(), decision)
	testbed.Fails(t, err, apierror.NotFound)
	testbed.Same(t, "id", approved.GetBusiness()[:len("zolty-salon-")], "zolty-salon-")
	return owners, approved
}

func TestOwners(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"RevokingEndsEveryLinkAndTheFeed": func(t *testing.T, db *database.DB) {
			owners, approved := joined(t, db)
			ctx, id := t.Context(), approved.GetBusiness()
			invited, inviteErr := owners.Invite(ctx, &directoryv1.InviteRequest{Business: id})
			_, feedErr := owners.SetFeed(ctx, &directoryv1.SetFeedRequest{Business: id, Enabled: true})
			stored, getErr := owners.GetBusiness(ctx, &directoryv1.GetBusinessRequest{Business: id})
			access, accessErr := owners.CheckAccess(ctx, &directoryv1.CheckAccessRequest{Token: invited.GetToken()})
			feed, checkErr := owners.CheckFeed(ctx, &directoryv1.CheckFeedRequest{Token: stored.GetFeed()})
			_, err := owners.Revoke(ctx, &directoryv1.RevokeRequest{Business: id})
			testbed.Must(t, errors.Join(inviteErr, feedErr, getErr, accessErr, checkErr, err))
			testbed.Same(t, "businesses", []string{access.GetBusiness(), feed.GetBusiness()}, []string{id, id})
			for _, token := range []string{invited.GetToken(), approved.GetToken(), stored.GetFeed(), "\x00"} {
				_, err = owners.CheckAccess(ctx, &directoryv1.CheckAccessRequest{Token: token})
				testbed.Fails(t, err, apierror.Unauthenticated)
				_, err = owners.CheckFeed(ctx, &directoryv1.CheckFeedRequest{Token: token})
				testbed.Fails(t, err, apierror.NotFound)
			}
		},
		"OnlyTheExpectedFeedIsReplaced": func(t *testing.T, db *database.DB) {
			owners, approved := joined(t, db)
			var copies sync.WaitGroup
			var changes atomic.Int32
			for range 8 {
				copies.Go(func() {
					set, err := owners.SetFeed(t.Context(), &directoryv1.SetFeedRequest{Business: approved.GetBusiness(), Enabled: true, Expected: new("")})
					if err == nil && !set.GetStale() {
						changes.Add(1)
					}
				})
			}
			copies.Wait()
			testbed.Same(t, "changes", changes.Load(), 1)
		},
		"AStaleEditIsAFault": func(t *testing.T, db *database.DB) {
			owners, approved := joined(t, db)
			stored, err := owners.GetBusiness(t.Context(), &directoryv1.GetBusinessRequest{Business: approved.GetBusiness()})
			testbed.Must(t, err)
			for faults := range 2 {
				edited, err := owners.UpdateBusiness(t.Context(), &directoryv1.UpdateBusinessRequest{Business: stored.GetBusiness(), Revision: stored.GetRevision()})
				testbed.Must(t, err)
				testbed.Same(t, "faults", len(edited.GetFaults()), faults)
			}
		},
		"TalliesAddUp": func(t *testing.T, db *database.DB) {
			owners, _ := joined(t, db)
			for _, business := range []string{"a", "a", "b"} {
				_, err := owners.AddTallies(t.Context(), &directoryv1.AddTalliesRequest{Tallies: map[string]*directoryv1.Tally{business: {Outcomes: map[string]int64{"bid": 2}}}})
				testbed.Must(t, err)
			}
			got, err := owners.GetTally(t.Context(), &directoryv1.GetTallyRequest{Business: "a", Days: 30})
			testbed.Must(t, err)
			testbed.Same(t, "tally", got.GetTally().GetOutcomes(), map[string]int64{"bid": 4})
		},
	})
}
