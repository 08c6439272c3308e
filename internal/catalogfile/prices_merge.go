package catalogfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// MaxServices is the most that a business may list.
const MaxServices = maxServices

// Defaults are what a new service gets that its row does not say.
type Defaults struct {
	// Trade gives the trade of a service's name.
	Trade func(name string) string
	// Staff are the ids of those people with lists of services who do it.
	Staff []string
}

// Merged is a business with a price list laid over it.
type Merged struct {
	// Business has the changes of every row that has no mistake.
	Business *directoryv1.Business
	Lines    []PriceLine
	// Missing are its services that no row is about. They are still in Business.
	Missing []*directoryv1.Service
	// Faults are those of Business, which no single row explains. With any, it cannot be stored.
	Faults []*directoryv1.Fault
}

// PriceLine is what one row does.
type PriceLine struct {
	Row
	Name string
	// Before is nil for a new service. After is nil for a heading, and for a row with mistakes.
	Before, After *directoryv1.Service
	Mistakes      []Mistake
}

// Merge lays the list over a business's services, and changes neither. A row changes the
// service with its id, or else its name, and an empty cell changes nothing. Any other row is added.
func (p *PriceList) Merge(lex *lexicon.Lexicon, stored *directoryv1.Business, defaults Defaults) *Merged {
	m := &merger{stored: stored, defaults: defaults, matches: map[*priceRow]*directoryv1.Service{}}
	for _, row := range p.rows {
		own := *row
		own.mistakes = slices.Clone(row.mistakes)
		m.rows = append(m.rows, &own)
	}
	m.markRepeats()
	m.match()
	// The first check has the rows with mistakes too, so that all of a row's mistakes show at once.
	business, sources := m.build(func(row *priceRow) bool { return !row.hasMistake(causeOtherBusiness, causeRepeat, causeMisfit) })
	_, faults := Accept(lex, business)
	blame(faults, sources)
	business, sources = m.build(func(row *priceRow) bool { return len(row.mistakes) == 0 })
	business, faults = Accept(lex, business)
	return &Merged{Business: business, Lines: m.lines(business, sources), Missing: m.missing(), Faults: faults}
}

type merger struct {
	stored   *directoryv1.Business
	defaults Defaults
	rows     []*priceRow
	// matches has the stored service that a row is about.
	matches map[*priceRow]*directoryv1.Service
}

func (r *priceRow) hasMistake(causes ...string) bool {
	return slices.ContainsFunc(r.mistakes, func(m Mistake) bool { return slices.Contains(causes, m.Cause) })
}

func (r *priceRow) isOwnService() bool {
	return !r.isHeading && !r.hasMistake(causeOtherBusiness, causeRepeat)
}

// markRepeats faults a row that is about the same service as an earlier one.
func (m *merger) markRepeats() {
	first := map[string]*priceRow{}
	for _, row := range m.rows {
		key := cmp.Or(row.given.GetId(), groupAndName(row.given))
		if !row.isOwnService() || row.given.GetId()+row.given.GetName() == "" {
			continue
		}
		if earlier := first[key]; earlier != nil {
			row.mistakes = append(row.mistakes, Mistake{Cause: causeRepeat, Rows: []Row{earlier.Row}})
		} else {
			first[key] = row
		}
	}
}

func groupAndName(service *directoryv1.Service) string {
	return spelling(service.GetCategory()) + "\n" + spelling(service.GetName())
}

// spelling sets case, diacritics and spacing aside.
func spelling(text string) string { return words.Fold(plainSpacing(text)) }

// match pairs rows with services: by id, then by group and name, and then by
// name where one of the two has no group. "Long hair" in another group is another service.
func (m *merger) match() {
	byID, byName := map[string][]*directoryv1.Service{}, map[string][]*directoryv1.Service{}
	for _, service := range m.stored.GetServices() {
		name := spelling(service.GetName())
		byID[service.GetId()] = []*directoryv1.Service{service}
		byName[name] = append(byName[name], service)
	}
	named := func(given *directoryv1.Service, keep func(group string) bool) []*directoryv1.Service {
		return slices.DeleteFunc(slices.Clone(byName[spelling(given.GetName())]), func(s *directoryv1.Service) bool {
			return given.GetId() != "" || !keep(spelling(s.GetCategory()))
		})
	}
	taken := map[*directoryv1.Service]bool{}
	m.matchBy(taken, func(given *directoryv1.Service) []*directoryv1.Service { return slices.Clone(byID[given.GetId()]) })
	m.matchBy(taken, func(given *directoryv1.Service) []*directoryv1.Service {
		return named(given, func(group string) bool { return group == spelling(given.GetCategory()) })
	})
	m.matchBy(taken, func(given *directoryv1.Service) []*directoryv1.Service {
		return named(given, func(group string) bool { return group == "" || given.GetCategory() == "" })
	})
}

// matchBy gives each row that has no service yet the one that find offers, and faults a row with several.
func (m *merger) matchBy(taken map[*directoryv1.Service]bool, find func(given *directoryv1.Service) []*directoryv1.Service) {
	const ambiguous = "ambiguous"
	for _, row := range m.rows {
		if m.matches[row] != nil || !row.isOwnService() || row.hasMistake(ambiguous) {
			continue
		}
		found := slices.DeleteFunc(find(row.given), func(s *directoryv1.Service) bool { return taken[s] })
		if len(found) == 1 {
			m.matches[row], taken[found[0]] = found[0], true
		} else if len(found) > 1 {
			row.mistakes = append(row.mistakes, Mistake{Cause: ambiguous})
		}
	}
}

