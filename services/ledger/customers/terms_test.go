package customers

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzAWholeNameFindsItsCustomer also checks that no query holds what SQL would refuse or take for a pattern.
func FuzzAWholeNameFindsItsCustomer(f *testing.F) {
	for _, name := range []string{"Łucja Żółć-Nowak", "O'Brien 2", "%_\\", "+48 601", "a\x00@", "李 明"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		q := parseQuery(name)
		if all := strings.Join(q.prefixes, ""); !utf8.ValidString(all) || strings.Contains(all, "\x00") {
			t.Fatalf("the prefixes of %q are %q", name, q.prefixes)
		}
		if strings.ContainsAny(strings.Join(q.words, ""), "%_\\\x00") {
			t.Fatalf("the words of %q are %q", name, q.words)
		}
		matches := func(found term) bool { return strings.HasPrefix(found.text, q.prefixes[0]) }
		if len(q.words) > 0 && !slices.ContainsFunc(profile{name: name}.terms(), matches) {
			t.Fatalf("%q does not find itself", name)
		}
	})
}
