package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/services/intent"
)

func parseLines(t *testing.T, input string) ([]string, error) {
	t.Helper()
	lex, err := lexicon.Load()
	if err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	err = lineParser{intent.NewDialogue(lex), market.New()}.run(strings.NewReader(input), &output)
	return strings.Split(strings.TrimSuffix(output.String(), "\n"), "\n"), err
}

func TestParseAnswersInTheWireFormat(t *testing.T) {
	t.Parallel()
	got, err := parseLines(t, "\ufeff"+`{"text": "a vet in Lodz tomorrow under 90 zł", "now": "2027-03-09T10:00:00Z", "id": 7}`+"\r\n"+`{"text": ""}`)
	if err != nil || len(got) != 2 {
		t.Fatalf("got %q, %v", got, err)
	}
	want := `{"language":"en","intent":{"trade":"vet","town":"Łódź","date":"2027-03-10","maxPrice":{"amount":"90.00","currency":"PLN"}},"missing":[],"rivalTowns":[]}`
	if diff := cmp.Diff(want, got[0]); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(got[1], `"intent":{},"missing":["trade","town","date"]`) {
		t.Errorf("for no text: %s", got[1])
	}
}

func TestParseAnswersEveryLineAndFailsAtTheEnd(t *testing.T) {
	t.Parallel()
	var input, want []string
	for _, c := range [][2]string{
		{`fryzjer`, `{"error":"line 1: not a JSON object`},
		{``, `{"error":"line 2: not a JSON object`},
		{`{"text": 5}`, `{"error":"line 3: text:`},
		{`{"text": "` + strings.Repeat("ż", 2001) + `"}`, `{"error":"line 4: text:`},
		{`{"text": "a", "now": "noon"}`, `{"error":"line 5: now:`},
		{`{"text": "` + strings.Repeat("ż", 2000) + `"}`, `{"language":"pl"`},
	} {
		input, want = append(input, c[0]), append(want, c[1])
	}
	got, err := parseLines(t, strings.Join(input, "\n")+"\n")
	if err == nil || !strings.Contains(err.Error(), "5 of 6 lines") || len(got) != len(want) {
		t.Fatalf("got %d lines and %v", len(got), err)
	}
	for i := range want {
		if !strings.HasPrefix(got[i], want[i]) {
			t.Errorf("got %s, want %s", got[i], want[i])
		}
	}
}
