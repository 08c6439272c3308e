package outbox_test

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	outboxv1 "github.com/intenthub/intenthub/proto/intenthub/outbox/v1"
)

// open uses the desk's table, since the package has none of its own.
func open(t *testing.T, db *database.DB, deliver func(context.Context, *outbox.Message) error, messages ...outbox.Message) *outbox.Box {
	t.Helper()
	testbed.Must(t, db.Migrate(t.Context(), "desk", os.DirFS("../../../services/desk")))
	box := outbox.New(db, "desk", map[string]outbox.Channel{"": {Deliver: deliver, LongestPause: 2 * time.Hour, GiveUp: 72 * time.Hour}})
	testbed.Must(t, db.Write(t.Context(), func(tx database.Tx) (err error) {
		for _, m := range messages {
			box.Add(tx, m)
		}
		return err
	}))
	return box
}

func run(t *testing.T, box *outbox.Box) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var worker sync.WaitGroup
	worker.Go(func() { _ = box.Run(ctx) })
	stop = func() { cancel(); worker.Wait() }
	t.Cleanup(stop)
	return stop
}

func TestOutbox(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"TwoWorkersDeliverEachTopicOnceAndInOrder": func(t *testing.T, db *database.DB) {
			var messages []outbox.Message
			want, got, left := map[string]string{}, map[string]string{}, sync.WaitGroup{}
			for n := range 100 {
				m := outbox.Message{Topic: fmt.Sprint(n % 20), Receiver: fmt.Sprint(n % 2), Payload: fmt.Append(nil, n, " ")}
				messages, want[m.Topic] = append(messages, m), want[m.Topic]+string(m.Payload)
			}
			left.Add(len(messages))
			var mu sync.Mutex
			deliver := func(_ context.Context, m *outbox.Message) error {
				mu.Lock()
				defer mu.Unlock()
				defer left.Done()
				got[m.Topic] += string(m.Payload)
				return nil
			}
			run(t, open(t, db, deliver))
			run(t, open(t, db, deliver, messages...))
			left.Wait()
			testbed.Same(t, "deliveries", got, want)
		},
		"ADeadReceiverDelaysNoOther": func(t *testing.T, db *database.DB) {
			var messages []outbox.Message
			for n := range 300 {
				messages = append(messages, outbox.Message{Topic: fmt.Sprint(n), Receiver: "dead"})
			}
			arrived := make(chan struct{})
			run(t, open(t, db, func(_ context.Context, m *outbox.Message) error {
				if m.Receiver == "alive" {
					close(arrived)
				}
				<-arrived
				return nil
			}, append(messages, outbox.Message{Receiver: "alive", Delay: time.Millisecond})...))
			<-arrived
		},
		"AFailedMessageIsListedAndSentAgain": func(t *testing.T, db *database.DB) {
			results, seen := make(chan error, 2), make(chan string, 2)
			results <- outbox.ErrPermanent
			results <- nil
			server := &outbox.Server{Boxes: []*outbox.Box{open(t, db, func(_ context.Context, m *outbox.Message) error {
				seen <- m.ID
				return <-results
			}, outbox.Message{}, outbox.Message{Channel: "not set up", Expires: time.Now().Add(-time.Minute)})}}
			run(t, server.Boxes[0])
			id := <-seen
			testbed.Eventually(t, "it is listed", func() bool {
				list, err := server.ListMessages(t.Context(), &outboxv1.ListMessagesRequest{})
				testbed.Must(t, err)
				return len(list.GetMessages()) == 1 && list.GetMessages()[0].GetFailed()
			})
			_, err := server.Retry(t.Context(), &outboxv1.RetryRequest{All: true})
			testbed.Must(t, err)
			testbed.Same(t, "id", <-seen, id)
		},
	})
}

func TestALeaseOutlastsASlowDeliveryButNotACrash(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		db, attempts := testbed.SQLite(t), make(chan time.Time, 10)
		deliver := func(ctx context.Context, _ *outbox.Message) error {
			attempts <- time.Now()
			<-ctx.Done()
			return ctx.Err()
		}
		crash := run(t, open(t, db, deliver, outbox.Message{}))
		<-attempts
		run(t, open(t, db, deliver))
		time.Sleep(time.Minute)
		testbed.Same(t, "attempts during the first", len(attempts), 0)
		crash()
		if crashed := time.Now(); (<-attempts).Sub(crashed) > 16*time.Second {
			t.Error("the second worker was late")
		}
	})
}

func TestAReceiverThatIsDownGetsFewCallsAndThenEverythingInOrder(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var messages []outbox.Message
		want, got := map[string]string{}, map[string]string{}
		for n := range 300 {
			m := outbox.Message{Topic: fmt.Sprint(n % 100), Payload: fmt.Append(nil, n, " ")}
			messages, want[m.Topic] = append(messages, m), want[m.Topic]+string(m.Payload)
		}
		var mu sync.Mutex
		mendedAt, failures := time.Now().Add(5*time.Minute), 0
		stop := run(t, open(t, testbed.SQLite(t), func(_ context.Context, m *outbox.Message) error {
			mu.Lock()
			defer mu.Unlock()
			if time.Now().Before(mendedAt) {
				failures++
				return os.ErrDeadlineExceeded
			}
			got[m.Topic] += string(m.Payload)
			return nil
		}, messages...))
		time.Sleep(time.Until(mendedAt) + 62*time.Second)
		mu.Lock()
		if waiting := len(want) - len(got); waiting > failures {
			t.Errorf("%d topics still wait, though only %d calls failed", waiting, failures)
		}
		mu.Unlock()
		time.Sleep(30 * time.Minute) // a message that has itself failed waits out its own pause
		stop()
		if failures > 30 {
			t.Errorf("it got %d calls while it was down", failures)
		}
		testbed.Same(t, "deliveries", got, want)
	})
}

func TestMessagesLongOverdueFailOnceTheirReceiverIsDown(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		db, messages := testbed.SQLite(t), make([]outbox.Message, 600)
		for n := range messages {
			messages[n].Topic = fmt.Sprint(n)
		}
		box := open(t, db, func(context.Context, *outbox.Message) error { return os.ErrDeadlineExceeded }, messages...)
		time.Sleep(73 * time.Hour)
		run(t, box)
		time.Sleep(11 * time.Minute)
		untried, err := database.All(t.Context(), db, database.Column[bool], `SELECT DISTINCT failed FROM desk_outbox WHERE attempts = 0`)
		testbed.Must(t, err)
		testbed.Same(t, "whether the untried have failed", untried, []bool{true})
	})
}
