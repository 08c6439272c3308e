package catalogfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// A compound cell holds several entries, with a bar or a line break between them:
//
//	hoursOn  2027-12-24: closed | 2027-12-31: 09:00-12:00, 13:00-15:00
//	byStaff  kasia: 150,00 zł, 45 min | ola: 90 min
//	rota     mon-fri 07:00-14:00, sat 09:00-13:00 | mon-fri 14:00-21:00
const entrySeparator = " | "

var (
	datedEntry = regexp.MustCompile(`^([\d./-]+)[:\p{Zs}]+(.+)$`)
	// typedTerms matches a price, a length in minutes, or both in that order.
	typedTerms = regexp.MustCompile(`^(?i)(?:(\d[\d.,\p{Zs}]*?(?:zł|pln)?)(?:$|[,/]?\p{Zs}+|/))??(?:(\d{1,6})\p{Zs}*min\pL*\.?)?$`)
	// weekdayItem matches "mon 7-14", "pon-pt: 7-14" and "sat closed".
	weekdayItem = regexp.MustCompile(`^(\pL+)\.?(?:\p{Zs}*\p{Pd}\p{Zs}*(\pL+)\.?)?[:\p{Zs}]+(.+)$`)
)

// setCompound reads a cell into the message that has the column's field.
func (c *column) setCompound(into proto.Message, text string) (err error) {
	switch into := into.(type) {
	case *directoryv1.Business:
		into.HoursOn, err = parseHoursOn(text)
	case *directoryv1.Staff:
		into.HoursOn, err = parseHoursOn(text)
	case *directoryv1.Service:
		into.ByStaff, err = parseByStaff(text)
	case *directoryv1.Rota:
		into.Weeks, err = parseWeeks(text)
	}
	return err
}

// writeCompound gives the cell that setCompound reads back.
func (c *column) writeCompound(from proto.Message) string {
	var entries []string
	switch from := from.(type) {
	case *directoryv1.Business:
		entries = formatHoursOn(from.GetHoursOn())
	case *directoryv1.Staff:
		entries = formatHoursOn(from.GetHoursOn())
	case *directoryv1.Service:
		entries = formatByStaff(from.GetByStaff())
	case *directoryv1.Rota:
		for _, hours := range from.GetWeeks() {
			entries = append(entries, formatWeek(hours))
		}
	}
	return strings.Join(entries, entrySeparator)
}

func parseHoursOn(text string) (map[string]*directoryv1.Periods, error) {
	dates := map[string]*directoryv1.Periods{}
	for _, entry := range splitEntries(text, "|;\n") {
		parts := datedEntry.FindStringSubmatch(entry)
		if parts == nil {
			return nil, fmt.Errorf(`must be like "2027-12-31: 9-13 | 2027-12-24: closed", not %s`, describe(scalar(entry)))
		}
		date := plainDates(parts[1])
		if dates[date] != nil {
			return nil, fmt.Errorf("has %.40s twice", date)
		}
		dates[date] = &directoryv1.Periods{Periods: plainPeriods(parts[2])}
	}
	return dates, nil
}

func formatHoursOn(dates map[string]*directoryv1.Periods) (entries []string) {
	for _, date := range slices.Sorted(maps.Keys(dates)) {
		entries = append(entries, date+": "+listOrShut(dates[date].GetPeriods()))
	}
	return entries
}

func listOrShut(items []string) string {
	if len(items) == 0 {
		return csvVocabulary().Shut[0]
	}
	return strings.Join(items, ", ")
}

func parseByStaff(text string) (map[string]*directoryv1.StaffTerms, error) {
	byStaff := map[string]*directoryv1.StaffTerms{}
	for _, entry := range splitEntries(text, "|;\n") {
		person, typed, named := strings.Cut(entry, ":")
		person = strings.TrimSpace(person)
		parts := typedTerms.FindStringSubmatch(strings.TrimSpace(typed))
		if !named || parts == nil {
			return nil, fmt.Errorf(`must be like "Kasia: 150 zł, 45 min | Ola: 120 zł", not %s`, describe(scalar(entry)))
		}
		if byStaff[person] != nil {
			return nil, fmt.Errorf("has %s twice", describe(scalar(person)))
		}
		byStaff[person] = &directoryv1.StaffTerms{Price: parts[1]}
		if parts[2] != "" {
			byStaff[person].DurationMin = new(int32(number(parts[2]))) //nolint:gosec // at most six digits
		}
	}
	return byStaff, nil
}

func formatByStaff(byStaff map[string]*directoryv1.StaffTerms) (entries []string) {
	for _, id := range slices.Sorted(maps.Keys(byStaff)) {
		var terms []string
		if price := byStaff[id].GetPrice(); price != "" {
			terms = append(terms, strings.Replace(price, ".", ",", 1)+" zł")
		}
		if minutes := byStaff[id].GetDurationMin(); minutes != 0 {
			terms = append(terms, fmt.Sprintf("%d min", minutes))
		}
		entries = append(entries, id+": "+strings.Join(terms, ", "))
	}
	return entries
}

func parseWeeks(text string) (weeks []*directoryv1.Hours, err error) {
	for _, entry := range splitEntries(text, "|\n") {
		hours, err := parseWeek(entry)
		if err != nil {
			return nil, err
		}
		weeks = append(weeks, hours)
	}
	return weeks, nil
}

// parseWeek reads "mon-fri 7-11, 12-15, sat 9-13". A period belongs to the days last named.
func parseWeek(text string) (*directoryv1.Hours, error) {
	hours := new(directoryv1.Hours)
	if isShut(text) {
		return hours, nil
	}
	var days []protoreflect.FieldDescriptor
	for _, item := range listItems(text) {
		periods := item
		if parts := weekdayItem.FindStringSubmatch(item); parts != nil {
			days, periods = weekdaysBetween(parts[1], cmp.Or(parts[2], parts[1])), parts[3]
		}
		if len(days) == 0 {
			return nil, fmt.Errorf(`must be like "mon-fri 7-14, sat 9-13 | mon-fri 14-21", not %s`, describe(scalar(item)))
		}
		for _, period := range plainPeriods(periods) {
			for _, day := range days {
				hours.ProtoReflect().Mutable(day).List().Append(protoreflect.ValueOfString(period))
			}
		}
	}
	return hours, nil
}

// weekdaysBetween lists the fields of Hours from one day's name to another's.
// It is empty if a name is unknown, or the last comes before the first.
func weekdaysBetween(first, last string) (days []protoreflect.FieldDescriptor) {
	from, to := weekdayField(first), weekdayField(last)
	if from == nil || to == nil {
		return nil
	}
	for i := from.Index(); i <= to.Index(); i++ {
		days = append(days, from.ContainingMessage().Fields().Get(i))
	}
	return days
}

// weekdayField knows a day by the headings of its column of hours.
func weekdayField(name string) protoreflect.FieldDescriptor {
	for _, c := range csvVocabulary().byHeading[headingKey(name)] {
		if c.within("hours") {
			return c.field
		}
	}
	return nil
}

func formatWeek(hours *directoryv1.Hours) string {
	days := daysOf("", hours)
	slices.SortFunc(days, func(a, b day) int { return cmp.Compare(a.midnight, b.midnight) })
	items := make([]string, len(days))
	for i, d := range days {
		items[i] = d.name + " " + listOrShut(d.texts)
	}
	return listOrShut(items)
}
