package directory

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestASumOfRatings(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"NeitherHindersNorFollowsEditsAndImports": func(t *testing.T, db *database.DB) {
			f, ctx := start(t, db), t.Context()
			owners, copied := f.Owners(budget.Quotas{}, Mailing{}), replica.New(f.client)
			f.mustImport(t, salon("a"))
			exported := f.exported(t)
			opened, err := owners.GetBusiness(ctx, &directoryv1.GetBusinessRequest{Business: "a"})
			testbed.Must(t, err)
			setSum := func(count, stars int32, version int64) {
				_, err := owners.SetRatingSum(ctx, &directoryv1.SetRatingSumRequest{Business: "a", Sum: &directoryv1.RatingSum{Count: count, Stars: stars}, Version: version})
				testbed.Must(t, err)
			}
			wantRating := func(when string) {
				testbed.Must(t, copied.Refresh(ctx))
				testbed.Same(t, when, copied.Current().Business("a").Rating.Score(), market.NewRating(4, 18).Score())
			}
			isStale := func() bool {
				saved, err := owners.UpdateBusiness(ctx, &directoryv1.UpdateBusinessRequest{Business: opened.GetBusiness(), Revision: opened.GetRevision()})
				testbed.Must(t, err)
				return len(saved.GetFaults()) > 0
			}

			testbed.Must(t, copied.Refresh(ctx))
			setSum(3, 15, 1)
			setSum(4, 18, 2)
			setSum(3, 15, 1)
			wantRating("after a late repeat")
			wantEqual(t, exported, f.exported(t))

			testbed.Same(t, "a form from before the ratings is stale", isStale(), false)
			testbed.Same(t, "a form from before an edit is stale", isStale(), true)
			renamed := salon("a")
			renamed.Name = "Inny salon"
			f.mustImport(t, renamed)
			wantRating("after an edit and an import")
		},
	})
}
