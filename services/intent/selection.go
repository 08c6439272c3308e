package intent

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent/parser"
)

// selection is the one business to ask. Either field may be nil.
type selection struct {
	business *market.Business
	service  *market.Service
}

func findSelection(m *market.Market, asked *intentv1.Selection) (found selection, err error) {
	if asked == nil {
		return found, nil
	}
	if found.business = m.Business(asked.GetBusiness()); found.business == nil {
		return found, apierror.UnknownBusiness.Withf("selection.business: no business has the id %q.", asked.GetBusiness())
	}
	if found.service = found.business.Service(asked.GetService()); found.service == nil && asked.GetService() != "" {
		return found, apierror.UnknownService.Withf("selection.service: %q has no service with the id %q.", asked.GetBusiness(), asked.GetService())
	}
	if found.service != nil && found.service.AddOn {
		return found, apierror.InvalidInput.Withf("selection.service: %q is an add-on, which is sold only with another service.", asked.GetService())
	}
	return found, nil
}

// apply makes the intent agree with the selection, whatever the words said.
func (s selection) apply(intent *marketv1.Intent) {
	if s.business == nil {
		return
	}
	if intent.GetService() != "" {
		intent.Job = "" // It came with the earlier service.
	}
	intent.Business, intent.Town, intent.Service = s.business.ID, s.business.Town, ""
	switch trades := tradesOf(s.business); {
	case s.service != nil:
		intent.Service, intent.Trade, intent.Job = s.service.ID, s.service.Trade, s.service.Job
	case slices.Contains(trades, intent.GetTrade()):
	case len(trades) == 1:
		intent.Trade, intent.Job = trades[0], ""
	default:
		intent.Trade, intent.Job = "", ""
	}
}

// reviewSelection keeps an earlier selection until the person names another town
// or a trade that the business lacks. Naming other work drops only the service.
func (d *Dialogue) reviewSelection(intent *marketv1.Intent, m *market.Market, said parser.Reading, isOtherWork bool) {
	business := m.Business(intent.GetBusiness())
	if business == nil || words.Fold(business.Town) != words.Fold(intent.GetTown()) ||
		intent.GetTrade() != "" && !slices.Contains(tradesOf(business), intent.GetTrade()) {
		intent.Business, intent.Service = "", ""
		return
	}
	service := business.Service(intent.GetService())
	switch {
	case service == nil || service.Trade != intent.GetTrade():
		intent.Service = ""
	case isOtherWork && d.contradicts(said, service):
		intent.Service = ""
	default:
		intent.Job = service.Job
	}
}

// contradicts reports whether a message asks for something that a service is not.
func (d *Dialogue) contradicts(said parser.Reading, service *market.Service) bool {
	search := market.NewSearch(d.reader, pricelist.Wanted{Trade: service.Trade, Job: said.Job, Wording: []string{said.Wording}})
	return search.Fit(service).Similar
}

func tradesOf(business *market.Business) (trades []string) {
	for _, service := range business.Services {
		if trade := service.Trade; !slices.Contains(trades, trade) {
			trades = append(trades, trade)
		}
	}
	return trades
}
