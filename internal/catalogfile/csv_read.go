package catalogfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// sheet turns rows into businesses, and remembers where each value came from.
type sheet struct {
	*table       // the one being read
	tables       tables
	rowCount     int
	drafts       []*draft
	byID, byName map[string]*draft
	current      *draft
	faults       []located
	implied      map[string]bool // fields that another field's cells give, as "od 80 zł" gives priceFrom
}

// draft is a business, as far as its rows have been read.
type draft struct {
	*directoryv1.Business
	position, row int
	cells         map[string]cell  // the business's own, by path
	itemRows      map[string][]int // of each service, person and resource, by list
	trade         string           // the last that was given
}

type cell struct {
	text string
	row  int
}

// maxRows bounds the filled rows of a catalogue, each of which may add an item to memory.
const maxRows = 5_000_000

var errTooManyRows = fmt.Errorf("over %d rows: split the file, and import each part", maxRows)

// errEnoughFaults ends the reading of a file whose list of faults is full.
var errEnoughFaults = errors.New("the list of faults is full")

func readTables(name string, all tables) (*File, error) {
	if len(all) == 0 {
		return nil, errNoHeader
	}
	s := &sheet{tables: all, byID: map[string]*draft{}, byName: map[string]*draft{}, implied: map[string]bool{}}
	for _, t := range all {
		if err := s.read(t); errors.Is(err, errEnoughFaults) {
			break
		} else if err != nil {
			return nil, t.blame(err)
		}
	}
	file := &File{name: name, layout: s, faults: s.faults}
	for _, d := range s.drafts {
		d.resolveNames()
		file.Businesses = append(file.Businesses, d.Business)
	}
	file.omitted = slices.DeleteFunc(all.omitted(), func(path string) bool { return s.implied[path] })
	return file, nil
}

func (s *sheet) read(t *table) error {
	s.table, s.current = t, nil
	if err := t.understand(); err != nil {
		return err
	}
	return t.rows.each(s.add)
}

func (s *sheet) add(cells []string) error {
	if slices.Equal(cells, s.cells) {
		return nil // the header again, where two files were joined
	}
	s.rowCount++
	if s.rowCount > maxRows {
		return errTooManyRows
	}
	if len(s.faults) == MaxFaults {
		return errEnoughFaults
	}
	position, problem := s.misfit(cells)
	cells = append(cells, make([]string, max(len(s.columns)-len(cells), 0))...)
	for i := range cells {
		cells[i] = cellText(cells[i])
	}
	if err := s.turnTo(s.text(cells, "id"), s.text(cells, "name")); err != nil {
		return err
	}
	if problem != "" {
		s.faultAt(position, "", problem)
		return nil
	}
	for i, c := range s.columns {
		if c != nil && c.list == "" && cells[i] != "" {
			for _, part := range c.parts() {
				s.setOwn(part, cells[i])
			}
		}
	}
	s.addStaff(cells, s.addService(cells))
	s.addResource(cells)
	return nil
}

func (s *sheet) text(cells []string, path string) string {
	if i, found := s.positions[path]; found {
		return oneLine(cells[i])
	}
	return ""
}

// turnTo finds the business of a row. One that names none continues the last.
func (s *sheet) turnTo(id, name string) error {
	if id == "" && s.current != nil && (name == "" || name == s.current.GetName()) {
		return nil
	}
	if named := s.byName[name]; id == "" && named != nil {
		id = named.GetId()
	} else if id == "" {
		id = idFrom(name)
	}
	s.current = s.byID[id]
	if s.current == nil {
		if len(s.drafts) == MaxBusinesses {
			return errTooMany
		}
		s.current = &draft{
			Business: &directoryv1.Business{Id: id}, position: len(s.drafts), row: s.rowID(),
			cells: map[string]cell{}, itemRows: map[string][]int{},
		}
		s.drafts, s.byID[id] = append(s.drafts, s.current), s.current
	}
	if name != "" {
		s.byName[name] = s.current
	}
	return nil
}

// setOwn stores a cell of the business itself, which a later row may only repeat.
func (s *sheet) setOwn(c *column, text string) {
	first, given := s.current.cells[c.path]
	if !given {
		s.current.cells[c.path] = cell{text, s.rowID()}
		if err := c.set(s.current.ProtoReflect(), text); err != nil {
			s.fault(c.path, c.path, "%v", err)
		}
	} else if first.text != text && !c.readsSame(first.text, text) {
		s.fault(c.path, c.path, "differs from %s of the same business: make them agree, or give each business its own id", s.tables.rowName(first.row))
	}
}

func (c *column) readsSame(one, other string) bool {
	a, b := new(directoryv1.Business), new(directoryv1.Business)
	return cmp.Or(c.set(a.ProtoReflect(), one), c.set(b.ProtoReflect(), other)) == nil && proto.Equal(a, b)
}

// fault notes what is wrong in a column of this row, with the value at a path.
func (s *sheet) fault(column, path, format string, args ...any) {
	s.faultAt(s.positions[column], path, fmt.Sprintf(format, args...))
}

func (s *sheet) faultAt(position int, path, problem string) {
	if len(s.faults) < MaxFaults {
		s.faults = append(s.faults, located{place{s.current.position, path}, s.rowID(), s.describe(position) + ": " + problem})
	}
}
