package test

import (
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// closedHours are outside the salons' opening hours, so a wait for them is offered nothing.
const closedHours = "po 20"

func waitsSettings(more settings) settings {
	given := settings{"WAIT_HOURS": "00:00-24:00", "BUDGET_CODES": "100/1h", "BUDGET_PHONE_CODES": "100/1h", "BUDGET_API": "1000/1m"}
	maps.Copy(given, more)
	return given
}

func (v visitor) wishFor(more string) string {
	v.hub.t.Helper()
	return v.api("intent", object{"text": "fryzjer w Łodzi " + day + " " + more}).ok().text("session")
}

func waitRequest(session, phone string) object {
	return object{"session": session, "contact": object{"name": "Anna Zmyślona", "phone": phone}}
}

// waitWithCode asks to wait, and repeats the call with the code that this sends.
func (h *provingHub) waitWithCode(v visitor, request object) reply {
	h.t.Helper()
	v.api("wait", request).refused(http.StatusConflict, "code-required")
	request["code"] = receive(h.t, h.codes)
	return v.api("wait", request)
}

func TestAWaitIsProvenRepeatedKeptAndErased(t *testing.T) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		t.Parallel()
		keepsAWait(t, startProvingHub(t, waitsSettings(nil)))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		keepsAWait(t, startProvingHub(t, waitsSettings(settings{"DATABASE_URL": testbed.StartPostgres(t).NewDatabase(t), "CLUSTER_TOKEN": clusterToken})))
	})
}

func keepsAWait(t *testing.T, h *provingHub) {
	v := h.visitor()
	session := v.wishFor(closedHours)
	v.api("intent", object{"session": session, "text": "", "set": object{"near": object{"lat": 51.759248, "lon": 19.455983}}}).ok()
	request := waitRequest(session, "500100200")
	v.api("wait", request).refused(http.StatusConflict, "code-required")
	code := receive(t, h.codes)
	request["code"] = otherCodeThan(code)
	v.api("wait", request).refused(http.StatusBadRequest, "wrong-code")
	request["code"] = code
	started := v.api("wait", request).ok()
	testbed.Same(t, "the status", started.text("wait.status"), "waiting")
	mentions(t, started.header.Get("RateLimit"), `"waits";r=4`)
	testbed.Same(t, "a repeat", v.api("wait", request).ok().body, started.body)

	v.api("intent", object{"session": session, "text": "jednak po 21"}).ok()
	h.kill() // which loses every session
	h.start()
	v.api("bids", object{"session": session}).ok()
	restored := v.session(started).ok()
	testbed.Same(t, "the hours of the session and of its wait", []string{restored.text("intent.timeFrom"), restored.text("waits.0.intent.timeFrom")}, []string{"20:00", "20:00"})
	testbed.Same(t, "a repeat after the restart", v.api("wait", request).ok().body, started.body)
	testbed.Same(t, "waiters in the metrics", h.metric(`intenthub_waits{status="waiting"}`), 1.0)

	shown := v.page(started.text("link")).ok()
	mentions(t, shown.body, "Czekasz na wolny termin", "Łódź", "od 20:00", "500 100 200")
	testbed.Same(t, "headers", []string{shown.header.Get("Cache-Control"), shown.header.Get("Referrer-Policy")}, []string{"no-store", "no-referrer"})
	for _, guess := range []string{started.text("wait.id"), strings.Repeat(started.text("wait.id"), 2), "%00", "x"} {
		testbed.Same(t, "a guessed link", v.page("/w/"+guess).status, http.StatusNotFound)
	}

	mentions(t, h.must("disclose", "500100200"), `"waits"`, "Anna Zmyślona", "51.76", "!51.759", "!"+session, "!"+started.text("wait.id"))
	mentions(t, h.must("erase", "500100200"), "waits: 1")
	mentions(t, h.must("disclose", "500100200"), `!"waits"`)
	testbed.Same(t, "the erased wait's page", v.page(started.text("link")).status, http.StatusNotFound)
}

