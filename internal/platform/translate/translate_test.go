package translate_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/platform/translate"
)

func files(polish, english string) fstest.MapFS {
	return fstest.MapFS{"words/pl.yaml": {Data: []byte(polish)}, "words/en.yaml": {Data: []byte(english)}}
}

func seats() *translate.Catalog {
	return translate.MustLoad(files(
		`{hello: "Cześć, %s", seats: {one: jedno miejsce, few: "%d miejsca", many: "%d miejsc"}}`,
		`{hello: "Hello, %s", seats: {one: "%d seat", other: "%d seats"}}`,
	))
}

func TestACountPicksItsPluralForm(t *testing.T) {
	t.Parallel()
	catalog := seats()
	for count, want := range map[int32][2]string{
		0: {"0 miejsc", "0 seats"}, 1: {"jedno miejsce", "1 seat"}, 2: {"2 miejsca", "2 seats"},
		12: {"12 miejsc", "12 seats"}, 21: {"21 miejsc", "21 seats"}, 22: {"22 miejsca", "22 seats"},
	} {
		testbed.Same(t, "texts", [2]string{catalog.In("pl").Text("seats", count), catalog.In("en").Text("seats", count)}, want)
	}
}

func TestArgumentsStayText(t *testing.T) {
	t.Parallel()
	testbed.Same(t, "text", seats().In("de").Text("hello", "{{.}} %d"), "Cześć, {{.}} %d")
}

func TestLaterSourcesWin(t *testing.T) {
	t.Parallel()
	catalog := translate.MustLoad(files("{x.a: 1, x.b: 2, other: 3}", "{x.a: 1, x.b: 2, other: 3}"), fstest.MapFS{}, files("x.b: 4", ""))
	testbed.Same(t, "messages", catalog.In("pl").WithPrefix("x."), map[string]string{"a": "1", "b": "4"})
}

func TestAMisusedKeyIsAnError(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		key  string
		args []any
	}{{"absent", nil}, {"absent", []any{1}}, {"seats", nil}, {"seats", []any{"many"}}} {
		if _, err := seats().In("en").Format(c.key, c.args...); err == nil || !strings.Contains(err.Error(), c.key) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestLoadNamesTheFileAndKeyOfAFault(t *testing.T) {
	t.Parallel()
	for polish, want := range map[string]string{
		"":                     `words/pl.yaml: "a" is missing`,
		"{a: x, b: y}":         `words/en.yaml: "b" is missing`,
		"a:":                   `words/pl.yaml: "a" has no text`,
		"a: [x]":               `words/pl.yaml: "a": yaml`,
		"a: {one: x, few: y}":  `words/pl.yaml: message "a" has no plural form "many"`,
		"a: {one: x, many: y}": `words/pl.yaml: message "a" has no plural form "few"`,
	} {
		if _, err := translate.Load(files(polish, "a: x")); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", polish, err, want)
		}
	}
}
