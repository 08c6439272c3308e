package batch_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/intenthub/intenthub/internal/platform/batch"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestALoneCallGoesAtOnceAndLaterOnesShareTheNextFlush(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		failure, began := errors.New("the second flush"), time.Now()
		b := &batch.Batcher[int]{Flush: func(items []int) error {
			time.Sleep(time.Second)
			sizes = append(sizes, len(items))
			return map[bool]error{true: failure}[len(sizes) == 2]
		}}
		var calls sync.WaitGroup
		calls.Go(func() { testbed.Must(t, b.Do(t.Context(), 0)) })
		synctest.Wait()
		for n := range 5 {
			calls.Go(func() { testbed.Fails(t, b.Do(t.Context(), n), failure) })
		}
		left, cancel := context.WithCancel(t.Context())
		cancel()
		testbed.Fails(t, b.Do(left, 9), context.Canceled)
		calls.Wait()
		testbed.Same(t, "flushes", []any{sizes, time.Since(began)}, []any{[]int{1, 6}, 2 * time.Second})
	})
}

func TestAPanicFailsOnlyItsOwnFlush(t *testing.T) {
	t.Parallel()
	b := &batch.Batcher[string]{Flush: func(items []string) error {
		if items[0] == "faulty" {
			panic("a bug")
		}
		return nil
	}}
	if err := b.Do(t.Context(), "faulty"); err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("got %v, want the panic", err)
	}
	testbed.Must(t, b.Do(t.Context(), "sound"))
}