func TestAContactHasThreeWaitsAndAClientFiveADay(t *testing.T) {
	t.Parallel()
	h := startProvingHub(t, waitsSettings(nil))
	v := h.visitor()
	start := func(phone string) reply { return h.waitWithCode(v, waitRequest(v.wishFor(closedHours), phone)) }
	first := start("500100200").ok()
	start("500100200").ok()
	start("500100200").ok()
	fourth := waitRequest(v.wishFor(closedHours), "500100200")
	refused := h.waitWithCode(v, fourth).refused(http.StatusTooManyRequests, "rate-limited")
	mentions(t, refused.body+refused.header.Get("RateLimit"), "already has 3 waits", `"waits";r=2`)

	v.submit(first.text("link"), "action", "end")
	mentions(t, h.must("disclose", "500100200"), `!"ended"`)
	var taps sync.WaitGroup
	ids := make([]string, 4)
	for i := range ids {
		taps.Go(func() { ids[i] = v.api("wait", fourth).text("wait.id") })
	}
	taps.Wait()
	testbed.Same(t, "the waits of several taps", ids, []string{v.api("wait", fourth).ok().text("wait.id"), ids[0], ids[0], ids[0]})

	start("500100300").ok()
	v.api("wait", waitRequest(v.wishFor(closedHours), "500100400")).refused(http.StatusTooManyRequests, "rate-limited")
	testbed.Same(t, "codes sent for a wait that is refused", len(h.codes), 0)
}

func TestAnEmailIsProvenOnlyByItsMailedLink(t *testing.T) {
	t.Parallel()
	h := startProvingHub(t, waitsSettings(settings{"BUDGET_PHONE_CODES": "1/1h"}))
	v := h.visitor()
	const landline = "42 630 00 00"
	request := waitRequest(v.wishFor(closedHours), landline)
	mentions(t, v.api("wait", request).refused(http.StatusBadRequest, "invalid-input").body, "contact.email")
	request["contact"] = object{"name": "Kliknij zly.example", "phone": landline, "email": "Anna@example.com"}
	started := v.api("wait", request).ok()
	status := func() string { return v.session(started).ok().text("waits.0.status") }
	testbed.Same(t, "a repeat, which mails nothing", v.api("wait", request).ok().body, started.body)

	letter := receive(t, h.inbox[annasAddress])
	mentions(t, letter, "!zly.example", "!Łódź")
	link, key, _ := strings.Cut(regexp.MustCompile(`http\S+/w/\S+`).FindString(letter), "?key=")
	mentions(t, v.page(link).ok().body+started.body, "!"+key)
	mentions(t, v.page(link+"?key="+started.text("wait.id")).body, "Ten link jest niepełny")
	testbed.Same(t, "after the caller's own link, and a guess", status(), "unproven")
	mentions(t, v.page(link+"?key="+key).ok().body, "Czekasz na wolny termin", "!<form")
	testbed.Same(t, "after the mailed link", status(), "waiting")
	mentions(t, v.page(link).ok().body, `name="action" value="end"`)

	request["session"] = v.wishFor(closedHours)
	refused := v.api("wait", request).refused(http.StatusTooManyRequests, "rate-limited")
	mentions(t, refused.body+refused.header.Get("RateLimit"), "phone-codes", `"waits";r=4`)
	testbed.Same(t, "waits whose link was refused", v.api("session", object{"session": request["session"]}).ok().get("waits"), nil)
}

