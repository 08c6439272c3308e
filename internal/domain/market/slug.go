package market

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// TownSlug writes a town's name for an address, in ASCII: "bielsko-biala".
//
// A byte that is no letter, digit or space becomes "_" and two hex digits. So two
// towns never share a slug, and a town's slug does not depend on which others there are.
func TownSlug(name string) string {
	var slug strings.Builder
	for _, b := range []byte(cmp.Or(words.Fold(name), " ")) {
		switch {
		case b == ' ' && slug.Len() > 0:
			slug.WriteByte('-')
		case 'a' <= b && b <= 'z', '0' <= b && b <= '9':
			slug.WriteByte(b)
		default:
			fmt.Fprintf(&slug, "_%02x", b)
		}
	}
	return slug.String()
}

// TownAt finds a town by its slug, or by its name as someone may type it. It is nil if no business is there.
func (m *Market) TownAt(slug string) *Town {
	name, err := url.PathUnescape(strings.ReplaceAll(slug, "_", "%"))
	if err != nil {
		return nil
	}
	return cmp.Or(m.towns[name], m.Town(name))
}
