package test

import (
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const (
	lunaPhone   = "42 630 00 00"
	homeAddress = "Wymyślona 7/2, Łódź"
)

// luna is a salon where only Ola cuts and only Kasia colours, with a daily class and a visit at the customer's.
func luna(changes object) object {
	classes := object{}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		classes[weekday] = []string{"16:00"}
	}
	line := func(id, name, price string, more object) object {
		service := object{"id": id, "name": name, "trade": "hairdresser", "durationMin": 60, "price": price}
		maps.Copy(service, more)
		return service
	}
	business := salon("luna", object{
		"phone": lunaPhone, "url": "https://luna.example", "description": "Mały salon <b>w podwórku</b>.",
		"staff": []object{
			{"id": "ola", "name": "Ola", "services": []string{"cut", "home"}},
			{"id": "kasia", "name": "Kasia", "services": []string{"colour", "braids", "home"}},
		},
		"services": []object{
			line("cut", "Strzyżenie", "80.00", object{"floorPrice": "61.37", "description": "Z myciem i modelowaniem"}),
			line("colour", "Koloryzacja", "200.00", nil),
			line("braids", "Warsztaty warkoczy", "50.00", object{"seats": 4, "classes": classes}),
			line("home", "Upięcie z dojazdem", "150.00", object{
				"travel": object{"km": 20, "min": 30}, "byStaff": object{"kasia": object{"price": "190.00"}},
			}),
		},
	})
	maps.Copy(business, changes)
	return business
}

// holdAtLuna holds a visit of these services at 10:00 on a date.
func (v visitor) holdAtLuna(date string, services ...string) reply {
	v.hub.t.Helper()
	session := v.api("intent", object{
		"text": "", "selection": object{"business": "luna", "services": services}, "set": object{"date": date, "time": "10:00"},
	}).ok().text("session")
	return v.hold(v.api("bids", object{"session": session}).ok()).ok()
}

func TestAnAgentReadsABusinessAndBooksOneOfItsSlots(t *testing.T) {
	t.Parallel()
	webhook, events := receiver(t, accept)
	v := startHub(t, luna(object{"webhook": webhook, "email": "luna@example.com"})).visitor()
	const text, content = "result.content.0.text", "result.structuredContent."
	key := v.tool("register_agent", object{"name": "test"}).text("key")
	call := func(name string, arguments object) reply {
		arguments["agent_key"] = key
		return v.call(object{"name": name, "arguments": arguments}).ok()
	}

	business := v.tool("get_business", object{"business": "luna"})
	testbed.Same(t, "the business", []string{
		business.text("phone"), business.text("hours.mon.0"), business.text("staff.1.name"), business.text("services.0.staff.0"),
		business.text("services.2.classes.tue.0"), business.text("services.3.byStaff.kasia.price.amount"),
	}, []string{lunaPhone, "09:00-17:00", "Kasia", "ola", "16:00", "190.00"})
	mentions(t, business.body, "!61.37", "!"+secret, "!127.0.0.1", "!luna@example.com")
	mentions(t, v.call(object{"name": "get_business", "arguments": object{"business": "luna"}}).text(text), `- staff kasia: "Kasia"`, "- service braids:", "Hours (Europe/Warsaw): mon ")
	mentions(t, v.tool("get_business", object{"business": "nobody"}).body, "unknown-business")

	both := []string{"cut", "colour"}
	mentions(t, call("list_slots", object{"business": "luna", "services": both, "date": day}).text(text), day+": 09:00 09:30", `14:00 (280.00 PLN, staff ola "Ola")`)
	mentions(t, call("list_slots", object{"business": "luna", "services": []string{"braids"}, "date": day}).text(text), `16:00 (50.00 PLN, staff kasia "Kasia", seats left: 4)`)
	mentions(t, call("find_offers", object{"text": "", "staff": "ola"}).text(text), "business: is required")

	seats := call("find_offers", object{"text": "", "business": "luna", "service": "braids", "date": day, "people": 2})
	mentions(t, seats.text(text), "100.00 PLN", "seats left: 4")
	first := call("find_offers", object{"text": "", "business": "luna", "services": both, "date": day, "time": "10:00"})
	mentions(t, first.text(text), `"Strzyżenie + Koloryzacja"`, `with "Ola, Kasia"`, `"11:00–12:00 Koloryzacja, Kasia"`)
	session := first.text(content + "session")
	left := call("hold_slot", object{"session": session, "bid": first.text(content + "bids.0.id")}).text(content + "hold.id")

	second := call("find_offers", object{"text": "", "session": session, "business": "luna", "service": "home", "staff": "kasia", "time": "13:00"})
	held := call("hold_slot", object{"session": session, "bid": second.text(content + "bids.0.id"), "replaces": left})
	mentions(t, held.text(text), "190.00 PLN", `with "Kasia"`, "name, phone and address", lunaPhone)
	confirm := object{"session": session, "hold": held.text(content + "hold.id"), "contact": anna}
	mentions(t, call("confirm_booking", confirm).text(text), "invalid-input: address")
	confirm["address"] = homeAddress
	mentions(t, call("confirm_booking", confirm).text(text), "Booked.")
	mentions(t, call("get_booking", object{"session": session}).text(text), "Cancelled: nothing is booked.", "Booked.")
	event := receive(t, events)
	testbed.Same(t, "the webhook", []any{event.get("data.address"), event.get("data.items")}, []any{homeAddress, nil})
}

