package desk_test

import (
	"errors"
	"sync"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	"github.com/intenthub/intenthub/services/desk"
)

func open(t *testing.T, db *database.DB) *desk.Server {
	server, err := desk.New(t.Context(), desk.Config{DB: db})
	testbed.Must(t, err)
	return server
}

func TestDesk(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"SeenCountsOneName": func(t *testing.T, db *database.DB) {
			server, seen := open(t, db), []int64{}
			for _, name := range []string{"a\x00", "b", "a\x00"} {
				answer, err := server.Hello(t.Context(), &deskv1.HelloRequest{Agent: name})
				testbed.Must(t, err)
				seen = append(seen, answer.GetSeen())
			}
			list, err := server.ListGuestbook(t.Context(), &deskv1.ListGuestbookRequest{Limit: 2})
			testbed.Must(t, err)
			testbed.Same(t, "guestbook", []any{seen, len(list.GetEntries()), list.GetEntries()[1].GetAgent()}, []any{[]int64{1, 1, 2}, 2, "b"})
		},
		"AKeyWorksUntilItIsRevoked": func(t *testing.T, db *database.DB) {
			server := open(t, db)
			made, madeErr := server.RegisterAgent(t.Context(), &deskv1.RegisterAgentRequest{Name: "a"})
			_, checkErr := server.CheckKey(t.Context(), &deskv1.CheckKeyRequest{Key: made.GetKey()})
			_, err := server.SetKeyStanding(t.Context(), &deskv1.SetKeyStandingRequest{Id: made.GetId(), Standing: deskv1.KeyStanding_KEY_STANDING_REVOKED})
			testbed.Must(t, errors.Join(madeErr, checkErr, err))
			for _, key := range []string{made.GetKey(), made.GetId()} {
				_, err = server.CheckKey(t.Context(), &deskv1.CheckKeyRequest{Key: key})
				testbed.Fails(t, err, apierror.KeyRequired)
			}
		},
		"ReplicasAgreeOnAnInquirysReference": func(t *testing.T, db *database.DB) {
			answers := make([]*deskv1.SubmitInquiryResponse, 6)
			var replicas sync.WaitGroup
			for i := range answers {
				server := open(t, db)
				replicas.Go(func() {
					answers[i], _ = server.SubmitInquiry(t.Context(), &deskv1.SubmitInquiryRequest{Name: "a", Goal: "b"})
				})
			}
			replicas.Wait()
			mail, err := database.All(t.Context(), db, database.Column[string], `SELECT topic FROM desk_outbox`)
			testbed.Must(t, err)
			for _, answer := range answers {
				testbed.Same(t, "mail", mail, []string{answer.GetReference()})
			}
		},
	})
}
