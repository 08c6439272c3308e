package waiting

import (
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

func TestAWaitLastsToTheEndOfItsLastDay(t *testing.T) {
	t.Parallel()
	s := NewServer(Config{Market: replica.New(nil)})
	check := func(first, last string) (time.Time, error) {
		return s.checkIntent(&store.Wait{Conversation: &marketv1.Conversation{Intent: &marketv1.Intent{Town: "Łódź", Date: first, DateTo: last}}})
	}
	end, err := check("2020-01-01", "2060-03-28") // the clocks go forward that day
	testbed.Must(t, err)
	testbed.Same(t, "the end", end.Format(time.RFC3339), "2060-03-29T00:00:00+02:00")

	zone, _ := market.Zone("")
	yesterday := time.Now().In(zone).AddDate(0, 0, -1).Format(time.DateOnly)
	_, err = check(yesterday, "")
	testbed.Fails(t, err, apierror.InvalidInput)
	testbed.Same(t, "the refusal names the day", strings.Contains(apierror.From(err).Detail, yesterday), true)
}
