package intent_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent"
)

// replyToOffer answers a round whose first bid costs 90 zł. Later replies come with no new round.
func replyToOffer(t *testing.T, dialogue *intent.Dialogue, opening string, replies ...string) *marketv1.Conversation {
	t.Helper()
	conversation := converse(t, dialogue, opening)
	offer := &marketv1.Bid{Start: "2027-03-10T10:00:00+01:00", End: "2027-03-10T11:00:00+01:00", Price: &marketv1.Money{Amount: "90.00"}}
	for _, reply := range replies {
		conversation = continueWith(t, dialogue, conversation, intent.Turn{Text: reply, LastBid: offer})
		offer = nil
	}
	return conversation
}

func tryTurn(t *testing.T, dialogue *intent.Dialogue, before *marketv1.Conversation, next intent.Turn) (*marketv1.Conversation, error) {
	t.Helper()
	next.Market, next.Now = testMarket(t), turn(t, "", "2027-03-09T15:00:00+01:00").Now
	untouched := proto.CloneOf(before)
	after, err := dialogue.Continue(before, next)
	if !proto.Equal(before, untouched) {
		t.Fatal("the turn modified the earlier conversation")
	}
	return after, err
}

func continueWith(t *testing.T, dialogue *intent.Dialogue, before *marketv1.Conversation, next intent.Turn) *marketv1.Conversation {
	t.Helper()
	after, err := tryTurn(t, dialogue, before, next)
	if err != nil {
		t.Fatal(err)
	}
	return after
}

func TestAReplyAboutMoneyChangesOnlyTheBudget(t *testing.T) {
	t.Parallel()
	dialogue := intent.NewDialogue(loadLexicon(t))
	for want, replies := range map[string][]string{
		"89.99": {
			"taniej", "za drogo", "a coś tańszego?", "trochę drogo", "nie ma nic taniej?", "nie, za drogo", "nie stać mnie", "da się taniej?",
			"czy nie da się taniej", "90 zł to za drogo", "90 to za dużo", "cheaper", "anything cheaper?", "too expensive", "that's too much",
			"a bit pricey", "I can't afford that", "don't you have anything cheaper", "something less expensive", "90 is too much",
		},
		"80.00": {
			"80", "make it 80", "make it 80 zł", "niech będzie 80", "jednak 80", "jednak do 80", "how about 80?", "80 please", "może być 80",
			"zmień na 80", "change 100 to 80", "zmień 100 zł na 80 zł", "nie 100 tylko 80", "nie 100, a 80 zł", "80 zamiast 100", "80 not 100",
			"not 100, 80", "lower it to 80", "taniej, do 80", "cheaper, say 80", "za drogo, max 80 zł", "20 zł mniej", "o 10 zł taniej",
			"taniej o 10 zł", "10 zł cheaper", "osiemdziesiąt", "make it eighty", "taniej niż 80", "change the budget to 80", "budżet 80",
			"około 80", "tak z 80", "around 80", "I only have 80", "I could stretch to 80",
		},
		"150.00": {
			"50 zł więcej", "o 50 więcej", "50 more", "dołożę 50 zł", "add 50", "raise the budget by 50", "zwiększ budżet o 50 zł", "change 100 to 150",
			"change 100 zł to 150 zł", "ze 100 na 150", "from 100 to 150", "100-150 zł", "może być drożej, do 150", "zwiększ budżet do 150",
			"I can go up to 150", "raise it to 150", "może być o 50 zł drożej", "do 150 zamiast do 100", "podnieś limit na 150",
		},
		"": {
			"może być drożej", "bez limitu", "cena nie gra roli", "nieważne ile kosztuje", "mogę zapłacić więcej", "usuń limit", "I can pay more",
			"price doesn't matter", "forget the budget", "I don't care about the price", "more expensive is fine", "no limit",
		},
		"100.00": {
			"nie musi być taniej", "nie drożej", "not too expensive", "2 more", "30 minut więcej", "2015", "make it 30", "peugeot 308",
			"ostatnio było taniej", "make it 90 minutes", "zmień 60 na 90 minut", "pies waży 40", "50 euro more", "205/55",
		},
	} {
		for _, reply := range replies {
			got := replyToOffer(t, dialogue, "masaż w Łodzi jutro do 100 zł", reply).GetIntent()
			if amount := got.GetMaxPrice().GetAmount(); amount != want {
				t.Errorf("%q: the budget is %q, want %q", reply, amount, want)
			}
			if want != "100.00" && !strings.HasPrefix(summary(got)+" zł", "massage Łódź 03-10 zł") {
				t.Errorf("%q: got %q", reply, summary(got))
			}
		}
	}
}

