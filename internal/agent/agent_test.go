package agent_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// inMemory answers requests with a handler, and uses no network.
type inMemory http.HandlerFunc

func (handle inMemory) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	handle(w, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return w.Result(), nil
}

func agentWith(handler inMemory) agent.Agent {
	client := safehttp.New(nil)
	client.Secure = handler
	return agent.Agent{Client: client, Business: "nowak", Endpoint: safehttp.Endpoint{URL: "https://agent.invalid", Secret: "whsec_c2VjcmV0"}}
}

func answering(status int, body string) agent.Agent {
	return agentWith(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

// verdict is how the ledger takes the result of a step.
func verdict(err error) string {
	switch {
	case err == nil:
		return "yes"
	case errors.Is(err, agent.ErrRefused):
		return "no"
	default:
		return "doubt"
	}
}

func TestOnlyAClearAnswerSettlesAStep(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		status     int
		body, want string // for hold, confirm and cancel
	}{
		{200, "not JSON", "yes yes yes"},
		{200, strings.Repeat("x", safehttp.MaxAnswer+1), "yes yes yes"},
		{409, "", "no no doubt"},
		{400, `{"error":"not-supported"}`, "doubt doubt no"},
		{400, `{"error":"other"}`, "doubt doubt doubt"},
		{204, "", "doubt doubt doubt"},
		{500, `{"error":"not-supported"}`, "doubt doubt doubt"},
	} {
		a, ctx := answering(c.status, c.body), t.Context()
		got := []string{verdict(a.Hold(ctx, "h", "r", nil, 0)), verdict(a.Confirm(ctx, "h", nil, "", "")), verdict(a.Cancel(ctx, "h"))}
		testbed.Same(t, http.StatusText(c.status), strings.Join(got, " "), c.want)
	}
}

func TestSilenceIsDoubtAfterTheTimeout(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		err := agentWith(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }).Cancel(t.Context(), "h")
		testbed.Same(t, "verdict", verdict(err), "doubt")
		testbed.Same(t, "wait", time.Since(began), agent.Timeout)
	})
}

func TestEachStepNamesItsBusinessAndKeepsItsID(t *testing.T) {
	t.Parallel()
	var sent []string
	a := agentWith(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent = append(sent, r.URL.Path+" "+r.Header.Get("Webhook-Id")+" "+string(body))
	})
	bid := &marketv1.Bid{Service: "oil", Start: "S", End: "E", Price: &marketv1.Money{Amount: "80.00", Currency: "PLN"}}
	testbed.Must(t, a.Hold(t.Context(), "h", "r", bid, 5))
	testbed.Must(t, a.Confirm(t.Context(), "h", &marketv1.Contact{Name: "Anna", Phone: "+48601234567"}, "", ""))
	testbed.Must(t, a.Cancel(t.Context(), "h"))
	testbed.Same(t, "calls", sent, []string{
		`/hold h-hold {"business":"nowak","end":"E","expiresAt":5,"hold":"h","price":{"amount":"80.00","currency":"PLN"},"ref":"r","service":"oil","start":"S"}`,
		`/confirm h-confirm {"business":"nowak","contact":{"name":"Anna","phone":"+48601234567"},"hold":"h"}`,
		`/cancel h-cancel {"business":"nowak","hold":"h"}`,
	})
}

func TestABidRequestLeavesTheBudgetOut(t *testing.T) {
	t.Parallel()
	var sent struct{ Intent map[string]string }
	a := agentWith(func(w http.ResponseWriter, r *http.Request) {
		testbed.Must(t, json.NewDecoder(r.Body).Decode(&sent))
		w.WriteHeader(http.StatusNoContent)
	})
	intent := &marketv1.Intent{Trade: "mechanic", Town: "Kraków", Date: "2027-03-09", MaxPrice: &marketv1.Money{Amount: "99.00"}}
	_, err := a.Bid(t.Context(), agent.Request{Intent: agent.IntentOf(intent)})
	testbed.Fails(t, err, agent.ErrDeclined)
	testbed.Same(t, "intent", sent.Intent, map[string]string{"trade": "mechanic", "town": "Kraków", "date": "2027-03-09"})
}

const offer = `{"ref":"r1","service":"oil","start":"2027-03-09T10:00:00+01:00","end":"2027-03-09T11:00:00+01:00","price":{"amount":"80.00","currency":"PLN"}}`

func TestAFaultyOfferSpoilsNoOther(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ from, to, want string }{
		{`"r1"`, `""`, "ref must"},
		{`"r1"`, `"a\nb"`, "ref must"},
		{`r1`, strings.Repeat("r", 501), "ref must"},
		{`"r1"`, `1`, "/ref"},
		{`09T11`, `09T10`, "end must"},
		{`09T11`, `10T11`, "end must"},
		{`80.00`, `-1`, "price.amount"},
		{`PLN`, `EUR`, "price.currency"},
	} {
		faulty := strings.Replace(offer, c.from, c.to, 1)
		offers, err := answering(200, `{"offers":[`+faulty+`,`+offer+`]}`).Bid(t.Context(), agent.Request{})
		testbed.Must(t, err)
		testbed.Same(t, "offers", len(offers), 2)
		if fault := offers[0].Fault; fault == nil || !strings.Contains(fault.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", faulty, fault, c.want)
		}
		testbed.Must(t, offers[1].Fault)
		testbed.Same(t, "the sound offer", offers[1].Ref+" "+offers[1].Price.String(), "r1 80.00")
	}
}

func TestOnlyAListOfOffersAnswersABid(t *testing.T) {
	t.Parallel()
	offers, err := answering(200, `{"offers":[]}`).Bid(t.Context(), agent.Request{})
	testbed.Must(t, err)
	testbed.Same(t, "offers", len(offers), 0)
	for body, status := range map[string]int{`{}`: 200, `[]`: 200, `{"offers":null}`: 200, `<html>`: 200, `{"offers":[]}`: 500} {
		if _, err := answering(status, body).Bid(t.Context(), agent.Request{}); err == nil || errors.Is(err, agent.ErrDeclined) {
			t.Errorf("%d %s: got %v", status, body, err)
		}
	}
}
