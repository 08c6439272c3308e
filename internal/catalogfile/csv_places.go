package catalogfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var listPosition = regexp.MustCompile(`\[(\d+)\]`)

// place gives each fault of a value its row, and names its column.
func (s *sheet) place(faults []located) {
	for i, fault := range faults {
		if fault.business < 0 || fault.business >= len(s.drafts) {
			continue
		}
		d, path := s.drafts[fault.business], listPosition.ReplaceAllString(fault.path, "")
		path, part := withinCell(path)
		faults[i].line = cmp.Or(d.cells[path].row, d.row)
		if list, _, _ := strings.Cut(fault.path, "["); list != fault.path && d.itemRows[list] != nil {
			if item := listPosition.FindStringSubmatch(fault.path); item != nil && number(item[1]) < len(d.itemRows[list]) {
				faults[i].line = d.itemRows[list][number(item[1])]
			}
		}
		faults[i].problem = s.tables.of(faults[i].line).columnOf(path) + ": " + part + fault.problem
	}
}

// withinCell splits a path that leads into a compound cell: "services.byStaff.ola.price"
// gives "services.byStaff" and "ola.price: ". Any other path comes back whole.
func withinCell(path string) (cell, part string) {
	for _, c := range csvVocabulary().columns {
		if rest, inside := strings.CutPrefix(path, c.path+"."); inside {
			return c.path, rest + ": "
		}
	}
	return path, ""
}

// columnOf names the column of a field, or the first of a field that has several.
func (h *header) columnOf(path string) string {
	if path == "" || path == servicesKey || path == staffKey || path == resourcesKey || strings.HasSuffix("."+path, ".id") && !h.has(path) {
		list, _, _ := strings.Cut(strings.TrimSuffix(path, "id"), ".")
		path = join(list, "name")
		if !h.has(path) && h.has(join(list, "id")) {
			path = join(list, "id")
		}
	}
	within := func(c *column) bool { return c != nil && c.within(path) }
	if i := slices.IndexFunc(h.columns, within); i >= 0 {
		return h.describe(i)
	}
	if i := slices.IndexFunc(csvVocabulary().columns, within); i >= 0 {
		return fmt.Sprintf("missing column %q", csvVocabulary().columns[i].heading)
	}
	return path
}

func (s *sheet) cite(fault located) string {
	return fmt.Sprintf(" %s, %s", s.tables.rowName(fault.line), fault.problem)
}
