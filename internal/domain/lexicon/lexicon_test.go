package lexicon_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
)

func load(t testing.TB, dir string) *lexicon.Lexicon {
	t.Helper()
	var added []lexicon.Folder
	if dir != "" {
		added = append(added, onDisk(dir))
	}
	lex, err := lexicon.Load(added...)
	if err != nil {
		t.Fatal(err)
	}
	return lex
}

func onDisk(dir string) lexicon.Folder { return lexicon.Folder{Name: dir, Files: os.DirFS(dir)} }

func folderWith(t *testing.T, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "extra.yaml"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestEveryJobIsClassifiedByItsOwnNames(t *testing.T) {
	t.Parallel()
	lex := load(t, "")
	if got := len(lex.Trades()); got != 34 {
		t.Errorf("%d trades, want 34", got)
	}
	for _, trade := range lex.Trades() {
		if n := len(trade.Jobs); n < 3 || n > 8 {
			t.Errorf("%s has %d jobs, want 3 to 8", trade.ID, n)
		}
		for _, job := range trade.Jobs {
			for _, name := range []string{job.Name.PL, job.Name.EN} {
				if got := lex.Classify(trade.ID, name); got != job.ID {
					t.Errorf("Classify(%s, %q) = %q, want %q", trade.ID, name, got, job.ID)
				}
			}
		}
	}
}

func TestPriceListLinesAreClassifiedWithinTheirTrade(t *testing.T) {
	t.Parallel()
	lex := load(t, "")
	for _, c := range []struct{ trade, line, job string }{
		{"hairdresser", "STRZYZENIE", "haircut"},
		{"hairdresser", "Męskie strzyżenie maszynką", "haircut-men"},
		{"hairdresser", "Farbowanie włosów (długie)", "colouring"},
		{"hairdresser", "Karta podarunkowa", ""},
		{"barber", "Trymowanie brody", "beard"},
		{"barber", "Strzyżenie brody maszynką", "beard"},
		{"pet-groomer", "Strzyżenie, mała rasa", "grooming"},
		{"nails", "Pedicure hybrydowy", "pedicure"},
		{"tailor", "Wszycie zamka", "zip"},
		{"dentist", "Wymiana oleju", ""},
		{"astronaut", "Strzyżenie", ""},
	} {
		if got := lex.Classify(c.trade, c.line); got != c.job {
			t.Errorf("Classify(%s, %q) = %q, want %q", c.trade, c.line, got, c.job)
		}
	}
}

func TestTownGivesTheOfficialName(t *testing.T) {
	t.Parallel()
	lex := load(t, "")
	for typed, want := range map[string]string{
		"Lodz": "Łódź", "Warsaw": "Warszawa", "KRAKÓW": "Kraków", "bielsko biala": "Bielsko-Biała",
		"Gdan\u0301sk": "Gdańsk", "Hobbiton": "Hobbiton", "": "",
	} {
		if got := lex.Town(typed); got != want {
			t.Errorf("Town(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestAnOperatorAddsTradesJobsCuesAndTowns(t *testing.T) {
	t.Parallel()
	lex := load(t, folderWith(t, `
trades:
  - id: chimney-sweep
    name: {pl: Kominiarz, en: Chimney sweep}
    jobs:
      - {id: sweeping, name: {pl: Czyszczenie komina, en: Sweeping}, pl: [$wash + komin*]}
  - id: hairdresser
    jobs:
      - {id: haircut, pl: [postrzyżyny]}
towns:
  - {name: Wilkowyje Dolne, also: [Wilko]}
`))
	if got := lex.Classify("chimney-sweep", "Wyczyszczenie kominka"); got != "sweeping" {
		t.Errorf("the new trade's job = %q", got)
	}
	if got := lex.Classify("hairdresser", "Postrzyżyny"); got != "haircut" {
		t.Errorf("the added cue gives %q", got)
	}
	if got := lex.Town("wilko"); got != "Wilkowyje Dolne" {
		t.Errorf("the nickname gives %q", got)
	}
	if got := lex.Towns().Match(words.Split("Wilkowyjach Dolnych")); len(got) != 1 || got[0].Name != "Wilkowyje Dolne" {
		t.Errorf("the locative gives %v", got)
	}
}

func TestAFaultyFileIsNamedWithItsLine(t *testing.T) {
	t.Parallel()
	for content, want := range map[string]string{
		"trades:\n  - id: Roofer\n":                                  "line 2: trade id",
		"trades:\n  - id: roofer\n":                                  "line 2: the new trade",
		"trades:\n  - name: {pl: Dekarz, en: Roofer}\n":              "line 2: ",
		"trades:\n  - id: vet\n    colour: red\n":                    "line 3: field colour",
		"trades:\n  - id: vet\n    needs:\n      pl: [a*]\n":         "line 4: \"a*\": a stem",
		"trades:\n  - id: vet\n    needs: {pl: [$horse + kopyto]}\n": "line 3: \"$horse\" is no set",
		"trades:\n  - id: vet\n    givesWay: [wizard]\n":             "line 3: givesWay",
		"towns:\n  - name: ' '\n":                                    "line 2: a town needs a name",
		"towns:\n  - also: [Nowhere]\n":                              "line 2: ",
		"towns:\n  - name: [a]\n":                                    "line 2: expected a word",
	} {
		_, err := lexicon.Load(onDisk(folderWith(t, content)))
		if err == nil || !strings.Contains(err.Error(), "extra.yaml") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want the file and %q", content, err, want)
		}
	}
}

func TestAMissingFolderIsAnError(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "absent")
	if _, err := lexicon.Load(onDisk(dir)); err == nil || !strings.Contains(err.Error(), dir) {
		t.Errorf("got %v, want an error that names %s", err, dir)
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		load(b, "")
	}
}
