package test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// mishap is what goes wrong with one call to an agent.
type mishap int

const (
	none mishap = iota
	requestLost
	answerLost
	crashBefore // the hub dies after committing the step, before it calls
	crashAfter  // the hub dies after the agent has acted, before it records that
	refused
	mishaps
)

// diary is an agent behind an unreliable network, within the test.
type diary struct {
	mu      sync.Mutex
	holds   map[string]string // held, booked or cancelled
	next    func(path string) mishap
	crashed bool
	asked   int
}

func (d *diary) RoundTrip(request *http.Request) (*http.Response, error) {
	var call struct{ Hold string }
	if err := json.NewDecoder(request.Body).Decode(&call); err != nil {
		return nil, err
	}
	d.mu.Lock()
	d.asked++
	status, body, trouble := 0, "", d.next(request.URL.Path)
	if trouble != requestLost && trouble != crashBefore {
		status, body = d.answer(request.URL.Path, call.Hold, trouble == refused)
	}
	d.crashed = d.crashed || trouble == crashBefore || trouble == crashAfter
	d.mu.Unlock()
	switch trouble {
	case crashBefore, crashAfter:
		panic("the hub dies here") // which runs none of the ledger's later writes
	case requestLost, answerLost:
		<-request.Context().Done()
		return nil, request.Context().Err()
	}
	return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func (d *diary) answer(path, hold string, refuse bool) (int, string) {
	switch state := d.holds[hold]; {
	case path == "/bid":
		return http.StatusOK, `{"offers": [{"ref": "r", "service": "cut", "start": "2027-03-09T10:00:00+01:00", "end": "2027-03-09T11:00:00+01:00",
			"price": {"amount": "90.00", "currency": "PLN"}}]}`
	case path == "/hold" && state == "" && !refuse:
		d.holds[hold] = "held"
	case path == "/confirm" && (state == "held" && !refuse || state == "booked"):
		d.holds[hold] = "booked"
	case path == "/cancel" && state == "booked" && refuse:
		return http.StatusBadRequest, `{"error": "not-supported"}`
	case path == "/cancel":
		d.holds[hold] = "cancelled"
	default:
		d.holds[hold] = "cancelled"
		return http.StatusConflict, ""
	}
	return http.StatusOK, ""
}

func remote(id, url string) object {
	return object{
		"id": id, "name": "Fikcyjny " + id, "town": "Łódź", "agent": object{"url": url, "secret": secret},
		"services": []object{{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser"}},
	}
}

// play makes the calls against an agent with those mishaps, restarting the hub
// after each crash. Then it lets the hub catch up, and compares the two sides.
func play(t *testing.T, calls []string, next func(path string) mishap) {
	sleepUntil(t, "2027-03-01T12:00:00+01:00")
	db, agent := testbed.SQLite(t), &diary{holds: map[string]string{}, next: func(path string) mishap {
		if path == "/bid" {
			return none
		}
		return next(path)
	}}
	var p *inProcess
	stop := func() {}
	restart := func() {
		stop()
		p = assemble(t, db, agent)
		ctx, cancel := context.WithCancel(t.Context())
		var worker sync.WaitGroup
		worker.Go(func() { _ = p.outbox.Run(ctx) })
		stop = func() { cancel(); worker.Wait() }
	}
	restart()
	defer func() { stop() }()
	p.add(remote("remote", "https://agent.example"))
	round := p.round(&marketv1.Intent{Date: "2027-03-09"})
	session, hold, told := round.GetSession(), "none", "" // told is the last thing that the customer heard
	for _, call := range calls {
		var answer interface{ GetHold() *ledgerv1.Hold }
		var err error
		switch call {
		case "hold":
			answer, err = p.hold(round, round.GetBids()[0].GetId())
		case "confirm":
			answer, err = p.ledger.Confirm(t.Context(), &ledgerv1.ConfirmRequest{Session: session, Hold: hold, Contact: &marketv1.Contact{Name: "A", Phone: "500100200"}})
		default:
			answer, err = p.ledger.Cancel(t.Context(), &ledgerv1.CancelRequest{Session: session, Hold: hold})
		}
		agent.mu.Lock()
		if err == nil {
			hold, told = answer.GetHold().GetId(), call
			testbed.Same(t, "the agent's side after "+call, agent.holds[hold], map[string]string{"hold": "held", "confirm": "booked", "cancel": "cancelled"}[call])
		}
		crashed := agent.crashed
		agent.crashed = false
		agent.mu.Unlock()
		if crashed {
			restart()
		}
	}
	time.Sleep(2 * time.Minute)
	synctest.Wait()
	state, err := p.ledger.GetSession(t.Context(), &ledgerv1.GetSessionRequest{Session: session})
	testbed.Must(t, err)
	hub := map[string]string{}
	for _, h := range state.GetHolds() {
		hub[h.GetId()] = h.GetPending() + map[ledgerv1.HoldStatus]string{ledgerv1.HoldStatus_HOLD_STATUS_HELD: "held", ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED: "booked"}[h.GetStatus()]
	}
	agent.mu.Lock()
	defer agent.mu.Unlock()
	for id := range hub {
		agent.holds[id] += ""
	}
	for id, theirs := range agent.holds {
		testbed.Same(t, "the hub's side, having answered "+told, hub[id], strings.TrimPrefix(theirs, "cancelled"))
	}
}

func TestHubAndAgentAgreeAfterAMishapAtEveryStep(t *testing.T) {
	t.Parallel()
	calls := []string{"hold", "confirm", "cancel"}
	for last := range calls {
		for _, step := range calls[:last+1] {
			for trouble := requestLost; trouble < mishaps; trouble++ {
				t.Run(fmt.Sprintf("%v/%s/%d", calls[:last+1], step, trouble), func(t *testing.T) {
					t.Parallel()
					left := 2
					synctest.Test(t, func(t *testing.T) {
						play(t, calls[:last+1], func(path string) mishap {
							if path != "/"+step || left == 0 {
								return none
							}
							left--
							return trouble
						})
					})
				})
			}
		}
	}
}

func TestHubAndAgentAgreeAfterRandomMishaps(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random, calls, left := rand.New(rand.NewPCG(seed, 4)), []string{"hold"}, 6
			for range 4 {
				calls = append(calls, pick(random, "confirm", "confirm", "cancel"))
			}
			synctest.Test(t, func(t *testing.T) {
				play(t, calls, func(path string) mishap {
					if left--; left < 0 || path == "/hold" && random.IntN(3) > 0 {
						return none
					}
					return mishap(random.IntN(int(mishaps)))
				})
			})
		})
	}
}

