package customers

import (
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

func TestACustomerKeepsTheirFirstName(t *testing.T) {
	t.Parallel()
	typed := func(name string) givenContact { return givenContact{Contact: &marketv1.Contact{Name: name}} }
	entered := func(name string) givenContact { return givenContact{Contact: typed(name).Contact, isEntered: true} }
	proven := func(name string) givenContact { return givenContact{Contact: typed(name).Contact, isProven: true} }
	cancelled := func(name string) givenContact {
		return givenContact{Contact: typed(name).Contact, isEntered: true, isCancelled: true}
	}
	for story, contacts := range map[string][]givenContact{
		"the salon enters her, then her son":          {entered("Anna"), entered("Staś"), entered("Staś")},
		"the salon cancels a mistake and enters her":  {cancelled("Staś"), entered("Anna")},
		"she cancels, and another uses her phone":     {cancelled("Anna"), typed("Staś")},
		"she books online, the salon enters her son":  {typed("Anna"), entered("Staś")},
		"she books for herself, then for her son":     {proven("Anna"), proven("Staś")},
		"the salon enters her, she books for him":     {entered("Anna"), proven("Staś")},
		"another uses her phone before she proves it": {typed("Staś"), proven("Anna")},
	} {
		for i := range contacts {
			contacts[i].bookedAt = int64(i)
		}
		got := profileOf(contacts)
		testbed.Same(t, story, append([]string{got.name}, got.otherNames...), []string{"Anna", "Staś"})
	}
}
