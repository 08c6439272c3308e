package words

import "strings"

// Typos finds the words that a mistyped one may stand for. It forgives one
// letter added, dropped, changed or swapped with its neighbour, but not the
// first, which people seldom miss. The zero value is empty.
type Typos[T any] struct {
	byInitial [256][]spelling[T]
}

type spelling[T any] struct {
	text  string
	stem  bool
	value T
}

// Add files a value under a folded word, or under a stem that ends in *.
func (t *Typos[T]) Add(word string, value T) {
	if text, stem := strings.CutSuffix(word, "*"); text != "" {
		t.byInitial[text[0]] = append(t.byInitial[text[0]], spelling[T]{text, stem, value})
	}
}

// Match calls found for each word that is at most one slip away from typed.
func (t *Typos[T]) Match(typed string, found func(T)) {
	if typed == "" {
		return
	}
	candidates := t.byInitial[typed[0]]
	for i := range candidates {
		if c := &candidates[i]; c.near(typed) {
			found(c.value)
		}
	}
}

func (s *spelling[T]) near(typed string) bool {
	if len(typed) < len(s.text)-1 || !s.stem && len(typed) > len(s.text)+1 {
		return false
	}
	same := 0
	for same < len(typed) && same < len(s.text) && typed[same] == s.text[same] {
		same++
	}
	got, want := typed[same:], s.text[same:]
	if got == "" || want == "" {
		return true
	}
	swapped := len(got) > 1 && len(want) > 1 && got[0] == want[1] && got[1] == want[0]
	return s.ends(got[1:], want[1:]) || s.ends(got[1:], want) || s.ends(got, want[1:]) ||
		swapped && (s.ends(got[2:], want[2:]) || s.stem && len(want) == 2)
}

// ends compares what follows a slip. A slip in a stem's last letter counts only
// at the end of the word, or the stem would merely be a letter shorter.
func (s *spelling[T]) ends(got, want string) bool {
	return got == want || s.stem && want != "" && strings.HasPrefix(got, want)
}
