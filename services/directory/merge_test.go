package directory

import (
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestAnImportRewritesOnlyWhatChangedInTheFile(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ before, edited, after, want string }{
		"different fields":   {"name: a, town: a", "name: b, town: a", "name: a, town: c", "name: b, town: c"},
		"the same field":     {"name: a", "name: b", "name: c", "name: c"},
		"a field is dropped": {"stepMin: 5", "stepMin: 10", "", ""},
		"a zero is added":    {"", "noticeMin: 5", "noticeMin: 0", "noticeMin: 0"},
		"different days":     {"hours: {mon: a, tue: a}", "hours: {mon: b, tue: a}", "hours: {mon: a}", "hours: {mon: b}"},
		"a plain list":       {"closed: [a]", "closed: [a, b]", "closed: [c]", "closed: [c]"},
		"hours were removed": {"hours: {mon: a, tue: a}", "", "hours: {mon: a, tue: c}", "hours: {mon: a, tue: c}"},
		"items by id, in the file's order": {
			"services: [{id: a, price: 1}, {id: b}]", "services: [{id: own}, {id: a, price: 2}, {id: b}]",
			"services: [{id: b}, {id: new}, {id: a, price: 1, name: c}]", "services: [{id: b}, {id: new}, {id: a, price: 2, name: c}, {id: own}]",
		},
		"an edited order stands": {"staff: [{id: a}, {id: b}]", "staff: [{id: b}, {id: a}]", "staff: [{id: a}, {id: b}]", "staff: [{id: b}, {id: a}]"},
		"the file drops items":   {"staff: [{id: a}]", "staff: [{id: a, name: b}, {id: own}]", "", "staff: [{id: own}]"},
		"a removed item returns only if the file changed it": {
			"staff: [{id: a}, {id: b}]", "", "staff: [{id: a}, {id: b, name: c}]", "staff: [{id: b, name: c}]",
		},
		"dates one by one": {
			"hoursOn: {a: x, b: x, c: x, d: x}", "hoursOn: {a: y, b: x, c: y, own: x}",
			"hoursOn: {a: x, c: z, d: x, new: []}", "hoursOn: {a: y, c: z, new: [], own: x}",
		},
		"the file drops its dates": {"hoursOn: {a: x}", "hoursOn: {a: x, own: x}", "", "hoursOn: {own: x}"},
		"a person's price and length apart": {
			"services: [{id: a, byStaff: {b: {price: 1}}}]", "services: [{id: a, byStaff: {b: {price: 1, durationMin: 5}}}]",
			"services: [{id: a, byStaff: {b: {price: 2}}}]", "services: [{id: a, byStaff: {b: {price: 2, durationMin: 5}}}]",
		},
		"a rota's start and weeks apart": {
			"staff: [{id: a, rota: {from: a, weeks: [{mon: a}]}}]", "staff: [{id: a, rota: {from: b, weeks: [{mon: a}]}}]",
			"staff: [{id: a, rota: {from: a, weeks: [{}, {}]}}]", "staff: [{id: a, rota: {from: b, weeks: [{}, {}]}}]",
		},
		"a location whole": {"location: {lat: 1, lon: 1}", "location: {lat: 5, lon: 5}", "location: {lat: 2, lon: 1}", "location: {lat: 2, lon: 1}"},
		"both add one id":  {"", "staff: [{id: a, name: b, services: b}]", "staff: [{id: a, name: c}]", "staff: [{id: a, name: c, services: b}]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			edited := fragment(t, c.edited)
			wantEqual(t, fragment(t, c.want), merge(edited, fragment(t, c.before), fragment(t, c.after)))
			wantEqual(t, fragment(t, c.edited), edited)
		})
	}
}

func fragment(t *testing.T, fields string) *directoryv1.Business {
	t.Helper()
	file, err := catalogfile.Read("fragment", strings.NewReader("businesses: [{"+fields+"}]"), "")
	testbed.Must(t, err)
	testbed.Must(t, file.Explain(nil))
	return file.Businesses[0]
}
