package offers

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	gatewayv1 "github.com/intenthub/intenthub/proto/intenthub/gateway/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const (
	start    = "2027-03-09T16:00:00+01:00"
	someID   = "wletzcstxri3rns7wxmeo7iyvi"
	longName = "Koloryzacja jednolita z myciem, strzyżeniem & modelowaniem – włosy bardzo długie"
)

// wordyRound has 20 bids with long names and full lists, and 500 outcomes.
func wordyRound(itemCount int) *brokerv1.RunRoundResponse {
	price := &marketv1.Money{Amount: "1280.00", Currency: "PLN"}
	var items []*marketv1.Item
	for range itemCount {
		items = append(items, &marketv1.Item{Service: "koloryzacja-jednolita-dlugie", ServiceName: longName, Staff: "malgorzata", StaffName: "Małgorzata", Start: start, End: start, Price: price})
	}
	round := &brokerv1.RunRoundResponse{IntentId: someID, Date: "2027-03-09", Widened: new(true)}
	for i := range 500 {
		round.Outcomes = append(round.Outcomes, &brokerv1.Outcome{
			Business: fmt.Sprintf("atelier-fryzur-malgorzaty-%d", i), Status: brokerv1.OutcomeStatus_OUTCOME_STATUS_NO_SLOT, NextDate: "2027-03-11",
		})
	}
	for _, outcome := range round.GetOutcomes()[:20] {
		outcome.Status, outcome.NextDate = brokerv1.OutcomeStatus_OUTCOME_STATUS_BID, ""
		bid := &marketv1.Bid{
			Id: someID, Business: outcome.GetBusiness(), BusinessName: "Atelier Fryzur Małgorzaty Wiśniewskiej", Service: "koloryzacja-jednolita-dlugie",
			ServiceName: longName, Slot: someID, Start: start, End: start, Price: price, PriceFrom: new(true), Items: items,
			Address: "al. Marszałka Józefa Piłsudskiego 122 lok. 14", Staff: "malgorzata", StaffName: "Małgorzata", Phone: "+48426300000",
			Town: "Łódź", DistanceKm: new(10.4), Lacks: []string{"nfz"}, Rating: &marketv1.Rating{Average: 4.8, Count: 1234},
		}
		for range longestList {
			bid.Alternatives = append(bid.Alternatives, &marketv1.Alternative{Id: someID, Slot: someID, Start: start, End: start, Price: price, StaffName: "Ola", Items: items})
			bid.Choices = append(bid.Choices, &marketv1.Choice{Service: "koloryzacja-srednie", ServiceName: longName, Price: price, PriceFrom: new(true)})
		}
		round.Bids = append(round.Bids, bid)
	}
	return round
}

func understood() *intentv1.UnderstandResponse {
	intent := &marketv1.Intent{Id: someID, Trade: "hairdresser", Job: "colouring", Town: "Zgierz", Date: "2027-03-09", Needs: []string{"nfz"}}
	return &intentv1.UnderstandResponse{Session: someID, Language: "en", Complete: true, Intent: intent, Notice: "No business has ratings yet."}
}

func TestAnAnswerKeepsItsBidsWithinItsSize(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ items, limit, bytes int }{{0, 1, 7500}, {0, 5, 7500}, {2, 5, 7500}, {3, 5, 7500}, {0, 20, 30_000}} {
		answer := newResult(understood(), wordyRound(c.items), c.limit, false).fit()
		var body struct{ Bids []any }
		if err := json.Unmarshal(answer.JSON, &body); err != nil {
			t.Fatal(err)
		}
		if size := len(answer.Text) + len(answer.JSON); size > c.bytes || len(body.Bids) != c.limit {
			t.Errorf("%+v: %d bids in %d bytes", c, len(body.Bids), size)
		}
	}
}

func TestTheLongestVisitCostsBidsRatherThanBytes(t *testing.T) {
	t.Parallel()
	answer := newResult(understood(), wordyRound(6), defaultLimit, false).fit()
	if size := len(answer.Text) + len(answer.JSON); size > 7500 || !strings.Contains(string(answer.JSON), `"shortened":true`) {
		t.Errorf("%d bytes: %s", size, answer.JSON)
	}
}

func TestTheTextSaysAllThatThePersonMustHear(t *testing.T) {
	t.Parallel()
	text := newResult(understood(), wordyRound(0), 1, false).fit().Text
	for _, want := range []string{"No business has ratings yet.", "within 25 km", `in "Łódź", 10.4 km away`, "NFZ cover", "4.8 of 5 from 1234 ratings", `with "Małgorzata"`, `with "Ola"`} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
	if prices, starting := strings.Count(text, "1280.00"), strings.Count(text, "from 1280.00"); prices != 11 || starting != prices {
		t.Errorf("%d of %d prices say from:\n%s", starting, prices, text)
	}
}

func TestARequestNamesItsTool(t *testing.T) {
	t.Parallel()
	text := newResult(&intentv1.UnderstandResponse{Request: "cancel", Question: "Use its link."}, nil, defaultLimit, false).fit().Text
	if !strings.Contains(text, "cancel_booking") || !strings.Contains(text, "Use its link.") {
		t.Error(text)
	}
}

func TestEveryFieldOfSetIsAnArgumentWithTheSameRules(t *testing.T) {
	t.Parallel()
	fields := (&intentv1.IntentFields{}).ProtoReflect().Descriptor().Fields()
	arguments := (&gatewayv1.FindOffersArguments{}).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		argument := arguments.ByName(field.Name())
		if argument == nil || argument.Kind() != field.Kind() || !proto.Equal(argument.Options(), field.Options()) {
			t.Errorf("%s differs", field.Name())
		}
	}
}

func TestArgumentsAreSortedIntoSelectionAndSet(t *testing.T) {
	t.Parallel()
	also := []*marketv1.Work{{Trade: "nails"}}
	got, err := understandRequest(&gatewayv1.FindOffersArguments{Business: new("ola"), Needs: []string{"card"}, Also: also, Limit: new(int32(3))})
	want := &intentv1.UnderstandRequest{
		Text: new(""), Selection: &intentv1.Selection{Business: "ola"}, Set: &intentv1.IntentFields{Needs: []string{"card"}, Also: also},
	}
	if err != nil || !proto.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestADayPastTheHorizonIsNotCalledFull(t *testing.T) {
	t.Parallel()
	round := &brokerv1.RunRoundResponse{}
	for _, last := range []string{"2027-04-04", "2027-02-03"} {
		round.Outcomes = append(round.Outcomes, &brokerv1.Outcome{Status: brokerv1.OutcomeStatus_OUTCOME_STATUS_NO_SLOT, BeyondHorizon: new(true), LastDate: last})
	}
	text := newResult(understood(), round, defaultLimit, false).fit().Text
	if !strings.Contains(text, "not full, and can be booked up to 2027-04-04") || strings.Contains(text, "no-slot") {
		t.Error(text)
	}
}