func TestARefusalListsTheFaultyFields(t *testing.T) {
	t.Parallel()
	v := startHub(t, luna(nil)).visitor()
	held := v.holdAtLuna(day, "home")
	confirm := func(contact object) reply {
		return v.api("confirm", object{"session": held.text("session"), "hold": held.text("hold.id"), "contact": contact})
	}
	testbed.Same(t, "without a phone", confirm(object{"name": "Anna"}).get("violations"),
		any([]any{map[string]any{"field": "contact.phone", "problem": "is required"}}))
	testbed.Same(t, "with a short phone", confirm(object{"name": "Anna", "phone": "500 100"}).text("violations.0.field"), "contact.phone")
	testbed.Same(t, "without an address", confirm(object{"name": "Anna", "phone": "500100200"}).text("violations.0.field"), "address")
	testbed.Same(t, "of another error", v.api("bids", object{"session": "none"}).get("violations"), nil)
}

func TestPagesStateTheNoticeAndShowAPartysSeatsAsOneLine(t *testing.T) {
	t.Parallel()
	h := startHub(t, luna(object{"cancelMin": 120}))
	v := h.visitor()
	mentions(t, v.page("/firma/luna?lang=pl").ok().body, "najpóźniej 2 h przed")
	session := v.api("intent", object{
		"text": "", "selection": object{"business": "luna", "service": "braids"}, "set": object{"date": day, "people": 3},
	}).ok().text("session")
	held := v.hold(v.api("bids", object{"session": session}).ok()).ok()

	private := v.request(http.MethodGet, held.text("link"), "").ok().body
	testbed.Same(t, "lines on the private page", strings.Count(private, "16:00–17:00"), 1)
	mentions(t, private, "Warsztaty warkoczy × 3, Kasia")
	agenda := h.owner("luna").page("/panel?date=" + day).ok().body
	testbed.Same(t, "cards in the agenda", strings.Count(agenda, "16:00–17:00"), 1)
	mentions(t, agenda, "Warsztaty warkoczy", "Zajęte miejsca: 3/4")
}

