package page

import (
	"net/http"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/translate"
)

// Languages lists the languages of pages, the default first.
func Languages() []string { return translate.Languages() }

// Language is the one that a request asks for: by ?lang=, else by
// Accept-Language, else Polish.
func Language(r *http.Request) string {
	languages := Languages()
	if asked := r.URL.Query().Get("lang"); slices.Contains(languages, asked) {
		return asked
	}
	best, most := languages[0], 0.0
	for tag, weight := range preferences(r, "Accept-Language") {
		if base, _, _ := strings.Cut(tag, "-"); weight > most && slices.Contains(languages, base) {
			best, most = base, weight
		}
	}
	return best
}

// Word looks a key up in the package's words and the shell's, and formats it with args.
func (s *Set) Word(language, key string, args ...any) (string, error) {
	return s.words.In(language).Format(key, args...)
}

// Words are those whose keys begin with prefix, without it.
func (s *Set) Words(language, prefix string) map[string]string {
	return s.words.In(language).WithPrefix(prefix)
}
