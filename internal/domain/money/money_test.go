package money_test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/money"
)

func TestAmountsAreExact(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"80": "80.00", "79.9": "79.90", "0.05": "0.05", "0": "0.00", "9999999.99": "9999999.99"} {
		if got, err := money.Parse(text); err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestWhatIsNoAmountIsRefused(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"", ".5", "5.", "-1", "+1", "1.234", "1e3", "1_0", "1.-5", "10000000", "cheap"} {
		if got, err := money.Parse(text); err == nil {
			t.Errorf("Parse(%q) = %v", text, got)
		}
	}
}