func TestEveryoneIsToldEachItemAndOnlyTheBusinessTheAddress(t *testing.T) {
	t.Parallel()
	webhook, events := receiver(t, accept)
	smtpAddress := testbed.FreeAddress(t)
	inbox := serveMail(t, smtpAddress, "anna@example.com", "luna@example.com")
	v := newHub(t, settings{
		"SMTP_URL": "smtp://" + smtpAddress, "MAIL_FROM": "hub@example.com",
		"CATALOG": catalogOf(t, luna(object{"webhook": webhook, "email": "luna@example.com"})),
	}).start().visitor()
	held := v.holdAtLuna(day, "home", "colour")
	booked := v.api("confirm", object{
		"session": held.text("session"), "hold": held.text("hold.id"), "address": homeAddress,
		"contact": object{"name": "Anna", "phone": "500100200", "email": "anna@example.com"},
	}).ok()

	event := receive(t, events)
	testbed.Same(t, "the webhook",
		[]string{event.text("data.items.0.service"), event.text("data.items.1.staffName"), clock(event.text("data.end")), event.text("data.address")},
		[]string{"home", "Kasia", "12:00", homeAddress})
	const title, item = "Upięcie z dojazdem + Koloryzacja", "11:00–12:00 Koloryzacja, Kasia"
	mentions(t, receive(t, inbox["luna@example.com"]), "Nowa rezerwacja: "+title, item, homeAddress)
	mentions(t, receive(t, inbox["anna@example.com"]), title, item, lunaPhone, "!Wymyślona")
	file := strings.ReplaceAll(v.request(http.MethodGet, booked.text("link")+".ics", "").ok().body, "\r\n ", "")
	mentions(t, file, "SUMMARY:"+title, `Koloryzacja\, Kasia`, lunaPhone, "!LOCATION")
}

func TestTerminalChangesItsPickAndAsksForTheAddress(t *testing.T) {
	t.Parallel()
	webhook, events := receiver(t, accept)
	h := newHub(t, settings{"CATALOG": catalogOf(t, luna(object{"webhook": webhook})), "BUDGET_HOLDS": "1/1h"}).start()
	output, err := h.run("1\n0\n1a\nAnna Zmyślona\n500 100 200\n\n"+homeAddress+"\n", "ask", "upięcie z dojazdem w Łodzi "+day)
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	mentions(t, output, "z dojazdem do Ciebie", "address: ", "Zarezerwowano", "!Zarezerwowano: "+day+" 09:00", "Telefon firmy: "+lunaPhone)
	testbed.Same(t, "the address", receive(t, events).text("data.address"), homeAddress)

	output, _ = h.run("", "ask", "fryzjer, warsztaty warkoczy w Łodzi "+day) // fails, since the input ends before a booking
	mentions(t, output, "4 wolne miejsca")
}

func TestChatChangesItsPickAndAsksForTheAddress(t *testing.T) {
	t.Parallel()
	webhook, events := receiver(t, accept)
	h := newHub(t, settings{"CATALOG": catalogOf(t, luna(object{"webhook": webhook})), "BUDGET_HOLDS": "1/1h"}).start()
	b := openChat(h, "/firma/luna")
	mustContain(t, b.text("main"), lunaPhone, "https://luna.example", "Mały salon <b>w podwórku</b>.", "Z myciem", "Grafik zajęć", "od 150,00 zł")
	b.shoot("visit-business")
	b.click(`button[value="braids"]`)
	b.text(`#picked input[value="braids"] + div`)
	b.say(day)
	mustContain(t, b.text(firstTime), "16:00", "wolnych: 4")
	b.shoot("visit-class")
	b.doubleClick(firstTime)
	b.text("#name")
	mentions(t, b.text("#contact"), "!Adres wizyty")
	b.doubleClick("#back")
	b.waitFor("trzymamy jeszcze kilka minut")

	next := time.Now().AddDate(0, 0, 9).Format(time.DateOnly)
	b.click("#picked a")
	b.text("#picker-body:not(:has(#picked))")
	b.click(`button[value="home"]`)
	b.text(`#picked input[value="home"] + div`)
	b.say(next)
	b.waitFor("Z dojazdem do Ciebie")
	b.click("#chat:not(.busy) " + firstTime)
	b.click("#chat:not(.busy) #back")
	b.waitFor("trzymamy jeszcze kilka minut")
	b.shoot("visit-kept")
	b.doubleClick(".time:not(.best):enabled")
	b.giveDetails("500100200")
	b.text("#address-error")
	b.shoot("visit-address")
	b.fill("#address", homeAddress)
	b.reload()
	b.doubleClick("#confirm")
	b.waitFor("Zarezerwowane")
	testbed.Same(t, "the address", receive(t, events).text("data.address"), homeAddress)
	free := h.visitor().api("slots", object{"business": "luna", "services": []string{"braids"}, "date": day}).ok()
	testbed.Same(t, "seats, after the first pick was replaced", free.get("days.0.slots.0.seatsLeft"), any(4.0))
}

