package agenda

import (
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/market"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// The ledger's limits, which the inputs repeat so that nobody types past them.
const (
	maxServices = 6
	maxNote     = 500
	maxAddress  = 200
	maxReason   = 200
)

// serviceInputs ask for a visit's services and number of people. had is nil for a new visit.
func (c *request) serviceInputs(had *ledgerv1.Entry) []*form.Input {
	b, options := c.inputs(), c.serviceOptions(had)
	chosen, people := []string{options[0].Value}, 1
	if had != nil {
		chosen, people = market.PartyOf(had.GetVisit())
	}
	chosen = append(chosen, make([]string, maxServices)...)
	optional := append([]form.Option{{Label: b.Word("service.none")}}, options...)
	inputs := []*form.Input{b.Options("select", "service", options, chosen[0]), c.numberInput("people", strconv.Itoa(people))}
	for i := 1; i < maxServices; i++ {
		in := b.Options("select", serviceInputName(i), optional, chosen[i])
		in.Label = b.Word("service.further", i+1)
		inputs = append(inputs, in)
	}
	return inputs
}

func serviceInputName(index int) string { return "service" + strconv.Itoa(index+1) }

// serviceOptions are the price list, and those of an entry's services that have left it.
func (c *request) serviceOptions(had *ledgerv1.Entry) (options []form.Option) {
	for _, service := range c.Listing.Services {
		options = append(options, form.Option{Value: service.ID, Label: service.Name})
	}
	if had == nil {
		return options
	}
	for _, item := range market.Items(had.GetVisit()) {
		if !slices.ContainsFunc(options, func(o form.Option) bool { return o.Value == item.GetService() }) {
			options = append(options, form.Option{Value: item.GetService(), Label: item.GetServiceName()})
		}
	}
	return options
}

// customerInputs ask who the visit is for. had is nil for a new visit.
func (c *request) customerInputs(had *ledgerv1.Entry) []*form.Input {
	b, contact := c.inputs(), had.GetHold().GetContact()
	inputs := []*form.Input{
		b.Input("text", "name", contact.GetName()).For("contact.name"),
		b.Input("tel", "phone", contact.GetPhone()).For("contact.phone"),
		b.Input("email", "email", contact.GetEmail()).For("contact.email"),
		limited(b.Input("textarea", "note", had.GetNote()), maxNote),
	}
	if had.GetAddress() != "" || slices.ContainsFunc(c.Listing.Services, func(s *market.Service) bool { return s.AtCustomers }) {
		inputs = append(inputs, limited(b.Input("text", "address", had.GetAddress()), maxAddress))
	}
	return inputs
}

func limited(in *form.Input, length int) *form.Input {
	in.MaxLength = length
	return in
}

func (c *request) numberInput(name, value string) *form.Input {
	in := c.inputs().Input("text", name, value)
	in.Keyboard = "numeric"
	return in
}

// number is zero for an empty input. For anything but a whole number above zero it is -1, which the ledger refuses.
func (f *entryForm) number(name string) int32 {
	number, err := strconv.ParseInt(f.Value(name), 10, 32)
	switch {
	case f.Value(name) == "":
		return 0
	case err != nil || number < 1:
		return -1
	}
	return int32(number)
}

// FurtherServices are the inputs for the services after the first.
func (f *entryForm) FurtherServices() (inputs []*form.Input) {
	for i := 1; i < maxServices; i++ {
		inputs = append(inputs, f.Input(serviceInputName(i)))
	}
	return inputs
}

// moreServices are the ids that have been chosen after the first.
func (f *entryForm) moreServices() (ids []string) {
	for _, in := range f.FurtherServices() {
		if in.Value() != "" {
			ids = append(ids, in.Value())
		}
	}
	return ids
}

// HasMore reports whether the visit is for more than one service or person.
func (f *entryForm) HasMore() bool { return len(f.moreServices()) > 0 || f.number("people") != 1 }
