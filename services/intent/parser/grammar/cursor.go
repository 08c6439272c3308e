package grammar

import "github.com/intenthub/intenthub/internal/domain/words"

// Cursor is a position in a sentence. Its methods advance it when they succeed,
// and leave it when they fail.
type Cursor struct {
	*Sentence
	At int
}

// Rule reads one thing at a cursor. It may fail halfway, so call it through
// [Try] or [Longest] unless its failure is the caller's too.
type Rule[T any] func() (T, bool)

// Try runs a rule. If that fails, it puts the cursor back and gives the zero value.
func Try[T any](c *Cursor, rule Rule[T]) (none T, ok bool) {
	start := c.At
	if value, ok := rule(); ok {
		return value, true
	}
	c.At = start
	return none, false
}

// Longest runs each rule from the same place and keeps the one that reads most,
// or the first among equals.
func Longest[T any](c *Cursor, rules ...Rule[T]) (best T, found bool) {
	start, end := c.At, c.At
	for _, rule := range rules {
		c.At = start
		if value, ok := rule(); ok && c.At > end {
			best, found, end = value, true, c.At
		}
	}
	c.At = end
	return best, found
}

// Take reads a phrase of a class, and gives its value.
func (c *Cursor) Take(class Class) (int, bool) {
	if !c.mayHave(c.At, class) {
		return 0, false
	}
	value, length := c.find(c.At, class)
	c.At += length
	return value, length > 0
}

// Skip reads a phrase of the first of the classes that is there.
func (c *Cursor) Skip(classes ...Class) bool {
	for _, class := range classes {
		if !c.mayHave(c.At, class) {
			continue
		}
		if _, ok := c.Take(class); ok {
			return true
		}
	}
	return false
}

// Sees reports whether a phrase of one of the classes comes next.
func (c *Cursor) Sees(classes ...Class) bool {
	for _, class := range classes {
		if c.mayHave(c.At, class) && c.length(c.At, class) > 0 {
			return true
		}
	}
	return false
}

// Opens reports whether digits or a word of the set come next. A costly rule
// asks this first, with the classes that it can start with.
func (c *Cursor) Opens(set Set) bool {
	if c.At >= len(c.tags) {
		return false
	}
	classes := &c.tags[c.At].classes
	return classes[0]&set[0]|classes[1]&set[1] != 0 || c.SeesDigits()
}

// Mark reads a token with exactly this text.
func (c *Cursor) Mark(text string) bool {
	if c.Text(c.At) != text {
		return false
	}
	c.At++
	return true
}

// Glued reports whether the next token touches the last one.
func (c *Cursor) Glued() bool { return c.At < len(c.Tokens) && c.Tokens[c.At].Glued }

// Dash reads the dash of a range, be it a token or the hyphen of "pon-pt".
func (c *Cursor) Dash() bool {
	return c.Mark("-") || c.At < len(c.Tokens) && c.Tokens[c.At].Hyphened
}

// AtBreak reports whether what comes next cannot be a counted noun.
func (c *Cursor) AtBreak() bool { return c.Breaks(c.At) }

// SeesDigits reports whether digits come next.
func (c *Cursor) SeesDigits() bool {
	return c.At < len(c.Tokens) && c.Tokens[c.At].Kind == words.Number && !c.Claimed(c.At)
}

// Digits reads a run of at most nine digits, and tells how many they were.
func (c *Cursor) Digits() (value, width int) {
	if !c.SeesDigits() || len(c.Text(c.At)) > 9 {
		return 0, 0
	}
	for _, digit := range c.Text(c.At) {
		value = value*10 + int(digit-'0')
	}
	c.At++
	return value, len(c.Text(c.At - 1))
}

// Joined reads a separator and digits that touch it on both sides: the ":30" of "9:30".
func (c *Cursor) Joined(separator string) (value, width int) {
	start := c.At
	if c.Glued() && c.Mark(separator) && c.Glued() {
		value, width = c.Digits()
	}
	if width == 0 {
		c.At = start
	}
	return value, width
}
