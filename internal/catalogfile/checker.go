package catalogfile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// checker gathers the faults of one business. A method that returns a bool
// reports whether there is a value, fit to be checked further and quoted.
type checker struct {
	lex    *lexicon.Lexicon
	hosted bool // whether the hub bids for it, and so needs its hours and prices
	faults []*directoryv1.Fault
}

func (c *checker) fault(path, format string, args ...any) {
	c.faults = append(c.faults, &directoryv1.Fault{Field: path, Problem: fmt.Sprintf(format, args...)})
}

// given checks a text that may be left out.
func (c *checker) given(path, text string, limit int) bool {
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
	case length > limit:
		c.fault(path, "has %d characters, and the most is %d", length, limit)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, isControl):
		c.fault(path, "must be one line, without control characters")
	case !strings.ContainsFunc(text, isVisible):
		c.fault(path, "must not be blank")
	default:
		return true
	}
	return false
}

func (c *checker) required(path, text string, limit int) bool {
	if text == "" {
		c.fault(path, "is required")
	}
	return c.given(path, text, limit)
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func isVisible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }

func (c *checker) id(path, id string) bool {
	if !c.required(path, id, maxCode) {
		return false
	}
	if !ids.Valid(id) {
		c.fault(path, "%q must be made of a-z, 0-9 and hyphens, and not start with a hyphen", id)
		return false
	}
	return true
}

// uniqueID checks the id of an item, and records its path in seen.
func (c *checker) uniqueID(item, id string, seen map[string]string) {
	if !c.id(item+".id", id) {
		return
	}
	if first, repeated := seen[id]; repeated {
		c.fault(item+".id", "%q is already the id of %s", id, first)
		return
	}
	seen[id] = item
}

// between checks a number that may be left out.
func (c *checker) between(path string, number *int32, least, most int32) bool {
	if number != nil && (*number < least || *number > most) {
		c.fault(path, "must be from %d to %d, not %d", least, most, *number)
		return false
	}
	return number != nil
}

// requiredBetween checks a number that must be given.
func (c *checker) requiredBetween(path string, number *int32, least, most int32) bool {
	if number == nil {
		c.fault(path, "is required")
	}
	return c.between(path, number, least, most)
}

// fits checks the length of a list.
func (c *checker) fits(path string, length, limit int) bool {
	if length > limit {
		c.fault(path, "has %d items, and the most is %d", length, limit)
	}
	return length <= limit
}
