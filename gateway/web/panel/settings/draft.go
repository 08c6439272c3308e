package settings

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// draft is one request's own copy of a business, and the words for its forms.
type draft struct {
	business *directoryv1.Business
	// item is the id of the service or person in the address, if it has one.
	item     string
	language string
	pages    *page.Set
	lex      *lexicon.Lexicon
}

// say is a word in the page's language, or empty if there is none.
func (d *draft) say(key string, args ...any) string {
	word, _ := d.pages.Word(d.language, key, args...) // hints and headings are optional
	return word
}

func (d *draft) locale() *locale.Locale { return locale.Of(d.language) }

func (d *draft) hasAgent() bool { return d.business.GetAgent() != nil }

var servicePath = regexp.MustCompile(`^services\[(\d+)](.*)`)

// explain words a fault that an edit causes elsewhere in the business.
func (d *draft) explain(fault *directoryv1.Fault) string {
	services, advice := d.business.GetServices(), d.say("problem."+fault.GetField())
	if parts := servicePath.FindStringSubmatch(fault.GetField()); parts != nil {
		if i, err := strconv.Atoi(parts[1]); err == nil && i < len(services) {
			advice = d.say("problem.service"+parts[2], services[i].GetName())
		}
	}
	return cmp.Or(advice, strings.TrimSpace(fault.GetField()+" "+fault.GetProblem()))
}

// item is a service or a member of staff.
type item interface {
	GetId() string
	GetName() string
}

func indexOf[T item](items []T, id string) int {
	return slices.IndexFunc(items, func(it T) bool { return it.GetId() == id })
}

func optionsOf[T item](items []T) (options []option) {
	for _, it := range items {
		options = append(options, option{it.GetId(), it.GetName()})
	}
	return options
}

// freeID makes an id from a name, numbered if one of the items has it already.
func freeID[T item](items []T, name string) string {
	stem := catalogfile.IDStem(name)
	id := stem
	for n := 2; indexOf(items, id) >= 0; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}
