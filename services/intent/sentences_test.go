package intent_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent"
)

// tuesday is when a test's sentence is said, unless it gives another time.
const tuesday = "2027-03-09T10:20:00+01:00"

func loadLexicon(t testing.TB) *lexicon.Lexicon {
	t.Helper()
	lex, err := lexicon.Load()
	if err != nil {
		t.Fatal(err)
	}
	return lex
}

func turn(t testing.TB, text, now string) intent.Turn {
	t.Helper()
	at, err := time.Parse(time.RFC3339, now)
	if err != nil {
		t.Fatal(err)
	}
	return intent.Turn{Text: text, Market: market.New(), Now: at}
}

// summary writes an intent as testdata/sentences.txt does.
func summary(i *marketv1.Intent) string {
	var fields []string
	for _, f := range [][2]string{
		{"", i.GetTrade()}, {"/", i.GetJob()}, {"", i.GetTown()}, {"", i.GetDate()}, {"..", i.GetDateTo()}, {"", i.GetTime()},
		{">", i.GetTimeFrom()}, {"<", i.GetTimeTo()}, {"zł", i.GetMaxPrice().GetAmount()}, {"@", i.GetBusiness()}, {"#", i.GetService()},
	} {
		if f[1] != "" {
			fields = append(fields, f[0]+strings.TrimPrefix(f[1], "2027-"))
		}
	}
	return strings.Join(fields, " ")
}

type example struct{ behaviour, now, text, want string }

func examples(t testing.TB) (all []example) {
	t.Helper()
	content, err := os.ReadFile("testdata/sentences.txt")
	if err != nil {
		t.Fatal(err)
	}
	var current example
	for line := range strings.Lines(string(content)) {
		switch key, value, _ := strings.Cut(strings.TrimSpace(line), " "); key {
		case "", "#":
		case "##":
			current = example{behaviour: value, now: tuesday}
		case "@":
			current.now = value
		default:
			text, want, _ := strings.Cut(line, "=>")
			current.text, current.want = strings.TrimSpace(text), strings.TrimSpace(want)
			all = append(all, current)
		}
	}
	return all
}

func TestSentencesAreUnderstood(t *testing.T) {
	t.Parallel()
	dialogue := intent.NewDialogue(loadLexicon(t))
	for _, e := range examples(t) {
		t.Run(e.behaviour, func(t *testing.T) {
			got, err := dialogue.Continue(nil, turn(t, e.text, e.now))
			if err != nil || summary(got.GetIntent()) != e.want {
				t.Errorf("%s\n got %q, %v\nwant %q", e.text, summary(got.GetIntent()), err, e.want)
			}
		})
	}
}

func TestEveryTradeIsUnderstoodByItsIDAndNames(t *testing.T) {
	t.Parallel()
	lex := loadLexicon(t)
	dialogue := intent.NewDialogue(lex)
	for _, trade := range lex.Trades() {
		for _, name := range []string{trade.ID, trade.Name.PL, trade.Name.EN} {
			got, err := dialogue.Continue(nil, turn(t, name+" Łódź 2027-04-01", tuesday))
			want := trade.ID + " Łódź 04-01"
			if trade.ID == "fitness-class" && name != trade.ID {
				want = "fitness-class /yoga Łódź 04-01" // Its names also name a job.
			}
			if err != nil || summary(got.GetIntent()) != want {
				t.Errorf("%s: got %q, %v, want %q", name, summary(got.GetIntent()), err, want)
			}
		}
	}
}

func FuzzAnyTextGivesAValidIntent(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.text)
	}
	dialogue := intent.NewDialogue(loadLexicon(f))
	f.Fuzz(func(t *testing.T, text string) {
		got, err := dialogue.Continue(nil, turn(t, text, tuesday))
		if err != nil {
			t.Fatal(err)
		}
		i := got.GetIntent()
		if (got.GetQuestion() == "") != (len(got.GetMissing()) == 0) {
			t.Errorf("missing %v, but the question is %q", got.GetMissing(), got.GetQuestion())
		}
		first, err := schedule.ParseDate(i.GetDate())
		if i.GetDate() != "" && (err != nil || i.GetDate() < tuesday[:10]) {
			t.Errorf("date %q is faulty or past", i.GetDate())
		}
		if last, err := schedule.ParseDate(i.GetDateTo()); i.GetDateTo() != "" && (err != nil || last <= first || last-first > 13) {
			t.Errorf("the period is %s to %s", i.GetDate(), i.GetDateTo())
		}
		for _, clock := range []string{i.GetTime(), i.GetTimeFrom(), i.GetTimeTo()} {
			if _, err := schedule.ParseClock(clock); clock != "" && err != nil {
				t.Errorf("time %q: %v", clock, err)
			}
		}
		if i.GetTimeTo() != "" && i.GetTimeFrom() >= i.GetTimeTo() {
			t.Errorf("the window is %s to %s", i.GetTimeFrom(), i.GetTimeTo())
		}
	})
}
