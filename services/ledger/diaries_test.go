package ledger

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestADiaryIsReadAgainOnlyAfterAWriteOrForOtherDays(t *testing.T) {
	t.Parallel()
	const day = 24 * hour
	c, during := &diaries{}, func() {}
	reads := func(first int64) (asked []string) {
		_, _, err := c.get([]string{"a", "b"}, schedule.Span{Start: first, End: first + day}, func(businesses []string, _ schedule.Span) (map[string]*diary, int64, error) {
			asked = businesses
			during()
			return nil, 0, nil
		})
		testbed.Must(t, err)
		return asked
	}
	testbed.Same(t, "twice", [][]string{reads(ten), reads(ten)}, [][]string{{"a", "b"}, nil})
	testbed.Same(t, "another day, and the first again", [][]string{reads(ten + day), reads(ten)}, [][]string{{"a", "b"}, nil})
	c.forget("a")
	during = func() { c.forget("a") }
	testbed.Same(t, "a write during the read", [][]string{reads(ten), reads(ten)}, [][]string{{"a"}, {"a"}})
}
