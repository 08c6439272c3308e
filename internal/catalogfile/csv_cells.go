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
	typedLength  = regexp.MustCompile(`^(\d\d?):([0-5]\d)(?::00)?$`)
	typedPeriod  = regexp.MustCompile(`^(\d\d?)(?:[.:](\d\d))?\p{Zs}*\p{Pd}\p{Zs}*(\d\d?)(?:[.:](\d\d))?$`)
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
func listItems(text string) (items []string) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// set stores a cell that is not empty in its business, service or person.
func (c *column) set(into protoreflect.Message, text string) error {
	for _, parent := range c.parents {
		into = into.Mutable(parent).Message()
	}
	if c.field.IsList() {
		list := into.Mutable(c.field).List()
		for _, item := range c.items(text) {
			list.Append(protoreflect.ValueOfString(item))
		}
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
	items := listItems(text)
	if c.isDay() && slices.Contains(csvVocabulary().Shut, words.Fold(text)) {
		return nil
	}
	for i, item := range items {
		if c.isDay() {
			items[i] = plainPeriod(item)
		} else if c.path == "closed" {
			items[i] = plainDates(item)
		}
	}
	return items
}

// plain respells a truth value or a number as YAML would have it. What it does
// not know stays as it is, to be quoted in a fault.
func (c *column) plain(text string) string {
	switch v := csvVocabulary(); c.field.Kind() {
	case protoreflect.BoolKind:
		if key := words.Fold(text); slices.Contains(v.Truths, key) || slices.Contains(v.Falsehoods, key) {
			return strconv.FormatBool(slices.Contains(v.Truths, key))
		}
	case protoreflect.Int32Kind:
		if parts := typedNumber.FindStringSubmatch(text); parts != nil && (parts[2] == "" || slices.Contains(v.units(c), headingKey(parts[2]))) {
			return parts[1]
		}
		if scientific.MatchString(text) {
			value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
			return strconv.FormatFloat(value, 'f', -1, 64)
		}
		if parts := typedLength.FindStringSubmatch(text); parts != nil && strings.HasSuffix(c.path, "Min") {
			return strconv.Itoa(number(parts[1])*60 + number(parts[2]))
		}
	}
	return text
}

// number reads digits that a pattern has matched. None are zero.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// plainPeriod respells "9-17" and "9.30-17.00". It leaves "9-5", which may end
// in the afternoon or at dawn.
func plainPeriod(text string) string {
	if _, err := schedule.ParseShift(text); err == nil {
		return text
	}
	parts := typedPeriod.FindStringSubmatch(text)
	if parts == nil || number(parts[3]) < number(parts[1]) && number(parts[1]) <= 12 {
		return text
	}
	return fmt.Sprintf("%02d:%s-%02d:%s", number(parts[1]), cmp.Or(parts[2], "00"), number(parts[3]), cmp.Or(parts[4], "00"))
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