// build applies some of the rows to a copy of the business. sources has the row behind each service, by position.
func (m *merger) build(applies func(*priceRow) bool) (business *directoryv1.Business, sources map[int]*priceRow) {
	business, sources = proto.CloneOf(m.stored), map[int]*priceRow{}
	staffID, resourceID := idFinder(business.GetStaff()), idFinder(business.GetResources())
	for _, row := range m.rows {
		if row.isHeading || !applies(row) {
			continue
		}
		given := proto.CloneOf(row.given)
		given.ByStaff = renameKeys(given.GetByStaff(), staffID)
		respell(given.GetUses(), resourceID)
		position := slices.Index(m.stored.GetServices(), m.matches[row])
		if position >= 0 {
			overlay(business.Services[position], given)
		} else {
			position = len(business.GetServices())
			m.add(business, given)
		}
		sources[position] = row
	}
	return business, sources
}

func (m *merger) add(business *directoryv1.Business, service *directoryv1.Service) {
	if service.GetId() == "" {
		service.Id = FreeID(business.GetServices(), service.GetName())
	}
	if service.GetTrade() == "" {
		service.Trade = m.defaults.Trade(service.GetName())
	}
	business.Services = append(business.Services, service)
	for _, person := range business.GetStaff() {
		if len(person.GetServices()) > 0 && slices.Contains(m.defaults.Staff, person.GetId()) {
			person.Services = append(person.Services, service.GetId())
		}
	}
}

// FreeID makes an id from a name, numbered if one of the items has it already.
func FreeID[T Item](items []T, name string) string {
	taken := make(map[string]bool, len(items))
	for _, item := range items {
		taken[item.GetId()] = true
	}
	stem := IDStem(name)
	id := stem
	for n := 2; taken[id]; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}

// overlay replaces the fields that a row gives. A price is a starting one only if the row says so.
func overlay(service, given *directoryv1.Service) {
	if given.GetPrice() != "" && service.GetPriceFrom() {
		service.PriceFrom = nil
	}
	replaceFields(service.ProtoReflect(), given.ProtoReflect())
}

func replaceFields(into, from protoreflect.Message) {
	for field, value := range from.Range {
		switch {
		case field.Message() != nil && !field.IsMap():
			replaceFields(into.Mutable(field).Message(), value.Message())
		case field.Kind() == protoreflect.BoolKind && value.Bool() == into.Get(field).Bool():
		default:
			into.Set(field, value)
		}
	}
}

var serviceFault = regexp.MustCompile(`^services\[(\d+)]\.?(.*)`)

// blame gives each fault of a service to the row behind it.
func blame(faults []*directoryv1.Fault, sources map[int]*priceRow) {
	for _, fault := range faults {
		parts := serviceFault.FindStringSubmatch(fault.GetField())
		if parts != nil && sources[number(parts[1])] != nil {
			sources[number(parts[1])].addMistake(cmp.Or(parts[2], "nobody"))
		}
	}
}

func (m *merger) lines(business *directoryv1.Business, sources map[int]*priceRow) (lines []PriceLine) {
	results := map[*priceRow]*directoryv1.Service{}
	for position, row := range sources {
		results[row] = business.GetServices()[position]
	}
	for _, row := range m.rows {
		before := m.matches[row]
		name := cmp.Or(row.given.GetName(), before.GetName())
		lines = append(lines, PriceLine{Row: row.Row, Name: name, Before: before, After: results[row], Mistakes: row.mistakes})
	}
	return lines
}

// missing leaves out a service that a row with mistakes, or a heading, may be about.
func (m *merger) missing() []*directoryv1.Service {
	matched, doubted := map[*directoryv1.Service]bool{}, map[string]bool{}
	for _, row := range m.rows {
		matched[m.matches[row]] = true
		if row.isHeading || len(row.mistakes) > 0 {
			doubted[spelling(row.given.GetName())] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(m.stored.GetServices()), func(s *directoryv1.Service) bool {
		return matched[s] || doubted[spelling(s.GetName())]
	})
}

// ChangedFields names the fields in which two services differ, as the catalogue spells them.
func ChangedFields(before, after *directoryv1.Service) (names []string) {
	one, other := before.ProtoReflect(), after.ProtoReflect()
	fields := other.Descriptor().Fields()
	for i := range fields.Len() {
		if field := fields.Get(i); !one.Get(field).Equal(other.Get(field)) {
			names = append(names, field.JSONName())
		}
	}
	return names
}

// Cells gives a service's field as an export writes it, without the cells that are empty.
func Cells(service *directoryv1.Service, field string) (cells []string) {
	for _, c := range csvVocabulary().columns {
		if !c.within(join(servicesKey, field)) {
			continue
		}
		text := unguard(c.write(service.ProtoReflect()))
		if text != "" && c.isClassDay() {
			text = c.field.JSONName() + " " + text
		}
		if text != "" {
			cells = append(cells, text)
		}
	}
	return cells
}
