package finding_test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/finding"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestATradeThatDoesNotFitTheNameIsNoticed(t *testing.T) {
	t.Parallel()
	lex, err := lexicon.Load()
	testbed.Must(t, err)
	finder := finding.New(lex)
	for name, want := range map[string]string{
		"Manicure hybrydowy":       "nails",
		"Pedicure":                 "nails",
		"Strzyżenie psa":           "pet-groomer",
		"Regulacja brwi":           "beautician",
		"Masaż relaksacyjny":       "massage",
		"Przedłużanie rzęs":        "beautician",
		"Przedłużanie włosów":      "",
		"Przedłużanie metodą Luna": "",
		"Strzyżenie męskie":        "",
		"Masaż głowy":              "",
		"Rytuał Luna":              "",
	} {
		if got := finder.Read(&market.Service{Name: name, Trade: "hairdresser"}).Likelier.ID; got != want {
			t.Errorf("%q is taken for %q, want %q", name, got, want)
		}
	}
}
