package told

import (
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/platform/translate"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

func visit(obstacle ledgerv1.Obstacle) *ledgerv1.Entry {
	return &ledgerv1.Entry{
		Hold:  &ledgerv1.Hold{Contact: &marketv1.Contact{Name: "<b>Anna", Phone: "+48500100200"}},
		Visit: &marketv1.Bid{Start: "2094-07-14T10:00:00+02:00"}, Obstacle: obstacle, Mailed: obstacle == 0,
	}
}

func TestEveryObstacleHasWords(t *testing.T) {
	t.Parallel()
	for number := range ledgerv1.Obstacle_name {
		for _, language := range translate.Languages() {
			if key := keyOf(ledgerv1.Obstacle(number)); number != 0 {
				_, err := catalog().In(language).Format(key)
				testbed.Must(t, err)
			}
		}
	}
}

func TestANoticePromisesOnlyWhatIsSent(t *testing.T) {
	t.Parallel()
	for want, got := range map[string]string{
		"&lt;b&gt;Anna will get an email": string(Notice("en", visit(0), true)),
		"Nothing changed":                 string(Notice("en", visit(0), false)),
		"in the past":                     string(Notice("en", visit(ledgerv1.Obstacle_OBSTACLE_PAST), true)),
		"The visit stands":                string(Notice("en", visit(ledgerv1.Obstacle_OBSTACLE_AGENT_PENDING), false)),
		`refused. Ring <a href="tel:`:     string(Notice("en", visit(ledgerv1.Obstacle_OBSTACLE_ADDRESS_REFUSED), true)),
		"10:00). Ring":                    string(Notice("en", visit(99), true)),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
	testbed.Same(t, "a block's", Notice("en", &ledgerv1.Entry{Kind: ledgerv1.EntryKind_ENTRY_KIND_BLOCK}, true), "")
}

func TestARepeatedCancelStillSaysWhomToRing(t *testing.T) {
	t.Parallel()
	hold := &ledgerv1.Hold{Contact: &marketv1.Contact{Name: "Anna", Phone: "+48601234567"}}
	for name, c := range map[string]struct {
		entry *ledgerv1.Entry
		want  string
	}{
		"untold":          {&ledgerv1.Entry{Hold: hold, CancelledBy: "business", Obstacle: ledgerv1.Obstacle_OBSTACLE_NO_ADDRESS}, "tel:"},
		"mailed":          {&ledgerv1.Entry{Hold: hold, CancelledBy: "business", Mailed: true}, "already been cancelled"},
		"by the customer": {&ledgerv1.Entry{Hold: hold, CancelledBy: "customer", Obstacle: ledgerv1.Obstacle_OBSTACLE_NO_ADDRESS}, "already been cancelled"},
	} {
		if got := string(Notice("en", c.entry, false)); !strings.Contains(got, c.want) {
			t.Errorf("%s: no %q in %s", name, c.want, got)
		}
	}
}
