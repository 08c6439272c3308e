package agentcheck_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/intenthub/intenthub/cmd/intenthub/agentcheck"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const (
	secret    = "whsec_MDEyMzQ1Njc4OWFiY2RlZg=="
	oneOffer  = `{"offers": [{"ref": "r", "service": "oil", "start": "2099-01-05T11:00:00+01:00", "end": "2099-01-05T12:00:00+01:00", "price": {"amount": "150.00", "currency": "PLN"}}]}`
	neverEnds = -1
)

func planFor(url, date string) agentcheck.Plan {
	return agentcheck.Plan{URL: url, Secret: secret, Business: "garage", Trade: "mechanic", Town: "Kraków", Date: date, From: "10:00", To: "18:00", Services: []string{"oil"}}
}

func TestTheExampleAgentPasses(t *testing.T) {
	t.Parallel()
	program, address := filepath.Join(t.TempDir(), "agent"), testbed.FreeAddress(t)
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "../../../examples/agent").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	testbed.Start(t, exec.CommandContext(context.WithoutCancel(t.Context()), program, "-listen", address, "-secret", secret), os.Interrupt, func() bool {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
		return err == nil && connection.Close() == nil
	})
	var out bytes.Buffer
	err := agentcheck.Run(t.Context(), planFor("http://"+address, ""), &out)
	t.Log("\n" + out.String())
	testbed.Must(t, err)
	says(t, out.String(), "from 150.00 to 135.00", "ok     /confirm after /cancel")
}

type reply struct {
	status int
	body   string
}

// fake is a sound agent but for its quirks, which are keyed by a call and the state of its hold.
type fake struct {
	quirks map[string]reply
	onCall func(situation string)
	mu     sync.Mutex
	holds  map[string]string
}

func (f *fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer := f.answer(r)
	if answer.status == neverEnds {
		<-r.Context().Done()
		return
	}
	w.WriteHeader(answer.status)
	fmt.Fprint(w, answer.body)
}

func (f *fake) answer(r *http.Request) reply {
	f.mu.Lock()
	defer f.mu.Unlock()
	payload, _ := io.ReadAll(r.Body)
	var call struct{ Hold string }
	situation := "unsigned " + r.URL.Path
	answer := reply{status: http.StatusUnauthorized}
	if verifier, _ := webhooks.NewWebhook(secret); verifier.Verify(payload, r.Header) == nil && json.Unmarshal(payload, &call) == nil {
		situation, answer = strings.TrimSpace(r.URL.Path+" "+f.holds[call.Hold]), reply{http.StatusOK, oneOffer}
	}
	if situation == "/confirm" || situation == "/confirm cancelled" {
		answer.status = http.StatusConflict
	}
	if quirk, has := f.quirks[situation]; has {
		answer = quirk
	}
	if answer.status == http.StatusOK && call.Hold != "" {
		f.holds[call.Hold] = map[string]string{"/hold": "held", "/confirm": "booked", "/cancel": "cancelled"}[r.URL.Path]
	}
	if f.onCall != nil {
		f.onCall(situation)
	}
	return answer
}

// walk checks the fake, and also returns how many holds it is left with.
func (f *fake) walk(ctx context.Context) (output string, left int, err error) {
	f.holds = map[string]string{}
	server := httptest.NewServer(f)
	var out bytes.Buffer
	err = agentcheck.Run(ctx, planFor(server.URL, "2099-01-05"), &out)
	server.Close()
	for _, state := range f.holds {
		if state != "cancelled" {
			left++
		}
	}
	return out.String(), left, err
}

func says(t *testing.T, output string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(output, want) {
			t.Errorf("no %q in:\n%s", want, output)
		}
	}
}

func TestEachFaultIsNamedAndNothingIsLeftBehind(t *testing.T) {
	t.Parallel()
	offering := func(old, changed string) reply { return reply{200, strings.ReplaceAll(oneOffer, old, changed)} }
	for want, quirks := range map[string]map[string]reply{
		"it answered 200. Serve POST /cancel": {"unsigned /cancel": {200, ""}},
		"no answer within 2s":                 {"/bid": {neverEnds, ""}},
		"/bid answered 302":                   {"/bid": {302, ""}},
		"declined to bid":                     {"/bid": {204, ""}},
		`a list named "offers"`:               {"/bid": {200, "<html>"}},
		"no free slot":                        {"/bid": {200, `{"offers": []}`}},
		"is in the past":                      {"/bid": offering("2099", "2001")},
		"outside the asked period":            {"/bid": offering("T11", "T09")},
		"price.currency must be PLN":          {"/bid": offering("PLN", "EUR")},
		`service "tyres" is not`:              {"/bid": offering("oil", "tyres")},
		"a ref that you have just offered":    {"/hold": {409, ""}},
		"The same hold id is the same hold":   {"/hold held": {409, ""}},
		"/confirm answered 500":               {"/confirm held": {500, ""}},
		"keep one booking":                    {"/confirm booked": {409, ""}},
		"a hold that you do not have":         {"/confirm": {200, ""}},
		"already cancelled":                   {"/cancel cancelled": {404, ""}},
		"may never have arrived":              {"/cancel": {404, ""}},
		"bring back a cancelled hold":         {"/confirm cancelled": {200, ""}},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			output, left, err := (&fake{quirks: quirks}).walk(t.Context())
			says(t, output, want)
			says(t, fmt.Sprint(err), "failed 1 of the steps")
			testbed.Same(t, "holds left", left, 0)
		})
	}
}

func TestAnAgentThatCannotCancelPassesWithAWarning(t *testing.T) {
	t.Parallel()
	output, _, err := (&fake{quirks: map[string]reply{"/cancel booked": {400, `{"error": "not-supported"}`}}}).walk(t.Context())
	testbed.Must(t, err)
	says(t, output, "does not support cancelling. Remove hold")
}

func TestAnInterruptedCheckCancelsItsBooking(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, left, err := (&fake{onCall: func(situation string) {
		if situation == "/confirm held" {
			interrupt()
		}
	}}).walk(ctx)
	testbed.Fails(t, err, context.Canceled)
	testbed.Same(t, "holds left", left, 0)
}

func TestAFaultyPlanIsRefusedBeforeAnyCall(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the agent was called") }))
	defer server.Close()
	for want, plan := range map[string]agentcheck.Plan{
		"the url must be a whole URL": planFor("agent", ""),
		"the secret is required":      {URL: server.URL},
		"not be over":                 planFor(server.URL, "2001-01-01"),
	} {
		says(t, fmt.Sprint(agentcheck.Run(t.Context(), plan, io.Discard)), want)
	}
}
