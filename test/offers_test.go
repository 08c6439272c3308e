package test

import (
	"encoding/json"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// queueHub is a hub that makes offers at any hour, with all that it has texted.
type queueHub struct {
	*hub

	mu    sync.Mutex
	texts map[string]string // joined, by phone
}

// oneHour is a salon whose only time is 10:00.
func oneHour(changes object) object {
	hours := object{}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		hours[weekday] = []string{"10:00-11:00"}
	}
	business := salon("a", object{"hours": hours})
	maps.Copy(business, changes)
	return business
}

func startQueueHub(t *testing.T, more settings, businesses ...object) *queueHub {
	t.Helper()
	h := &queueHub{texts: map[string]string{}}
	gateway := serveMock(t, func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ To, Text string }
		_ = json.NewDecoder(r.Body).Decode(&message)
		h.mu.Lock()
		defer h.mu.Unlock()
		h.texts[strings.TrimPrefix(message.To, "+48")] += message.Text + "\n"
	})
	given := settings{"CATALOG": catalogOf(t, businesses...), "SMS_URL": gateway, "SMS_SECRET": secret, "WAIT_HOURS": "00:00-24:00"}
	maps.Copy(given, more)
	h.hub = newHub(t, given).start()
	return h
}

func (h *queueHub) textsTo(phone string) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.texts[phone]
}

// waitFor starts a wait by a phone that has had no text yet, and returns the request, which also reads its status.
func (h *queueHub) waitFor(sentence, phone string) object {
	h.t.Helper()
	v := h.visitor()
	session := v.api("intent", object{"text": sentence + " " + day}).ok().text("session")
	request := object{"session": session, "contact": object{"name": "Anna", "phone": phone}}
	v.api("wait", request).refused(http.StatusConflict, "code-required")
	request["code"] = regexp.MustCompile(`\d{6}`).FindString(h.textsTo(phone))
	v.api("wait", request).ok()
	return request
}

func (h *queueHub) holdsOf(wait object) reply {
	return h.visitor().api("session", object{"session": wait["session"]}).ok()
}

// firstOffer waits for a wait's first offer, and returns its session.
func (h *queueHub) firstOffer(wait object) (session reply) {
	h.t.Helper()
	testbed.Eventually(h.t, "a time is offered", func() bool {
		session = h.holdsOf(wait)
		return session.text("holds.0.id") != ""
	})
	return session
}

func TestAFreedTimeGoesDownTheQueue(t *testing.T) {
	t.Parallel()
	h := startQueueHub(t, nil, oneHour(nil))
	v := h.visitor()
	held := v.hold(v.round("")).ok()
	evening, thrifty := h.waitFor("fryzjer w Łodzi po 17", "602000001"), h.waitFor("fryzjer w Łodzi do 50 zł", "602000002")
	first, second := h.waitFor("fryzjer w Łodzi", "602000003"), h.waitFor("fryzjer w Łodzi", "602000004")
	v.cancel(held).ok()

	offer := h.firstOffer(first)
	testbed.Eventually(t, "its link is texted", func() bool { return strings.Contains(h.textsTo("602000003"), offer.text("holds.0.link")) })
	v.api("cancel", object{"session": first["session"], "hold": offer.text("holds.0.id")}).ok()

	offer = h.firstOffer(second)
	mentions(t, v.request(http.MethodGet, offer.text("holds.0.link"), "").ok().body, `value="Anna"`)
	confirmed := v.api("confirm", object{"session": second["session"], "hold": offer.text("holds.0.id"), "contact": second["contact"]}).ok()
	testbed.Same(t, "proven", confirmed.get("hold.proven"), any(true))
	testbed.Same(t, "other offers", h.holdsOf(evening).text("holds.0.id")+h.holdsOf(thrifty).text("holds.0.id")+h.holdsOf(first).text("holds.1.id"), "")
}

func TestALapsedHoldAndALapsedOfferGoToTheNext(t *testing.T) {
	t.Parallel()
	h := startQueueHub(t, settings{"HOLD_TTL": "2s", "WAIT_HOLD": "1s"}, oneHour(nil))
	v := h.visitor()
	v.hold(v.round("")).ok()
	first, second := h.waitFor("fryzjer w Łodzi", "602000001"), h.waitFor("fryzjer w Łodzi", "602000002")
	h.firstOffer(second)
	testbed.Same(t, "the first offer", h.holdsOf(first).text("holds.0.status"), "expired")
}

func TestAnEditAnswersWhomItSuits(t *testing.T) {
	t.Parallel()
	h := startQueueHub(t, nil, oneHour(nil))
	cheap := []object{{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser", "durationMin": 60, "price": "50.00"}}
	barbers := []object{{"id": "cut", "name": "Strzyżenie męskie", "trade": "barber", "durationMin": 60, "price": "80.00"}}
	wheelchair := h.waitFor("fryzjer w Łodzi, jestem na wózku inwalidzkim,", "602000001")
	waits := map[string]object{
		"a":      h.waitFor("fryzjer w Łodzi do 50 zł", "602000002"),
		"around": h.waitFor("fryzjer w Łodzi po 15", "602000003"),
		"barber": h.waitFor("fryzjer męski w Krakowie", "602000004"),
	}
	h.must("import", catalogOf(t,
		oneHour(object{"services": cheap}), salon("around", object{"town": "Zgierz"}), salon("barber", object{"town": "Kraków", "services": barbers})))
	for business, wait := range waits {
		testbed.Same(t, "the business", h.firstOffer(wait).text("holds.0.business"), business)
	}
	testbed.Same(t, "an offer that lacks a need", h.holdsOf(wheelchair).text("holds.0.id"), "")
}
