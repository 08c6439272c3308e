package pricelist_test

import (
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
)

var loadLexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) {
	return lexicon.Load(lexicon.Folder{Name: "testdata", Files: os.DirFS("testdata/lexicon")})
})

func newReader(t testing.TB) *pricelist.Reader {
	t.Helper()
	lex, err := loadLexicon()
	if err != nil {
		t.Fatal(err)
	}
	return pricelist.NewReader(lex)
}

func request(reader *pricelist.Reader, messages string) *pricelist.Request {
	return reader.Request("stable", pricelist.Wanted{Trade: "stable", Wording: strings.Split(messages, " // ")})
}

func TestALineIsReadIntoTreatmentsAndFacets(t *testing.T) {
	t.Parallel()
	reader := newReader(t)
	for name, want := range map[string]string{
		"Jaz. na kucyku":             "riding mount=pony",
		"Podkuw. kucyka":             "shoeing mount=pony",
		"Jazda - skoki":              "jumping",
		"Jazda + skoki":              "riding jumping",
		"Komplet":                    "shoeing brushing",
		"Podkuwanie - rozkuwanie":    "unshoeing",
		"Podkuwanie bez czesania":    "shoeing no:brushing",
		"Czesanie po jeździe":        "brushing",
		"Dziecięca do lat 10":        "riding age=0..10",
		"Jazda do 60 kg":             "riding weight=0..60",
		"Jazda 60-80 kg":             "riding weight=60..80",
		"Jazda od 60 kg do 80 kg":    "riding weight=60..80",
		"Jazda pow. 80 kg":           "riding weight=80.01..+Inf",
		"Podkuwanie R13-R15":         "shoeing girth=13..15",
		`Podkuwanie 16"/17"`:         "shoeing girth=16..17",
		"Podkuwanie 13/14/15 cali":   "shoeing girth=13..15",
		"Podkuwanie R18+":            "shoeing girth=18..+Inf",
		"Jazda 1 h 40 min":           "riding minutes=80..120",
		"Jazda 2,5 godz.":            "riding minutes=120..180",
		"Jazda - karnet na 10 wejść": "riding quantity=package",
		"Hipoterapia":                "hipoterapia",
	} {
		if got := reader.Line(pricelist.Listing{Trade: "stable", Name: name}).Work; got != "stable "+want {
			t.Errorf("%q is read as %q, want %q", name, got, want)
		}
	}
}

func TestAReplyCorrectsOnlyWhatItMentions(t *testing.T) {
	t.Parallel()
	reader := newReader(t)
	for messages, want := range map[string]string{
		"jazda na kucyku // jednak na koniu":   "riding mount=horse",
		"jazda na kucyku // jednak skoki":      "jumping mount=pony",
		"komplet // bez czesania":              "shoeing no:brushing",
		"jazda dla 7-letniego syna // dzięki":  "riding age=7..7",
		"jazda na kucyku // mam siodło":        "riding mount=pony",
		"jazda // mam siodło":                  "riding mount=horse",
		"podkuć // nie dla konia, dla kucyka":  "shoeing mount=pony",
		"nie chcę skoków ani czesania, podkuć": "no:jumping shoeing no:brushing",
		"kuleje od 2 lat":                      "limp",
		"podkuwnie":                            "shoeing",
	} {
		if got := request(reader, messages).String(); got != want {
			t.Errorf("%q is read as %q, want %q", messages, got, want)
		}
	}
}

func TestTheBestLineFits(t *testing.T) {
	t.Parallel()
	reader := newReader(t)
	for _, c := range []struct {
		message, lines string // the first line must win
		similar        bool
	}{
		{"stajnia", "Jazda; Czesanie; Jazda - karnet; Jazda + podkuwanie; Dopłata za instruktora; Jazda dziecięca", false},
		{"jazda na kucyku", "Jazda na kucyku; Jazda; Jazda na koniu", false},
		{"jazda na kucyku", "Jazda; Jazda na koniu", false},
		{"jazda na kucyku", "Jazda na koniu; Podkuwanie", true},
		{"jazda, ważę 70 kg", "Jazda 60-80 kg; Jazda do 60 kg; Jazda pow. 80 kg", false},
		{"jazda, ważę 90 kg", "Jazda 60-80 kg; Jazda do 40 kg", true},
		{"jazda dla córki", "Dziecięca do lat 10; Jazda", false},
		{"jazda", "Skoki; Podkuwanie", false},
		{"skoki", "Jazda; Podkuwanie", true},
		{"teren", "Jazda; Podkuwanie", false},
		{"koń kuleje", "Przegląd; Jazda", false},
		{"podkuć i czesanie", "Komplet; Podkuwanie", false},
		{"podkuć bez czesania", "Podkuwanie; Komplet", false},
		{"szukam hipoterapii", "Hipoterapia; Jazda", false},
		{"szukam hipoterapii", "Jazda; Czesanie", true},
		{"jazda westernowa", "Jazda western; Jazda", false},
	} {
		matcher := request(reader, c.message).Matcher()
		var best pricelist.Fit
		for i, name := range strings.Split(c.lines, "; ") {
			switch fit := matcher.Fit(reader.Line(pricelist.Listing{Trade: "stable", Name: name})); {
			case i == 0:
				best = fit
			case fit.Score >= best.Score-pricelist.Tolerance:
				t.Errorf("%q: %q scores %d, and the right line only %d", c.message, name, fit.Score, best.Score)
			}
		}
		if best.Similar != c.similar {
			t.Errorf("%q among %q: similar is %t", c.message, c.lines, best.Similar)
		}
	}
}

func FuzzAnyLineCanBeHeldAgainstAnyMessage(f *testing.F) {
	reader := newReader(f)
	f.Add("Jazda 1,5-2 h (R13+, 16\") + 10 kg", "do 7-letniego, 1 h 30 min, 0 kg")
	f.Add("+ . kg", "r . , 5")
	f.Fuzz(func(t *testing.T, name, message string) {
		line := reader.Line(pricelist.Listing{Trade: "stable", Name: name, Minutes: 30})
		const widest = 100_000
		if fit := request(reader, message).Matcher().Fit(line); fit.Score < -widest || fit.Score > widest {
			t.Errorf("the score is %d", fit.Score)
		}
	})
}
