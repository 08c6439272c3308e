package page

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Languages lists the languages of pages, the default first.
func Languages() []string { return []string{"pl", "en"} }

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
	word, known := s.words[language][key]
	switch {
	case !known:
		return "", fmt.Errorf("page: no word %q in language %q", key, language)
	case len(args) == 0:
		return word, nil
	}
	return fmt.Sprintf(word, args...), nil
}

// Words are those whose keys begin with prefix, without it.
func (s *Set) Words(language, prefix string) map[string]string {
	words := map[string]string{}
	for key, word := range s.words[language] {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			words[name] = word
		}
	}
	return words
}

// readWords merges the sources' words, the later over the earlier.
func readWords(sources ...fs.FS) (map[string]map[string]string, error) {
	all := map[string]map[string]string{}
	for _, language := range Languages() {
		name, words := "words/"+language+".yaml", map[string]string{}
		for _, files := range sources {
			text, err := fs.ReadFile(files, name)
			if err == nil {
				err = yaml.Unmarshal(text, &words)
			}
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		all[language] = words
	}
	return all, checkTranslated(all)
}

func checkTranslated(all map[string]map[string]string) error {
	for _, words := range all {
		for key := range words {
			for language, others := range all {
				if others[key] == "" {
					return fmt.Errorf("words/%s.yaml: %q is missing", language, key)
				}
			}
		}
	}
	return nil
}
