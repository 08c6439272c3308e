package catalogfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/words"
)

var (
	splitDecimal = regexp.MustCompile(`^\d+,\d\d?(\D|$)`)
	typedNumber  = regexp.MustCompile(`^(\d+)(?:[.,]00?)?\p{Zs}*(\pL[\pL.]*)?$`)
	scientific   = regexp.MustCompile(`^\d(?:[.,]\d+)?[Ee]\+0\d$`)
	typedTime    = regexp.MustCompile(`^(?i)(\d\d?)(?:[.:](\d\d)(?::00)?)?\p{Zs}*(am|pm)?$`)
	// A date with slashes and the year last has two readings, and is not here.
	dayFirst  = regexp.MustCompile(`\b(\d\d?)\.(\d\d?)\.(\d{4})\b`)
	yearFirst = regexp.MustCompile(`\b(\d{4})[./](\d\d?)[./](\d\d?)\b`)
	oneDigit  = regexp.MustCompile(`-(\d)\b`)
	dateRange = regexp.MustCompile(`(\d{4}-\d\d-\d\d)\p{Zs}*\p{Pd}\p{Zs}*(\d{4}-)`)
	midnight  = regexp.MustCompile(`[ T]00:00(:00)?$`)
)

// cellText is what a cell says, without its guard.
func cellText(cell string) string { return norm.NFC.String(unguard(cell)) }

// oneLine turns the line breaks and tabs of a cell into spaces.
func oneLine(text string) string {
	if strings.ContainsAny(text, "\n\t") {
		return strings.Join(strings.Fields(text), " ")
	}
	return text
}

// listItems splits a cell that holds several values.
func listItems(text string) []string { return splitEntries(text, ",;\n") }

// splitEntries splits a cell at any of the separators, and drops empty entries.
func splitEntries(text, separators string) (entries []string) {
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		entry = strings.TrimSpace(entry)
		if entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// set stores a cell that is not empty in its business, service or person.
func (c *column) set(into protoreflect.Message, text string) error {
	for _, parent := range c.parents {
		into = into.Mutable(parent).Message()
	}
	if c.isCompound() {
		return c.setCompound(into.Interface(), text)
	}
	if c.field.IsList() {
		list := into.Mutable(c.field).List()
		for _, item := range c.items(text) {
			list.Append(protoreflect.ValueOfString(item))
		}
		return nil
	}
	if c.field.Name() == "description" { // the one text that keeps its lines
		into.Set(c.field, protoreflect.ValueOfString(strings.ReplaceAll(text, "\t", " ")))
		return nil
	}
	value, wanted, ok := parseScalar(c.field.Kind(), c.plain(oneLine(text)))
	if !ok {
		return fmt.Errorf("must be %s, not %s", wanted, describe(scalar(text)))
	}
	into.Set(c.field, value)
	return nil
}

func (c *column) items(text string) []string {
	switch {
	case c.isDay() && isShut(text):
		return nil
	case c.isClassDay():
		return respell(listItems(text), plainTime)
	case c.isDay():
		return plainPeriods(text)
	case c.field.Name() == "closed":
		return respell(listItems(text), plainDates)
	}
	return listItems(text)
}

// plainPeriods reads one day's hours. A period that a catalogue could have keeps its meaning,
// and what cannot be read stays as it is, to be quoted in a fault.
func plainPeriods(text string) []string {
	if isShut(text) {
		return nil
	}
	items := listItems(text)
	if !slices.ContainsFunc(items, needsRespelling) {
		return items
	}
	shifts, err := schedule.ReadShifts(strings.Join(respell(slices.Clone(items), padPeriod), ", "))
	if err != nil {
		return items
	}
	periods := make([]string, len(shifts))
	for i, shift := range shifts {
		periods[i] = shift.String()
	}
	return periods
}

func needsRespelling(period string) bool {
	_, err := schedule.ParseShift(period)
	return err != nil
}

// padPeriod gives a catalogue's period all its digits, so that it has only one reading.
func padPeriod(period string) string {
	if shift, err := schedule.ParseShift(period); err == nil {
		return shift.String()
	}
	return period
}

// isShut reports whether a text says that a day has no hours.
func isShut(text string) bool { return slices.Contains(csvVocabulary().Shut, words.Fold(text)) }

// plain respells a truth value, a date or a number as YAML would have it. What it does
// not know stays as it is, to be quoted in a fault.
func (c *column) plain(text string) string {
	switch v := csvVocabulary(); c.field.Kind() {
	case protoreflect.BoolKind:
		if key := words.Fold(text); slices.Contains(v.Truths, key) || slices.Contains(v.Falsehoods, key) {
			return strconv.FormatBool(slices.Contains(v.Truths, key))
		}
	case protoreflect.StringKind:
		if c.path == "staff.rota.from" {
			return plainDates(text)
		}
	case protoreflect.Int32Kind:
		if parts := typedNumber.FindStringSubmatch(text); parts != nil && (parts[2] == "" || slices.Contains(v.units(c), headingKey(parts[2]))) {
			return parts[1]
		}
		if scientific.MatchString(text) {
			value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
			return strconv.FormatFloat(value, 'f', -1, 64)
		}
		if minutes, ok := parseLength(text); ok && c.isMinutes() {
			return strconv.Itoa(minutes)
		}
	}
	return text
}

// number reads digits that a pattern has matched. None are zero.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// plainTime respells "9", "9.30", "09:30:00" and "6:30 PM" as HH:MM.
func plainTime(text string) string {
	parts := typedTime.FindStringSubmatch(text)
	if parts == nil {
		return text
	}
	hour, half := number(parts[1]), strings.ToLower(parts[3])
	switch {
	case half != "" && hour > 12:
		return text
	case half == "am":
		hour %= 12
	case half == "pm":
		hour = hour%12 + 12
	}
	return fmt.Sprintf("%02d:%s", hour, cmp.Or(parts[2], "00"))
}

// plainDates respells "4.05.2027" and "02.08.2027 - 15.08.2027".
func plainDates(text string) string {
	plain := dayFirst.ReplaceAllString(midnight.ReplaceAllString(text, ""), "$3-$2-$1")
	plain = oneDigit.ReplaceAllString(yearFirst.ReplaceAllString(plain, "$1-$2-$3"), "-0$1")
	plain = dateRange.ReplaceAllString(plain, "$1..$2")
	if _, err := schedule.ParseDates(plain); err != nil {
		return text
	}
	return plain
}
