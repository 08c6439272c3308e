package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind tells what a token is made of.
type Kind uint8

// The kinds of token. Letters and digits never share one: "16h" is two.
const (
	Word   Kind = iota // a run of letters
	Number             // a run of ASCII digits
	Mark               // any other single character; every dash is "-" and a line break is ";"
)

// Token is one piece of a sentence.
type Token struct {
	Text     string // folded, and without apostrophes: "Won't" is "wont"
	Typed    string // as it was written, with any spaces before it
	Kind     Kind
	accents  uint16 // a bit for each of the first letters that has a diacritic
	Capital  bool   // typed with a capital first letter
	Accented bool   // typed with a diacritic
	Glued    bool   // no space separates it from the token before
	// Shortened makes it match any word that starts so. Split never sets it.
	Shortened bool
	Hyphened  bool // a hyphen, which is then no token, joins it to the word before
}

func (t *Token) accent(letter int) {
	t.Accented = true
	t.accents |= 1 << letter
}

// Split cuts text into tokens, in time linear in its length.
func Split(text string) []Token {
	s := splitter{rest: text, pending: text, tokens: make([]Token, 0, len(text)/4+2)}
	s.folded.Grow(len(text))
	for s.rest != "" {
		s.next()
	}
	return s.tokens
}

type splitter struct {
	rest     string
	pending  string          // the text since the last token
	folded   strings.Builder // backs the text of every token
	tokens   []Token
	glued    bool
	hyphened bool
}

func (s *splitter) next() {
	r, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case unicode.IsLetter(r):
		s.word(unicode.IsUpper(r))
	case isDigit(r):
		s.number()
	default:
		s.rest = s.rest[size:]
		s.separator(r)
	}
}

func (s *splitter) word(capital bool) {
	token, start := Token{Kind: Word, Capital: capital}, s.folded.Len()
	for s.plainLetters(); s.rest != "" && s.rest[0] != ' '; s.plainLetters() {
		r, size := utf8.DecodeRuneInString(s.rest)
		if unicode.IsLetter(r) {
			lower := unicode.ToLower(r)
			plain := bare(lower)
			if plain != lower {
				token.accent(s.folded.Len() - start)
			}
			s.folded.WriteRune(plain)
		} else if !isInvisible(r) && (!isApostrophe(r) || !startsWithLetter(s.rest[size:])) {
			break
		}
		if isAccent(r) {
			token.accent(s.folded.Len() - start - 1)
		}
		s.rest = s.rest[size:]
	}
	token.Text = s.folded.String()[start:]
	s.emit(token)
}

// plainLetters copies a run of letters that folding leaves as they are, which most are.
func (s *splitter) plainLetters() {
	end := 0
	for end < len(s.rest) && 'a' <= s.rest[end] && s.rest[end] <= 'z' {
		end++
	}
	s.folded.WriteString(s.rest[:end])
	s.rest = s.rest[end:]
}

func (s *splitter) number() {
	end := 0
	for end < len(s.rest) && isDigit(rune(s.rest[end])) {
		end++
	}
	digits := s.rest[:end]
	s.rest = s.rest[end:]
	s.emit(Token{Kind: Number, Text: digits})
}

func (s *splitter) separator(r rune) {
	switch {
	case r == '\n':
		s.emit(Token{Kind: Mark, Text: ";"})
		s.glued = false
	case unicode.IsSpace(r):
		s.glued = false
	case isInvisible(r):
	case isDash(r) && s.glued && s.tokens[len(s.tokens)-1].Kind == Word && startsWithLetter(s.rest):
		s.hyphened = true
	case isDash(r):
		s.emit(Token{Kind: Mark, Text: "-"})
	default:
		start := s.folded.Len()
		s.folded.WriteRune(r)
		s.emit(Token{Kind: Mark, Text: s.folded.String()[start:]})
	}
}

func (s *splitter) emit(token Token) {
	token.Glued, token.Hyphened = s.glued, s.hyphened
	token.Typed, s.pending = s.pending[:len(s.pending)-len(s.rest)], s.rest
	s.tokens = append(s.tokens, token)
	s.glued, s.hyphened = true, false
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isApostrophe includes the keys that people hit when they mean one.
func isApostrophe(r rune) bool { return strings.ContainsRune("'’‘`´\"", r) }

func startsWithLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(r)
}