func TestAnUnansweredConfirmOutlastsTheHoldsExpiry(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sleepUntil(t, "2027-03-01T12:00:00+01:00")
		p := assemble(t, testbed.SQLite(t), &diary{holds: map[string]string{}, next: func(path string) mishap {
			return map[string]mishap{"/confirm": answerLost}[path]
		}})
		p.add(remote("remote", "https://agent.example"))
		round := p.round(&marketv1.Intent{Date: "2027-03-09"})
		held, err := p.hold(round, round.GetBids()[0].GetId())
		testbed.Must(t, err)
		session, id := round.GetSession(), held.GetHold().GetId()
		_, confirmErr := p.ledger.Confirm(t.Context(), &ledgerv1.ConfirmRequest{Session: session, Hold: id, Contact: &marketv1.Contact{Name: "A", Phone: "500100200"}})
		time.Sleep(time.Hour)
		_, cancelErr := p.ledger.Cancel(t.Context(), &ledgerv1.CancelRequest{Session: session, Hold: id})
		state, err := p.ledger.GetSession(t.Context(), &ledgerv1.GetSessionRequest{Session: session})
		testbed.Must(t, err)
		testbed.Same(t, "refusals", []bool{errors.Is(confirmErr, apierror.AgentUnavailable), errors.Is(cancelErr, apierror.AgentUnavailable)}, []bool{true, true})
		testbed.Same(t, "hold", []any{state.GetHolds()[0].GetStatus(), state.GetHolds()[0].GetPending()}, []any{ledgerv1.HoldStatus_HOLD_STATUS_HELD, "confirm"})
	})
}

func TestAnAgentThatKeepsHangingIsRestedAndThenTriedAgain(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sleepUntil(t, "2027-03-01T12:00:00+01:00")
		agent := &diary{}
		agent.next = func(string) mishap { return map[bool]mishap{true: requestLost}[agent.asked <= 4] }
		p := assemble(t, testbed.SQLite(t), agent)
		p.add(remote("remote", "https://agent.example"))
		round := func() (*brokerv1.Outcome, time.Duration) {
			began := time.Now()
			outcome := p.round(&marketv1.Intent{Date: "2027-03-09"}).GetOutcomes()[0]
			took := time.Since(began).Round(10 * time.Millisecond)
			synctest.Wait()
			return outcome, took
		}
		for range 4 {
			outcome, took := round()
			testbed.Same(t, "a hanging agent", []any{outcome.GetStatus(), outcome.GetResting(), took}, []any{brokerv1.OutcomeStatus_OUTCOME_STATUS_TIMEOUT, false, 2 * time.Second})
		}
		outcome, took := round()
		testbed.Same(t, "a resting agent", []any{outcome.GetResting(), took}, []any{true, time.Duration(0)})
		time.Sleep(30 * time.Second)
		outcome, _ = round()
		testbed.Same(t, "a rested agent", outcome.GetStatus(), brokerv1.OutcomeStatus_OUTCOME_STATUS_BID)
	})
}
