package test

import (
	"net/http"
	"testing"
)

func TestChatWaitsForATimeAndBooksTheOffer(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, settings{"WAIT_HOURS": "00:00-24:00"})
	rival := h.visitor()
	taken := rival.hold(rival.round("")).ok()
	b := openChat(h.hub, "/")
	b.say("fryzjer w Łodzi " + day + " przed 10")
	b.waitFor("Daj znać, gdy coś się zwolni")
	b.shoot("chat-nothing-free")
	b.click(idle + "#notice button:last-child")
	b.fill("#wait-name", "Anna Zmyślona")
	b.fill("#wait-phone", "500 100 20")
	b.click(idle + "#wait-start")
	b.text("#wait-phone-error")
	b.shoot("chat-wait-form")
	b.fill("#wait-phone", "500 100 200")
	b.click(idle + "#wait-start")
	code := h.nextCode("500100200")
	b.fill(idle+"#wait-code", otherCodeThan(code))
	b.pressEnter()
	b.waitFor("Ten kod jest błędny")
	b.fill(idle+"#wait-code", code)
	b.pressEnter()
	b.waitFor("Czekamy na termin dla Ciebie")
	b.shoot("chat-waiting")
	h.visitor().request(http.MethodGet, b.on("#wait-link", "element.href"), "").ok()

	rival.cancel(taken).ok()
	b.waitFor("Zwolnił się termin dla Ciebie")
	mustContain(t, b.text("#ticket")+b.value("#phone"), "09:00", "500 100 200")
	b.click(idle + "#confirm")
	b.waitFor("Zarezerwowane")
}
