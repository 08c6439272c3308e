package settings

import (
	"cmp"

	"github.com/intenthub/intenthub/gateway/web/form"
)

// screen is a page: a list, forms, or both.
type screen struct {
	Title, Lead string
	// Notice says that all went well, and Note why something is missing.
	Notice, Note string
	Rows         []row
	// Add and Back are links, if they have an address.
	Add, Back link
	Forms     []*form.Form
	// Revision is that of the business which the forms were filled from.
	Revision int64
}

type link struct{ Address, Label string }

type row struct{ Address, Title, Detail, Aside string }

// form finds one by name. It is nil if the screen has none.
func (s *screen) form(name string) *form.Form {
	for _, f := range s.Forms {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// after is where a saved form leads: back to its list, or else to the same path.
func (s *screen) after(path string) string { return cmp.Or(s.Back.Address, path) }
