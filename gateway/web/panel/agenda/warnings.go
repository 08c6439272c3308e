package agenda

import (
	"cmp"
	"time"

	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// warnings are the ledger's, as a form shows them.
type warnings struct {
	// Notes are about what would be stored, and Skipped about the dates of a series that would not.
	Notes, Skipped []string
	// Digest is what the button that accepts them sends. It is empty where nothing could be stored.
	Digest string
	Visits int32
}

// warnings words the ledger's. It is nil if there are none.
func (c *request) warnings(given *ledgerv1.Warnings) *warnings {
	if given == nil {
		return nil
	}
	shown := &warnings{Visits: given.GetVisits()}
	if given.GetVisits() > 0 {
		shown.Digest = given.GetDigest()
	}
	for _, warning := range given.GetList() {
		if warning.GetSkipped() {
			shown.Skipped = append(shown.Skipped, c.warningText(warning))
		} else {
			shown.Notes = append(shown.Notes, c.warningText(warning))
		}
	}
	return shown
}

func (c *request) warningText(warning *ledgerv1.Warning) string {
	kind := warning.GetKind()
	key := "warning.unspecified"
	if value := kind.Descriptor().Values().ByNumber(kind.Number()); value != nil {
		key = "warning." + apijson.EnumName(value)
	}
	text := c.Word(key)
	if name := warning.GetStaffName(); name != "" {
		text = c.Word(key+".person", name)
	}
	about := cmp.Or(warning.GetServiceName(), c.when(warning.GetStart()))
	return visittext.Join(": ", about, text)
}

// when writes an instant with its year. It is empty for zero.
func (c *request) when(instant int64) string {
	if instant == 0 {
		return ""
	}
	return locale.Of(c.Language).When(c.Local(instant).Format(time.RFC3339))
}
