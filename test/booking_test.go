package test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestADemoBookingFromTheTerminalSurvivesACrash(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"DEMO": "true"}).start()
	output, err := h.run("w Łodzi\n\nAnna Zmyślona\n123\n500 100 200\n", "ask", "fryzjer jutro po 16")
	found := regexp.MustCompile(`(?s) 3\. .*contact\.phone.*Zarezerwowano: .*\[fikcyjna\].*Sesja (\w+),`).FindStringSubmatch(output)
	if err != nil || found == nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if log := h.kill(); strings.Contains(log, found[1]) || strings.Contains(log, "500100200") {
		t.Errorf("the log shows a session or a phone:\n%s", log)
	}
	v := h.start().visitor()
	v.api("bids", object{"session": found[1]}).ok()
	testbed.Same(t, "status", v.api("session", object{"session": found[1]}).ok().text("holds.0.status"), "confirmed")

	h.kill()
	h.settings["DEMO"] = "false"
	testbed.Same(t, "the real market", h.start().visitor().round("").text("reason"), "no-business")
}

func TestOneOfFiftySessionsGetsTheChair(t *testing.T) {
	t.Parallel()
	catalog := catalogOf(t, salon("a", object{"services": []object{
		{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser", "durationMin": 60, "price": "80"},
		{"id": "dye", "name": "Koloryzacja", "trade": "hairdresser", "durationMin": 60, "price": "200"},
	}}))
	h := newHub(t, settings{"CATALOG": catalog}).watched().start()
	rounds := make([]reply, 50)
	for i := range rounds {
		rounds[i] = h.visitor().round([]string{"o 10:00", "o 10:30 koloryzacja"}[i%2])
	}
	testbed.Same(t, "the second service", rounds[1].text("bids.0.service"), "dye")
	var racers sync.WaitGroup
	for i := range rounds {
		racers.Go(func() { rounds[i] = h.visitor().hold(rounds[i]) })
	}
	racers.Wait()
	answers := map[string]int{}
	for _, answer := range rounds {
		answers[answer.text("error")]++
	}
	testbed.Same(t, "answers", answers, map[string]int{"": 1, "slot-taken": 49})
}

func TestASessionsOwnHoldStaysOnOffer(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	v := h.visitor()
	held := v.hold(v.round("o 10:00")).ok()
	round := v.api("bids", object{"session": held.text("session")}).ok()
	again := v.hold(round).ok()
	testbed.Same(t, "the hold", again.body, held.body)
	testbed.Same(t, "holds left", again.header.Get("RateLimit-Remaining"), "2")
	testbed.Same(t, "another's start", clock(h.visitor().round("o 10:00").text("bids.0.start")), "09:00")
	v.confirm(held).ok()
	testbed.Same(t, "the hold, once it is booked", v.hold(round).ok().text("hold.id"), held.text("hold.id"))
}

func TestAHoldKeepsItsPriceAndMeetsTheHoursAsTheyAreNow(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	v := h.visitor()
	held, late := v.hold(v.round("o 10:00")).ok(), v.round("o 14:00")
	h.must("import", catalogOf(t, salon("a", object{
		"hoursOn":  object{day: []string{"09:00-13:00"}},
		"services": []object{{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser", "durationMin": 60, "price": "999"}},
	})))
	v.hold(late).refused(http.StatusConflict, "slot-taken")
	testbed.Same(t, "price", v.confirm(held).ok().text("bid.price.amount"), "80.00")

	unconfirmed := v.hold(v.round("o 12:00")).ok()
	h.must("import", catalogOf(t, salon("a", object{"closed": []string{day}})))
	v.confirm(unconfirmed).refused(http.StatusConflict, "slot-taken") // everyone has the day off
	testbed.Same(t, "outcome", v.round("").text("outcomes.0.status"), "closed")
}

func TestAStreamTellsOfEachBusinessAndEndsWithTheRound(t *testing.T) {
	t.Parallel()
	v := startHub(t, salon("a", nil), salon("b", object{"closed": []string{day}})).visitor()
	stream := v.api("bids/stream", object{"session": v.round("").text("session")}).ok()
	var kinds []string
	var last reply
	for line := range strings.Lines(stream.body) {
		last = reply{t: t, body: line}
		kinds = append(kinds, last.text("type"))
	}
	testbed.Same(t, "lines", kinds, []string{"start", "bid", "outcome", "end"})
	testbed.Same(t, "headers", []string{stream.header.Get("Content-Type"), stream.header.Get("RateLimit-Policy")},
		[]string{"application/x-ndjson", `"api";q=60;w=60, "bids";q=10;w=60`})
	v.hold(last).ok()
	v.api("bids/stream", object{"session": "gone"}).refused(http.StatusNotFound, "unknown-session")
}

func TestBadInputNamesItsFieldAndChangesNothing(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	held := h.visitor().hold(h.visitor().round("")).ok()
	for field, contacts := range map[string][]any{
		"contact":       {nil, "Anna"},
		"contact.name":  {object{"phone": "500100200"}, object{"name": "\u00a0\u2003", "phone": "500100200"}, object{"name": "a\x00", "phone": "500100200"}},
		"contact.phone": {object{"name": "A", "phone": "12"}, object{"name": "A", "phone": strings.Repeat("1", 31)}},
		"contact.email": {object{"name": "A", "phone": "500100200", "email": ""}, object{"name": "A", "phone": "500100200", "email": ".a@example.com"}},
	} {
		for _, contact := range contacts {
			answer := h.visitor().api("confirm", object{"session": held.text("session"), "hold": held.text("hold.id"), "contact": contact})
			if !strings.HasPrefix(answer.refused(http.StatusBadRequest, "invalid-input").text("detail"), field+": ") {
				t.Errorf("%v: %s", contact, answer.body)
			}
		}
	}
	v := h.visitor()
	v.header["Grpc-Timeout"], v.header["Grpc-Metadata-Authorization"] = []string{"nonsense"}, []string{"Bearer other"}
	testbed.Same(t, "status", v.session(held).ok().text("holds.0.status"), "held")
	v.api("intent", object{"text": strings.Repeat("ż", 2000)}).ok()
	v.api("intent", object{"text": strings.Repeat("ż", 40_000)}).refused(http.StatusRequestEntityTooLarge, "too-large")
	v.request(http.MethodGet, "/api/hold", "").refused(http.StatusMethodNotAllowed, "method-not-allowed")
	v.request(http.MethodGet, "/metrics", "").refused(http.StatusNotFound, "not-found")
}

func TestAMalformedCallSpendsOnlyTheGeneralBudget(t *testing.T) {
	t.Parallel()
	v := newHub(t, settings{"BUDGET_API": "2/1h"}).start().visitor()
	v.request(http.MethodPost, "/api/bids", "{").refused(http.StatusBadRequest, "invalid-input")
	state := v.api("bids", object{"session": "NO"}).refused(http.StatusBadRequest, "invalid-input").header.Get("RateLimit")
	if !regexp.MustCompile(`^"api";r=0;t=\d+, "bids";r=10;t=0$`).MatchString(state) {
		t.Errorf("RateLimit: %s", state)
	}
	if v.request(http.MethodPost, "/api/bids", "{").refused(http.StatusTooManyRequests, "rate-limited").header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
}

func TestAnExportImportsUnchanged(t *testing.T) {
	t.Parallel()
	business := salon("a", object{"name": `Żółć, "gęś" & jaźń: #1`})
	h := startHub(t, business)
	exported, err := h.run("", "export", "--format", "json")
	testbed.Must(t, err)
	var got struct{ Businesses []object }
	testbed.Must(t, json.Unmarshal([]byte(exported), &got))
	testbed.Same(t, "name", got.Businesses[0]["name"], business["name"])
	if output, err := h.run("", "import", catalogOf(t, got.Businesses...)); err != nil || !strings.Contains(output, "1 unchanged") {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestABadSettingStopsTheStartAndIsNamed(t *testing.T) {
	t.Parallel()
	for name, value := range map[string]string{
		"HOLD_TTL": "-1s", "TRUSTED_PROXIES": "everyone", "LISTEN": "8080", "BUDGET_API": "60", "DEMO": "perhaps", "CATALOG": "missing.yaml",
		"REDIS_URL": "redis://:hush@ho st", "DATABASE_URL": "postgres://a:hush@ho st", "CLUSTER_TOKEN": "hush", "TLS_CERT": "missing.pem",
	} {
		if output, err := newHub(t, settings{name: value}).run("", "serve"); err == nil || !strings.Contains(output, name) || strings.Contains(output, "hush") {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
	output, _ := newHub(t, nil).run("", "serve", "ledger")
	testbed.Same(t, "what a lone ledger lacks", regexp.MustCompile(`INTENTHUB_\w+`).FindAllString(output, -1), []string{
		"INTENTHUB_CLUSTER_TOKEN", "INTENTHUB_DATABASE_URL", "INTENTHUB_DIRECTORY_ADDR", "INTENTHUB_LIMITER_ADDR", "INTENTHUB_SESSION_ADDR",
	})
}

func TestSeparateServicesKeepBookingsWithoutRedisOrABroker(t *testing.T) {
	t.Parallel()
	c := newCluster(t, settings{"CATALOG": catalogOf(t, salon("a", nil))}).start()
	processes, redis := c.processes, c.redis
	v := processes["gateway"].visitor()
	round, held := v.round("o 14:00"), v.hold(v.round("o 10:00")).ok()

	processes["broker"].kill()
	v.api("bids/stream", object{"session": held.text("session")}).refused(http.StatusServiceUnavailable, "unavailable")
	other := v.hold(round).ok()
	processes["broker"].start()

	redis.Crash()
	v.confirm(held).ok()
	v.cancel(other).ok()
	v.api("intent", object{"text": "fryzjer"}).refused(http.StatusServiceUnavailable, "unavailable")
	redis.Restart(t)
	testbed.Eventually(t, "the booked session runs a round again", func() bool {
		return v.hub.visitor().api("bids/stream", object{"session": held.text("session")}).status == http.StatusOK
	})
	testbed.Same(t, "status", v.session(held).ok().text("holds.0.status"), "confirmed")

	for name, process := range processes {
		if code, log := process.process.Stop(syscall.SIGTERM); code != 0 {
			t.Errorf("%s exited with %d:\n%s", name, code, log)
		}
	}
}
