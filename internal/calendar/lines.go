package calendar

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/emersion/go-ical"
)

const (
	// MaxBytes is the largest calendar that is read.
	MaxBytes = 20 << 20
	// maxBlocks bounds the events and the zones' rules together.
	maxBlocks = 50_000
	maxDepth  = 8
)

const parameterValue = `(?:"[^"]{0,200}"|[^";:,]{0,200})`

var (
	aboutTime = regexp.MustCompile(`(?i)^(?:BEGIN|END|UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|` +
		`STATUS|TRANSP|X-MICROSOFT-CDO-BUSYSTATUS|TZID|TZOFFSETFROM|TZOFFSETTO)[;:]`)
	wellFormed = regexp.MustCompile(`^[\w-]+(?:;[\w-]+=` + parameterValue + `)*:`)
)

// decode reads only the lines that say when someone is busy. So titles, guests
// and places are never kept, and a fault in one of them costs nothing.
func decode(file io.Reader) (*ical.Calendar, error) {
	text, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, errors.New("it did not arrive whole")
	}
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", MaxBytes>>20)
	}
	kept, err := timeLines(unfold(bytes.TrimPrefix(text, []byte("\uFEFF"))))
	if err != nil {
		return nil, err
	}
	calendar, err := ical.NewDecoder(bytes.NewReader(kept)).Decode()
	if err != nil {
		return nil, errors.New("it is not a whole iCalendar file")
	}
	return calendar, nil
}

func unfold(text []byte) []byte {
	for _, fold := range []string{"\r\n ", "\r\n\t", "\n ", "\n\t"} {
		text = bytes.ReplaceAll(text, []byte(fold), nil)
	}
	return text
}

// timeLines also refuses what would make the decoder panic or recurse without end.
func timeLines(text []byte) (kept []byte, err error) {
	depth, blocks := 0, 0
	for line := range bytes.Lines(text) {
		name := bytes.ToUpper(aboutTime.Find(line))
		switch {
		case len(name) == 0:
			continue
		case !wellFormed.Match(line):
			return nil, fmt.Errorf("a %s line is malformed", name[:len(name)-1])
		case bytes.HasPrefix(name, []byte("BEGIN")):
			depth, blocks = depth+1, blocks+1
		case bytes.HasPrefix(name, []byte("END")):
			depth--
		}
		if depth > maxDepth || blocks > maxBlocks {
			return nil, fmt.Errorf("it has more than %d entries, or nests them too deeply", maxBlocks)
		}
		kept = append(append(kept, bytes.TrimSpace(line)...), '\n')
	}
	return kept, nil
}
