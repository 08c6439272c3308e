package test

import (
	"net/http"
	"regexp"
	"strings"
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
	b.reload()
	mustContain(t, b.text(idle+"#wait"), "Czekamy na termin dla Ciebie", "przed 10:00")
	b.shoot("chat-waiting")
	h.visitor().request(http.MethodGet, b.on("#wait-link", "element.href"), "").ok()

	rival.cancel(taken).ok()
	b.waitFor("Zwolnił się termin dla Ciebie")
	mustContain(t, b.text("#ticket")+b.value("#phone"), "09:00", "500 100 200")
	b.click(idle + "#confirm")
	b.waitFor("Zarezerwowane")

	b.waitsByEmail(startProvingHub(t, waitsSettings(nil)))
}

// waitsByEmail follows a wait from its mailed link to its end, both of which happen outside the chat.
func (b *browser) waitsByEmail(h *provingHub) {
	b.visit(h.origin() + "/?lang=en")
	b.say("hairdresser in Łódź " + day + " after 20:00")
	b.waitFor("Tell me when something comes free")
	b.click(idle + "#notice button:last-child")
	b.fill("#wait-name", "Anna Zmyślona")
	b.fill("#wait-phone", "42 630 00 00")
	b.click(idle + "#wait-start")
	b.text("#wait-email-error")
	b.waitFor("We cannot text this number")
	b.shoot("chat-wait-landline")
	b.fill("#wait-email", annasAddress)
	b.click(idle + "#wait-start")
	b.waitFor("Confirm your email")
	b.shoot("chat-wait-unproven")

	v := h.visitor()
	link, key, _ := strings.Cut(regexp.MustCompile(`http\S+/w/\S+`).FindString(receive(b.t, h.inbox[annasAddress])), "?key=")
	v.page(link + "?key=" + key).ok()
	b.eval(`dispatchEvent(new Event("online"))`)
	b.waitFor("We are waiting for a time for you")

	v.submit(link, "action", "end")
	b.reload()
	b.waitFor("The wait has ended")
	b.waitFor("Tell me when something comes free")
	b.shoot("chat-wait-ended")
}