func TestCheaperLeansOnTheLastOfferOfTheSameTrade(t *testing.T) {
	t.Parallel()
	dialogue := intent.NewDialogue(loadLexicon(t))
	const opening = "masaż w Łodzi jutro"
	if got := replyToOffer(t, dialogue, opening, "w piątek", "i taniej").GetIntent(); got.GetMaxPrice().GetAmount() != "89.99" {
		t.Errorf("after a reply that ended the round: %v", got)
	}
	for _, conversation := range []*marketv1.Conversation{
		converse(t, dialogue, opening, "taniej"),
		replyToOffer(t, dialogue, opening, "jednak dentysta", "za drogo"),
	} {
		if got := conversation.GetIntent(); got.GetMaxPrice() != nil || got.GetSort() != "price" {
			t.Errorf("with no offer to compare: %v", got)
		}
	}
}

func TestAReplyThatChangesNothingSaysWhy(t *testing.T) {
	t.Parallel()
	dialogue := intent.NewDialogue(loadLexicon(t))
	for want, replies := range map[string][]string{
		"nie zmienia wyszukiwania": {"hmm, no nie wiem", "jutro", "biorę to pod uwagę"},
		"does not change":          {"hmm, let me think"},
		"What is that number":      {"make it 2015"},
		"Nie ma limitu":            {"może być drożej"},
		"wybierz ofertę":           {"ten pierwszy", "biorę", "ok, biorę ten drugi", "poproszę pierwszą ofertę", "pierwsza", "rezerwuję!"},
		"choose its offer":         {"the first one", "I'll take it", "book it please", "the second one looks good", "I'll take this one"},
	} {
		for _, reply := range replies {
			got := replyToOffer(t, dialogue, "masaż w Łodzi jutro", reply)
			if !got.GetUnread() || !strings.Contains(got.GetNotice(), want) {
				t.Errorf("%q: got %v, want %q", reply, got, want)
			}
		}
	}
	for _, reply := range []string{"", "w piątek", "o drugiej", "pierwszy poniedziałek kwietnia", "the first of April", "w Radomiu albo Kielcach"} {
		if got := replyToOffer(t, dialogue, "masaż w Łodzi jutro", reply); got.GetUnread() || got.GetNotice() != "" {
			t.Errorf("%q: got %v", reply, got)
		}
	}
}

func TestAMessageAboutABookingChangesNoIntent(t *testing.T) {
	t.Parallel()
	dialogue := intent.NewDialogue(loadLexicon(t))
	for _, c := range []struct{ opening, reply, request string }{
		{"masaż w Łodzi jutro", "chcę odwołać wizytę u dentysty w piątek", "cancel"},
		{"masaż w Łodzi jutro", "when is my appointment?", "mine"},
		{"masaż w Łodzi jutro", "chcę przełożyć wizytę", "move"},
		{"masaż w Łodzi", "chcę przełożyć wizytę na piątek", "move"},
	} {
		before := converse(t, dialogue, c.opening)
		got := continueWith(t, dialogue, before, intent.Turn{Text: c.reply})
		if got.GetRequest() != c.request || got.GetQuestion() == "" || got.GetUnread() || !proto.Equal(got.GetIntent(), before.GetIntent()) {
			t.Errorf("%q: got %v", c.reply, got)
		}
	}
}

func TestAMoveThatNamesADayCorrectsACompleteIntent(t *testing.T) {
	t.Parallel()
	got := converse(t, intent.NewDialogue(loadLexicon(t)), "masaż w Łodzi jutro", "przełóż wizytę na piątek")
	if summary(got.GetIntent()) != "massage Łódź 03-12" || got.GetRequest() != "move" || got.GetQuestion() != "" {
		t.Errorf("got %v", got)
	}
}

func TestAnOrderThatCannotBeKeptIsNoted(t *testing.T) {
	t.Parallel()
	dialogue := intent.NewDialogue(loadLexicon(t))
	for messages, want := range map[string]string{
		"masaż w Łodzi jutro | jak najbliżej":      "od centrum",
		"masaż w Łodzi jutro | taniej i bliżej":    "Podaj najwyższą cenę",
		"masaż na Widzewie jutro | jak najbliżej":  "",
		"masaż w Łodzi z dobrymi opiniami | jutro": "",
	} {
		got := converse(t, dialogue, strings.Split(messages, " | ")...).GetNotice()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", messages, got, want)
		}
	}
}

func TestSmallTalkChangesNoTrade(t *testing.T) {
	t.Parallel()
	studio, err := replica.NewBusiness(&directoryv1.Business{Id: "ink", Town: "Łódź", Services: []*directoryv1.Service{
		{Id: "zen", Name: "Rytuał Momencik", Trade: "tattoo", Price: "80.00"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	dialogue := intent.NewDialogue(loadLexicon(t))
	for reply, want := range map[string]string{"momencik": "dentist", "wolę jednak Momencik": "tattoo"} {
		next := turn(t, reply, "2027-03-09T15:00:00+01:00")
		next.Market = market.New(studio)
		got, err := dialogue.Continue(converse(t, dialogue, "dentysta w Łodzi jutro"), next)
		if err != nil || got.GetIntent().GetTrade() != want {
			t.Errorf("%q: got %v, %v", reply, got, err)
		}
	}
}
