package visittext_test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/visittext"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

func TestATitleNamesEachServiceOnce(t *testing.T) {
	t.Parallel()
	cut, colour := &marketv1.Item{ServiceName: "Cut"}, &marketv1.Item{ServiceName: "Colour"}
	for want, items := range map[string][]*marketv1.Item{
		"Cut":              nil,
		"Cut + Colour":     {cut, colour},
		"Cut × 2 + Colour": {cut, colour, cut},
	} {
		if got := visittext.Title(&marketv1.Bid{ServiceName: "Cut", Items: items}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
