package test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// toolSays calls an MCP tool, and returns the text for the model.
func (v visitor) toolSays(name string, arguments object) string {
	return v.call(object{"name": name, "arguments": arguments}).ok().text("result.content.0.text")
}

func TestAnAssistantWaitsAndConfirmsTheOffer(t *testing.T) {
	t.Parallel()
	hours := object{}
	for _, name := range []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"} {
		hours[name] = []string{"09:00-10:00"}
	}
	h := startTextingHub(t, settings{"CATALOG": catalogOf(t, salon("a", object{"hours": hours})), "WAIT_HOURS": "00:00-24:00"})
	rival, v := h.visitor(), h.visitor()
	taken := rival.hold(rival.round("")).ok()
	testbed.Same(t, "waiting works", v.tool("capabilities", object{}).get("waiting.available"), any(true))
	round := v.tool("find_offers", object{"text": "fryzjer Łódź " + day})
	testbed.Same(t, "canWait", round.get("canWait"), any(true))

	session, contact := round.text("session"), object{"name": "Anna Zmyślona", "phone": "500100200"}
	wait := object{"session": session, "contact": contact}
	key := v.tool("register_agent", object{"name": "assistant"}).text("key")
	mentions(t, v.toolSays("wait_for_offer", wait), "code-required", "call wait_for_offer again") // like its route, it needs no key
	wait["agent_key"] = key
	wait["code"] = h.nextCode("500100200")
	testbed.Same(t, "the wait", v.tool("wait_for_offer", wait).text("wait.status"), "waiting")

	rival.cancel(taken).ok()
	var state reply
	testbed.Eventually(t, "the offer shows", func() bool {
		state = v.tool("get_booking", object{"session": session})
		return state.text("waits.0.status") == "offered"
	})
	booked := v.tool("confirm_booking", object{"session": session, "hold": state.text("holds.0.id"), "contact": contact, "agent_key": key})
	testbed.Same(t, "the hold", booked.text("hold.status"), "confirmed")
}

func TestNoDoorOffersToWaitWithoutAChannelOrCallsAFarDayFull(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"horizonDays": 1}))
	v := h.visitor()
	testbed.Same(t, "waiting works", v.tool("capabilities", object{}).get("waiting.available"), any(false))
	mentions(t, v.toolSays("find_offers", object{"text": "fryzjer Łódź " + day}), "not full", "!wait_for_offer")
	output, _ := h.run("", "ask", "fryzjer w Łodzi "+day) // fails, since the input ends before a booking
	mentions(t, output, "z takim wyprzedzeniem", "!poczekać")
}

func TestTheTerminalWaitsByEmail(t *testing.T) {
	t.Parallel()
	address := testbed.FreeAddress(t)
	serveMail(t, address, "anna@example.com")
	h := newHub(t, settings{"CATALOG": catalogOf(t, salon("a", nil)), "SMTP_URL": "smtp://" + address, "MAIL_FROM": "hub@example.com"})
	h.settings["PUBLIC_ORIGIN"] = h.origin()
	output, err := h.start().run("+\n0\n+\nAnna Zmyślona\n500 100 200\nanna\nanna@example.com\n", "ask", "fryzjer w Łodzi "+day+" po 20")
	mentions(t, output, "aby poczekać", "Wysłaliśmy Ci e-mail", h.origin()+"/w/")
	testbed.Must(t, err)
}

func TestAnAssistantIsToldThatAMoveChangesThePerson(t *testing.T) {
	t.Parallel()
	v := startHub(t, salon("a", object{"staff": []object{{"id": "kasia", "name": "Kasia"}, {"id": "ola", "name": "Ola"}}})).visitor()
	key := v.tool("register_agent", object{"name": "assistant"}).text("key")
	booked := v.book("")
	session, hold := booked.text("session"), booked.text("hold.id")
	rival := v.hub.visitor()
	noon := rival.tool("find_offers", object{"business": "a", "service": "cut", "staff": booked.text("bid.staff"), "date": day, "time": "12:00"})
	rival.api("hold", object{"session": noon.text("session"), "bid": noon.text("bids.0.id")}).ok()
	move := func(time string) string {
		round := v.tool("find_offers", object{"session": session, "moving": hold, "time": time})
		return v.toolSays("reschedule_booking", object{"session": session, "hold": hold, "bid": round.text("bids.0.id"), "agent_key": key})
	}
	mentions(t, move("10:00"), "Booked.", "!no longer")
	mentions(t, move("12:00"), `no longer with "`+booked.text("bid.staffName")+`"`)
}
