package words_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/intenthub/intenthub/internal/domain/words"
)

func TestFoldMakesSpellingsEqual(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"ZAŻÓŁĆ gęślą jaźń":     "zazolc gesla jazn",
		"  Bielsko – Biała\t":   "bielsko biala",
		"Kędzierzyn-Koźle":      "kedzierzyn kozle",
		"Zu\u0308rich\u00adsee": "zurichsee",
		" - ":                   "",
	} {
		if got := words.Fold(typed); got != want {
			t.Errorf("Fold(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestComposedAndDecomposedTextReadAlike(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aąćĘłŁńóŚźżüé -'.7"))).Draw(t, "text")
		decomposed := norm.NFD.String(text)
		if words.Fold(text) != words.Fold(decomposed) || !slices.EqualFunc(words.Split(text), words.Split(decomposed), readAlike) {
			t.Fatalf("%q reads differently when decomposed", text)
		}
	})
}

func TestSplitKeepsHowTokensWereTyped(t *testing.T) {
	t.Parallel()
	want := []words.Token{
		{Text: "wont", Capital: true},
		{Text: "sr", Accented: true},
		{Text: "pt", Glued: true, Hyphened: true},
		{Text: "9", Kind: words.Number},
		{Text: "-", Kind: words.Mark, Glued: true},
		{Text: "11", Kind: words.Number, Glued: true},
		{Text: "h", Glued: true},
		{Text: ";", Kind: words.Mark, Glued: true},
	}
	if diff := cmp.Diff(want, words.Split("Won’t śr-pt 9–11h\n"), cmpopts.IgnoreUnexported(words.Token{}), cmpopts.IgnoreFields(words.Token{}, "Typed")); diff != "" {
		t.Error(diff)
	}
}

func TestPatternsMatchChoicesStemsAndMissingDiacritics(t *testing.T) {
	t.Parallel()
	var phrases words.Phrases[string]
	for _, pattern := range []string{"złot* rączka|rączki", "sie", "p.m."} {
		if err := phrases.Add(pattern, pattern); err != nil {
			t.Fatal(err)
		}
	}
	for text, want := range map[string]int{"Zlotej raczki szukam": 2, "złota rybka": 0, "złota": 0, "sie": 1, "się": 0, "P.M. sharp": 4, "": 0} {
		got := 0
		phrases.Match(words.Split(text), func(_ string, length int) { got = length })
		if got != want {
			t.Errorf("%q: matched %d tokens, want %d", text, got, want)
		}
	}
}

func TestFaultyPatternsAreRefused(t *testing.T) {
	t.Parallel()
	for pattern, want := range map[string]string{" ": "empty", "ab*": "stem", "a*b": "only end", "a|": "missing", "x-ray|scan": "several words"} {
		if err := new(words.Phrases[int]).Add(pattern, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error about %q", pattern, err, want)
		}
	}
}

func TestOneSlipIsForgivenAndTwoAreNot(t *testing.T) {
	t.Parallel()
	var typos words.Typos[bool]
	typos.Add("hydraulik*", true)
	typos.Add("plumber", true)
	for typed, want := range map[string]bool{
		"hydralika": true, "hydrualik": true, "hyddraulikiem": true, "hydraulic": true, "hidralik": false, "hydrauliczny": false,
		"plummer": true, "plumbr": true, "lumber": false, "plumbing": false, "": false,
	} {
		got := false
		typos.Match(typed, func(bool) { got = true })
		if got != want {
			t.Errorf("%q: forgiven = %v, want %v", typed, got, want)
		}
	}
}

func readAlike(a, b words.Token) bool {
	a.Typed, b.Typed = "", ""
	return a == b
}

func TestTokensKeepTheTextAsTyped(t *testing.T) {
	t.Parallel()
	const text = "Strz. męskie, 7-letni  R16\" biało-czerwony"
	typed := ""
	for _, token := range words.Split(text) {
		typed += token.Typed
	}
	if typed != text {
		t.Errorf("got %q", typed)
	}
}

func TestFormsAndSpellingsOfAWordShareAStem(t *testing.T) {
	t.Parallel()
	for pair, want := range map[[2]string]bool{
		{"grzywka", "grzywke"}: true, {"endermologia", "endermologii"}: true, {"cryolipolysis", "kriolipoliza"}: true,
		{"mesotherapy", "mezoterapia"}: true, {"ems", "ems"}: true, {"ems", "emsa"}: false,
		{"mikrodermabrazja", "mikroiglowa"}: false, {"elektrokoagulacja", "elektrostymulacja"}: false, {"kawa", "kawalerka"}: false,
	} {
		if got := words.SameStem(words.Sound(pair[0]), words.Sound(pair[1])); got != want {
			t.Errorf("%v: got %t", pair, got)
		}
	}
}
