package test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func savedCSV(t testing.TB, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "cennik.csv")
	testbed.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// priceLists makes businesses of eight services each.
func priceLists(count int) string {
	var text strings.Builder
	text.WriteString("Usługa;Czas;Cena;Firma;Miasto;Branża;Pon\r\n")
	for i := range count {
		fmt.Fprintf(&text, "Strzyżenie;45;79,90;Fikcyjny Salon %d;Łódź;fryzjer;9-17\r\n", i)
		for n := range 7 {
			fmt.Fprintf(&text, "Farbowanie %d;90;180 zł;;;;\r\n", n)
		}
	}
	return text.String()
}

// prints runs a command that must succeed, and print each text.
func (h *hub) prints(args []string, texts ...string) string {
	h.t.Helper()
	output, err := h.run("", args...)
	for _, text := range texts {
		if err != nil || !strings.Contains(output, text) {
			h.t.Fatalf("%v: %v, and no %q in:\n%.2000s", args, err, text, output)
		}
	}
	return output
}

func TestASpreadsheetGoesInAndComesOut(t *testing.T) {
	t.Parallel()
	example, err := filepath.Abs("../examples/catalog.csv")
	testbed.Must(t, err)
	h := newHub(t, settings{"CATALOG": example}).start()
	stored := h.prints([]string{"export"}, "name: Strzyżenie\n", "durationMin: 45", `price: "79.90"`, `Warsztat "Zębatka", Nowak i Syn`)

	exported := savedCSV(t, h.prints([]string{"export", "--format", "csv"}, ";79,90;"))
	h.prints([]string{"import", exported}, "0 added, 0 updated, 2 unchanged")
	empty := newHub(t, nil).start()
	empty.prints([]string{"import", exported}, "2 added")
	testbed.Same(t, "the copy", empty.prints([]string{"export"}, "businesses"), stored)

	windows, err := charmap.Windows1250.NewEncoder().String("Firma;Śr\r\nSalon Pod Klonem;9-17\r\n")
	testbed.Must(t, err)
	hours := savedCSV(t, windows)
	if output, err := h.run("", "import", hours); err == nil || !strings.Contains(output, "--encoding") {
		t.Errorf("an unnamed encoding gave %v: %s", err, output)
	}
	h.prints([]string{"import", "--dry-run", "--encoding", "windows-1250", hours}, "update salon-pod-klonem: hours.wed\n")
	h.prints([]string{"import", "--dry-run", savedCSV(t, priceLists(1000))}, "sent 1000 of 1000", "add fikcyjny-salon-999\n", "1000 to add")
	testbed.Same(t, "the hub after dry runs", h.prints([]string{"export"}, "businesses"), stored)
}

func BenchmarkImportCSV(b *testing.B) {
	path := savedCSV(b, priceLists(10_000))
	for b.Loop() {
		b.StopTimer()
		h := newHub(b, nil).start()
		b.StartTimer()
		h.prints([]string{"import", path}, "10000 added")
	}
}
