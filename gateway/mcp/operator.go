package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/offers"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	gatewayv1 "github.com/intenthub/intenthub/proto/intenthub/gateway/v1"
)

// maxTowns keeps a country's towns from filling a model's context.
const maxTowns = 300

type object = map[string]any

func (s *server) registerAgent(ctx context.Context, request *deskv1.RegisterAgentRequest) (result, error) {
	made, err := s.Services.Desk.RegisterAgent(ctx, request)
	if err != nil {
		return result{}, err
	}
	return result{text: "Your key is " + made.GetKey() + "\nIt is shown only now. Pass it as agent_key to the booking tools.", json: apijson.Marshal(made)}, nil
}

func (s *server) submitInquiry(ctx context.Context, request *deskv1.SubmitInquiryRequest) (result, error) {
	stored, err := s.Services.Desk.SubmitInquiry(ctx, request)
	if err != nil {
		return result{}, err
	}
	return result{text: "The inquiry was received. Give the person its reference: " + stored.GetReference(), json: apijson.Marshal(stored)}, nil
}

func (s *server) capabilities(ctx context.Context, _ *gatewayv1.NoArguments) (result, error) {
	var trades []object
	for _, trade := range s.Lexicon.Trades() {
		jobs := make([]string, len(trade.Jobs))
		for i, job := range trade.Jobs {
			jobs[i] = job.ID
		}
		trades = append(trades, object{"id": trade.ID, "jobs": jobs})
	}
	served := s.Market.Current().Towns()
	towns := make([]string, min(len(served), maxTowns))
	for i := range towns {
		towns[i] = served[i].Name
	}
	budgets := object{}
	for _, name := range slices.Sorted(maps.Keys(s.Budgets)) {
		budgets[name] = fmt.Sprintf("%d in %.0f s", s.Budgets[name].Quota, s.Budgets[name].Window.Seconds())
	}
	ways := offers.WaysToWait(ctx, s.Services.Waiting)
	return plain(object{
		"trades": trades, "towns": towns, "townCount": len(served), "languages": []string{"pl", "en"}, "currency": money.Currency,
		"waiting": object{"available": ways != nil, "byPhone": ways.GetByPhone(), "byEmail": ways.GetByEmail()},
		"limits":  object{"budgets": budgets, "bodyBytes": middleware.MaxBody},
	})
}

func (s *server) companyInfo(context.Context, *gatewayv1.NoArguments) (result, error) {
	return plain(s.Profile.Company)
}

func (s *server) cloudServices(context.Context, *gatewayv1.NoArguments) (result, error) {
	return plain(object{"services": s.Profile.Company.Services, "statusUrl": s.Base + "/status.json"})
}

func (s *server) contact(context.Context, *gatewayv1.NoArguments) (result, error) {
	company := s.Profile.Company
	ways := object{"name": company.Name, "email": company.Email, "phone": company.Phone, "address": company.Address, "url": company.URL}
	maps.DeleteFunc(ways, func(_ string, value any) bool { return value == "" })
	return plain(ways)
}

// plain is a result whose JSON is its own best description.
func plain(value any) (result, error) {
	encoded, err := json.Marshal(value)
	return result{text: string(encoded), json: encoded}, err
}
