package calendar_test

import (
	"bytes"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/emersion/go-ical"

	"github.com/intenthub/intenthub/internal/calendar"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestAFileIsInUTCFoldedAndKeepsItsText(t *testing.T) {
	t.Parallel()
	title := strings.Repeat("Żółć, gęś; \\ ", 20) + "\nEND:VEVENT"
	for start, want := range map[string]string{"2027-07-15T10:00:00+02:00": "DTSTART:20270715T080000Z", "2027-01-14T10:00:00+01:00": "DTSTART:20270114T090000Z"} {
		at, _ := time.Parse(time.RFC3339, start)
		file, err := calendar.File(at, calendar.Visit{ID: "a", Sequence: 2, Title: title, Start: at, End: at.Add(time.Hour)})
		testbed.Must(t, err)
		for line := range strings.SplitSeq(string(file), "\r\n") {
			if len(line) > 75 || !utf8.ValidString(line) || strings.Contains(line, "\n") {
				t.Errorf("a bad line: %q", line)
			}
		}
		read, err := ical.NewDecoder(bytes.NewReader(file)).Decode()
		testbed.Must(t, err)
		got, err := read.Events()[0].Props.Text(ical.PropSummary)
		testbed.Must(t, err)
		testbed.Same(t, "file", []any{got, bytes.Contains(file, []byte(want+"\r\n")), bytes.Contains(file, []byte("SEQUENCE:2\r\n"))}, []any{title, true, true})
	}
}

func TestAFileWithoutVisitsIsAValidCalendar(t *testing.T) {
	t.Parallel()
	file, err := calendar.File(time.Now())
	testbed.Must(t, err)
	read, err := ical.NewDecoder(bytes.NewReader(file)).Decode()
	testbed.Must(t, err)
	testbed.Same(t, "components and events", []int{len(read.Children), len(read.Events())}, []int{1, 0})
}
