package catalogfile

import (
	"cmp"
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// writeCSV writes what a Polish spreadsheet opens without asking: a byte-order
// mark, semicolons and decimal commas.
func writeCSV(out io.Writer, businesses []*directoryv1.Business) error {
	columns := slices.Clone(csvVocabulary().columns)
	slices.SortStableFunc(columns, func(a, b *column) int { return cmp.Compare(a.rank(), b.rank()) })
	headings := make([]string, len(columns))
	for i, c := range columns {
		headings[i] = c.heading
	}
	rows, err := startCSV(out, headings)
	if err != nil {
		return err
	}
	for _, business := range businesses {
		if err := rows.WriteAll(rowsOf(business, columns)); err != nil {
			return err
		}
	}
	rows.Flush()
	return rows.Error()
}

func startCSV(out io.Writer, headings []string) (*csv.Writer, error) {
	rows := csv.NewWriter(out)
	rows.Comma, rows.UseCRLF = ';', true
	return rows, rows.Write(append([]string{byteOrderMark + headings[0]}, headings[1:]...))
}

// WriteTable writes any rows as an export is written. A cell that might be a formula stays text.
func WriteTable(out io.Writer, headings []string, cells [][]string) error {
	rows, err := startCSV(out, headings)
	if err != nil {
		return err
	}
	guarded := make([][]string, len(cells))
	for i, row := range cells {
		guarded[i] = respell(slices.Clone(row), func(cell string) string {
			if plainFigure.MatchString(cell) {
				return cell
			}
			return guard(cell)
		})
	}
	return rows.WriteAll(guarded)
}

// plainFigure matches a number, a date or a time, perhaps with its unit. None can be a formula.
var plainFigure = regexp.MustCompile(`^\d[\d\pL .,:]*$`)

// isKey reports whether the column says whose a row is.
func (c *column) isKey() bool { return c.path == "id" || c.path == "name" }

// rank puts the price list where it is seen first.
func (c *column) rank() int {
	if c.isKey() {
		return -1
	}
	return slices.Index([]string{servicesKey, "", staffKey, resourcesKey}, c.list)
}

// rowsOf gives a row for each service, person and resource. Every row names
// the business, so the rows can be sorted, and the first has its other cells.
func rowsOf(business *directoryv1.Business, columns []*column) (rows [][]string) {
	add := func(list string, item proto.Message) {
		row := make([]string, len(columns))
		for i, c := range columns {
			if c.list == list {
				row[i] = c.write(item.ProtoReflect())
			} else if c.isKey() || c.list == "" && len(rows) == 0 {
				row[i] = c.write(business.ProtoReflect())
			}
		}
		rows = append(rows, row)
	}
	for _, service := range business.GetServices() {
		add(servicesKey, service)
	}
	for _, member := range business.GetStaff() {
		add(staffKey, member)
	}
	for _, resource := range business.GetResources() {
		add(resourcesKey, resource)
	}
	return rows
}

// write gives the cell of a business, or of one of its items.
func (c *column) write(from protoreflect.Message) string {
	for _, parent := range c.parents {
		if !from.Has(parent) {
			return ""
		}
		from = from.Get(parent).Message()
	}
	switch value, v := from.Get(c.field), csvVocabulary(); {
	case !from.Has(c.field) && c.isDay() && !c.isClassDay():
		return v.Shut[0] // tells hours that are never open from none
	case !from.Has(c.field):
		return ""
	case c.isCompound():
		return guard(c.writeCompound(from.Interface()))
	case c.field.IsList():
		items := make([]string, value.List().Len())
		for i := range items {
			items[i] = value.List().Get(i).String()
		}
		return guard(strings.Join(items, ", "))
	case c.field.Kind() == protoreflect.BoolKind && value.Bool():
		return v.Truths[0]
	case c.field.Kind() == protoreflect.BoolKind:
		return v.Falsehoods[0]
	case c.field.Kind() == protoreflect.Int32Kind:
		return value.String()
	case c.field.Kind() == protoreflect.DoubleKind:
		return strings.Replace(strconv.FormatFloat(value.Float(), 'f', -1, 64), ".", ",", 1)
	case c.isPrice() && typedPrice.MatchString(value.String()):
		return strings.Replace(value.String(), ".", ",", 1) // 12.05 would be a day in May
	default:
		return guard(value.String())
	}
}
