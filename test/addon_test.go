package test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestAnAddOnIsImportedKeptAndEdited(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	importCSV := func(text string) (string, error) {
		path := filepath.Join(t.TempDir(), "prices.csv")
		testbed.Must(t, os.WriteFile(path, []byte(text), 0o600))
		return h.run("", "import", path)
	}
	page := func() string { return h.visitor().request(http.MethodGet, "/firma/a?lang=pl", "").ok().body }

	refused, _ := importCSV("business id;service id;add-on\na;cut;yes\n")
	mentions(t, refused, "nothing could be booked")
	for _, file := range []string{
		"Id firmy;Id usługi;Usługa;Branża;Czas;Cena;Dodatek\na;cut;Strzyżenie;fryzjer;60;80;\na;gloss;Nabłyszczanie;fryzjer;15;40;tak\n",
		"Id firmy;Id usługi;Cena\na;cut;85\na;gloss;45\n", // says nothing of add-ons
	} {
		if output, err := importCSV(file); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	exported, err := h.run("", "export")
	testbed.Must(t, err)
	mentions(t, exported, "addOn: true", "45.00")
	h.kill()
	delete(h.settings, "CATALOG")
	h.start()
	mentions(t, page(), "Nabłyszczanie (tylko z inną usługą)", `name="add" value="cut"`)
	alone := h.visitor().page("/firma/a?lang=pl&service=gloss").ok().body
	mentions(t, alone, "tylko z inną usługą. Wybierz ją", `!id="shown-day"`)

	owner := h.owner("a")
	mentions(t, owner.request(http.MethodGet, "/panel/services/gloss/edit", "").ok().body, `name="service.addOn"`)
	owner.save("/panel/services/gloss/edit", "service",
		"service.name", "Nabłyszczanie", "service.trade", "hairdresser", "service.durationMin", "15", "service.price", "45").ok()
	exported, err = h.run("", "export")
	testbed.Must(t, err)
	mentions(t, exported, "!addOn: true")
}