func TestAWaitThatCannotBeAnsweredIsRefused(t *testing.T) {
	t.Parallel()
	agent, _ := receiver(t, accept)
	h := startHub(t, salon("a", nil), object{
		"id": "own", "name": "Fikcyjny agent", "town": "Łódź", "address": "Zmyślona 2", "agent": agent,
		"services": []object{{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser"}},
	})
	v := h.visitor()
	refusal := func(intent object, code string) string {
		session := v.api("intent", intent).ok().text("session")
		return v.api("wait", waitRequest(session, "500100200")).refused(http.StatusBadRequest, code).body
	}
	refusal(object{"text": "fryzjer"}, "incomplete-intent")
	mentions(t, refusal(object{"text": day, "selection": object{"business": "own", "service": "cut"}}, "not-supported"), "own diary")
	mentions(t, refusal(object{"text": "fryzjer w Łodzi " + day}, "not-supported"), "no texts or mail")
	v.api("wait", waitRequest("nobody", "500100200")).refused(http.StatusNotFound, "unknown-session")
	mentions(t, v.page("/w/ways").ok().body, `"byEmail":false`, `"byPhone":false`)
}

func TestTheWaitingServiceRunsBesideTheLedgerOrApartOrNotAtAll(t *testing.T) {
	t.Parallel()
	shared := waitsSettings(settings{
		"DATABASE_URL": testbed.StartPostgres(t).NewDatabase(t), "REDIS_URL": testbed.StartRedis(t).URL, "CLUSTER_TOKEN": clusterToken,
	})
	h := startProvingHub(t, shared)
	for _, name := range services[:len(services)-1] {
		shared[strings.ToUpper(name)+"_ADDR"] = h.settings["GRPC_LISTEN"]
	}
	front := newHub(t, shared, "gateway").start()
	waitsAreTaken := func(v visitor) func() bool {
		return func() bool { return strings.Contains(v.page("/w/ways").body, `"byPhone":true`) }
	}
	testbed.Eventually(t, "the way to the service beside the ledger", waitsAreTaken(front.visitor()))

	apart := newHub(t, shared, "waiting")
	h.settings["WAITING_ADDR"] = apart.settings["GRPC_LISTEN"]
	h.kill()
	h.start()
	testbed.Eventually(t, "a ledger without the service", func() bool { return strings.Contains(front.visitor().page("/w/ways").body, `"byPhone":false`) })
	front.visitor().api("wait", waitRequest("any", "500100200")).refused(http.StatusBadRequest, "not-supported")
	mentions(t, front.visitor().page("/status.json").ok().body, "!waiting")

	apart.settings["BROKER_ADDR"] = testbed.FreeAddress(t)
	apart.start()
	v := h.visitor()
	v.api("wait", waitRequest(v.wishFor(closedHours), "500100200")).refused(http.StatusServiceUnavailable, "unavailable")
	apart.kill()

	apart.settings["BROKER_ADDR"] = shared["BROKER_ADDR"]
	apart.start()
	testbed.Eventually(t, "the way to the service apart", waitsAreTaken(v))
	started := h.waitWithCode(v, waitRequest(v.wishFor(closedHours), "500100200")).ok()
	mentions(t, h.must("disclose", "500100200"), `"waits"`)
	apart.kill()
	v.session(started).ok()
	v.api("bids", object{"session": "nobody"}).refused(http.StatusNotFound, "unknown-session")
}

func TestAWaitOutlivesRedisAndARepeatAnswersItsStatus(t *testing.T) {
	t.Parallel()
	redis := testbed.StartRedis(t)
	h := startProvingHub(t, waitsSettings(settings{"REDIS_URL": redis.URL}))
	v := h.visitor()
	request := waitRequest(v.wishFor(""), "500100200")
	started := h.waitWithCode(v, request).ok()
	testbed.Must(t, redis.Kill())
	redis.Restart(t)
	testbed.Eventually(t, "the offer in the restored session", func() bool { return v.session(started).get("holds.0.id") != nil })
	repeat := func() []string {
		again := v.api("wait", request).ok()
		return []string{again.text("wait.id"), again.text("wait.status")}
	}
	testbed.Same(t, "a repeat during the offer", repeat(), []string{started.text("wait.id"), "offered"})
	v.api("confirm", object{"session": request["session"], "hold": v.session(started).text("holds.0.id"), "contact": request["contact"]}).ok()
	testbed.Same(t, "a repeat after the confirm", repeat(), []string{started.text("wait.id"), "booked"})
	testbed.Eventually(t, "the wait's row follows", func() bool { return h.metric(`intenthub_waits{status="offered"}`) == 0 })
	testbed.Same(t, "a later repeat", repeat(), []string{started.text("wait.id"), "booked"})
}

func TestAWaitsPageShowsItsOfferAndReleasesIt(t *testing.T) {
	t.Parallel()
	h := startProvingHub(t, waitsSettings(nil))
	v := h.visitor()
	started := h.waitWithCode(v, waitRequest(v.wishFor("o 10 do 300 zł"), "500100200")).ok()
	testbed.Eventually(t, "the offer", func() bool { return v.session(started).text("waits.0.status") == "offered" })

	b := openBrowser(t)
	b.visit(started.text("link"))
	b.waitFor("Trzymamy dla Ciebie termin")
	testbed.Same(t, "the offer's link", b.eval(`document.querySelector("#offer a").pathname`), v.session(started).text("holds.0.path"))
	b.shoot("wait-offered")
	b.click("#other-language")
	b.waitFor("A time is held for you")
	b.click("#end")
	b.waitFor("will be released")
	b.shoot("wait-ending")
	b.click("button.danger")
	b.waitFor("No longer waiting")
	after := v.session(started).ok()
	testbed.Same(t, "the wait and its offer", []string{after.text("waits.0.status"), after.text("holds.0.status")}, []string{"ended", "released"})
}