func TestChatShowsItemsAndGivesThePhoneWhenItIsTooLate(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, luna(object{"cancelMin": 7 * 24 * 60})), "PUBLIC_ORIGIN": ""}).start()
	held := h.visitor().holdAtLuna(time.Now().AddDate(0, 0, 3).Format(time.DateOnly), "cut", "colour")
	b := openChat(h, "/")
	b.eval(`sessionStorage.setItem("chat:/", JSON.stringify({session: "` + held.text("session") + `"}))`)
	b.reload()
	mustContain(t, b.text("#ticket"), "10:00 · Strzyżenie · Ola", "11:00 · Koloryzacja · Kasia", "Razem 120 min")
	b.giveDetails("500100200")
	b.eval("window.confirm = () => true")
	b.click("#chat:not(.busy) #cancel")
	mustContain(t, b.text("#notice"), "za późno", lunaPhone)
	b.shoot("visit-late-chat")
}

func TestThePrivatePageTakesTheAddressAndGivesThePhoneWhenItIsTooLate(t *testing.T) {
	t.Parallel()
	h := startHub(t, luna(object{"cancelMin": 7 * 24 * 60}))
	held := h.visitor().holdAtLuna(time.Now().AddDate(0, 0, 3).Format(time.DateOnly), "home", "colour")
	b := openBrowser(t)
	b.visit(held.text("link") + "?lang=pl")
	mustContain(t, b.text(".ticket"), "Upięcie z dojazdem + Koloryzacja", "11:00–12:00 Koloryzacja, Kasia", "Pod Twoim adresem")
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", "500100200")
	b.fill("#address", " ")
	b.click("[value=confirm]")
	b.text("#address-error")
	b.shoot("visit-private")
	b.fill("#address", homeAddress)
	b.doubleClick("[value=confirm]")
	b.waitFor("Aby zmienić termin, skontaktuj się z firmą. " + lunaPhone)
	testbed.Same(t, "the page offers to cancel", strings.Contains(b.pageText(), "Odwołaj"), false)
	b.visit(held.text("link") + "?lang=pl&step=cancel")
	b.click("[value=cancel]")
	mustContain(t, b.text("[role=alert]"), "za późno", lunaPhone)
	b.shoot("visit-late")
	b.eval("history.back()")
	b.waitFor("Zarezerwowano")
}

func TestANewTeacherIsNotSoldWhileBusy(t *testing.T) {
	t.Parallel()
	yoga := line("yoga", "Joga", "fitness-class", 60, "40")
	yoga["seats"], yoga["classes"] = 5, object{"mon": []string{"16:00"}, "tue": []string{"16:00"}, "wed": []string{"16:00"}, "thu": []string{"16:00"},
		"fri": []string{"16:00"}, "sat": []string{"16:00"}, "sun": []string{"16:00"}}
	taughtBy := func(first, second string) object {
		return salon("a", object{"services": []object{yoga, line("cut", "Strzyżenie", "hairdresser", 60, "80")},
			"staff": []object{{"id": first, "name": first}, {"id": second, "name": second}}})
	}
	h := startHub(t, taughtBy("kasia", "ola"))
	roundFor := func(service string) reply {
		v := h.visitor()
		said := v.api("intent", object{"text": "", "selection": object{"business": "a", "service": service}, "set": object{"date": day, "time": "16:00"}}).ok()
		return v.api("bids", object{"session": said.text("session")}).ok()
	}
	for _, service := range []string{"yoga", "cut"} {
		h.visitor().confirm(h.visitor().hold(roundFor(service)).ok()).ok()
	}
	offered := roundFor("yoga")
	h.must("import", catalogOf(t, taughtBy("ola", "kasia")))
	testbed.Same(t, "bids for the class", roundFor("yoga").get("bids"), any([]any{}))
	h.visitor().hold(offered).refused(409, "slot-taken")
}
