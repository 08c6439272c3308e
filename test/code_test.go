package test

import (
	"io"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// textingHub is a hub with one salon, whose SMS gateway is a stand-in.
type textingHub struct {
	*hub
	texts <-chan reply
}

func startTextingHub(t *testing.T, more settings) textingHub {
	t.Helper()
	gateway, texts := receiver(t, accept)
	given := settings{
		"CATALOG": catalogOf(t, salon("a", object{"phone": "42 630 00 00"})),
		"SMS_URL": gateway["url"].(string), "SMS_SECRET": secret,
	}
	maps.Copy(given, more)
	return textingHub{newHub(t, given).watched().start(), texts}
}

// nextCode waits for the next code, which must be for this phone. It passes over confirmations, which have a link.
func (h textingHub) nextCode(phone string) string {
	h.t.Helper()
	for {
		text := receive(h.t, h.texts)
		if !strings.Contains(text.text("text"), "/b/") {
			testbed.Same(h.t, "the phone that is texted", text.text("to"), "+48"+phone)
			return regexp.MustCompile(`\b\d{6}\b`).FindString(text.text("text"))
		}
	}
}

func otherCodeThan(code string) string {
	if code == "000000" {
		return "000001"
	}
	return "000000"
}

func (b *browser) giveCode(code string) {
	b.t.Helper()
	b.fill("#code", code)
	b.resize(320, phoneHeight)
	testbed.Same(b.t, "the page's width", b.eval("document.documentElement.scrollWidth"), "320")
	b.pressEnter()
}

func TestChatProvesAPhoneOnceAndCanForgetIt(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, settings{"BUDGET_HOLDS": "100/10m", "BUDGET_CODES": "4/1h"})
	b := openChat(h.hub, "/")
	pickATime := func() {
		b.say("fryzjer w Łodzi " + day)
		b.click("#chat:not(.busy) " + firstTime)
	}
	pickATime()
	b.giveDetails("500 100 299")
	h.nextCode("500100299")
	b.click("#chat:not(.busy) #change-number")
	testbed.Same(t, "the name", b.value("#name"), "Anna Zmyślona")
	b.giveDetails("500 100 200")
	code := h.nextCode("500100200")
	b.waitFor("wysłanego na +48 500 100 200")
	b.giveCode(otherCodeThan(code))
	b.waitFor("Ten kod jest błędny")
	b.shoot("chat-code")
	b.reload()
	mustContain(t, b.on("#code", "[element.autocomplete, element.inputMode, element.value.length]"), "one-time-code,numeric,0")
	mustContain(t, b.on("#resend", "element.disabled")+b.text("#left"), "true", "Trzymamy ten termin")
	b.giveCode(" " + code[:3] + " " + code[3:])
	b.waitFor("wyślemy SMS-em na +48 500 100 200")
	b.shoot("chat-proven")

	b.click("#another")
	pickATime()
	b.giveDetails("+48 500-100-200")
	b.waitFor("Zarezerwowane")
	testbed.Same(t, "links and cookies", b.eval(`import("/static/device.js").then(device => device.links().length + document.cookie)`), "2")

	b.click("#another")
	b.say("odwołaj moją wizytę")
	mustContain(t, b.on("#mine", "element.href"), "/moje")
	b.shoot("chat-request")
	pickATime()
	b.click("#chat:not(.busy) #not-me")
	b.giveDetails("500 100 200")
	h.nextCode("500100200")

	b.click("#chat:not(.busy) #change-number")
	b.eval(`import("/static/device.js").then(device => device.keepProof("500100201", "no-longer.valid"))`)
	b.giveDetails("500 100 201")
	h.nextCode("500100201")

	b.click("#chat:not(.busy) #change-number")
	b.giveDetails("500 100 202")
	b.waitFor("Wysłaliśmy już za dużo kodów")
	mustContain(t, b.on("#notice a", "element.href"), "tel:426300000")
}

func TestThePrivatePageProvesAPhoneAndTheDeviceRemembersIt(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, nil)
	b := openBrowser(t)
	confirm := func() {
		b.visit(h.visitor().hold(h.visitor().round("")).ok().text("link"))
		b.giveDetailsOnPrivatePage()
	}
	confirm()
	code := h.nextCode("500100200")
	b.waitFor("Potwierdź swój numer")
	b.preferDark()
	b.shoot("link-code")
	b.giveCode(code)
	b.waitFor("wyślemy SMS-em")
	b.shoot("link-proven")
	confirm()
	b.waitFor("Wizyta jest zarezerwowana")
	b.click("#not-me")
	confirm()
	b.waitFor("Potwierdź swój numer")
}

func TestThePrivatePageTakesACodeWithoutAScript(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, settings{"BUDGET_MOVES": "1/10m"})
	v := h.visitor()
	link := v.hold(v.round("o 10:00")).ok().text("link")
	post := func(action string, more ...string) reply {
		return v.submit(link, append(more, "action", action, "name", "<b>Anna", "phone", "500100200", "note", "Domofon 12")...)
	}
	asked := post("confirm").ok().body
	mentions(t, asked, `autocomplete="one-time-code"`, `inputmode="numeric"`, `value="&lt;b&gt;Anna"`, "Domofon 12", "Trzymamy")
	code := h.nextCode("500100200")
	sent := regexp.MustCompile(`name="sent" value="(\d+)"`).FindStringSubmatch(asked)[1]
	mentions(t, post("confirm", "sent", sent).ok().body, "nie wysyłamy kolejnego")
	mentions(t, post("edit", "sent", sent).ok().body, `type="tel"`, "Domofon 12", "!one-time-code")
	mentions(t, post("confirm", "sent", sent, "code", otherCodeThan(code)).body, `id="code-error"`, "Domofon 12")
	mentions(t, post("confirm", "sent", sent, "code", code[:3]+" "+code[3:]).ok().body, "Zarezerwowano", "wyślemy SMS-em", "!data-proof")

	move := func(to string) reply {
		return v.submit(link, "action", "move", "start", v.round(to).text("bids.0.start"))
	}
	move("o 13:00").ok()
	mentions(t, move("o 15:00").body, "Za dużo zmian terminu", "Spróbuj ponownie za 10 minut")
}

func TestAStrangerIsSentToTheBusinessOnceItsBudgetIsSpent(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, settings{"SMS_URL": "", "SMS_SECRET": "", "BUDGET_STRANGERS": "3/24h"})
	b := openChat(h.hub, "/?lang=en")
	for _, outcome := range []string{"We will send no text", "unverified numbers"} {
		b.say("hairdresser in Łódź " + day)
		b.click(firstTime)
		b.giveDetails("500 100 200")
		b.waitFor(outcome)
		b.eval(`document.querySelector(".booked #another")?.click()`)
	}
	mustContain(t, b.on("#notice a", "element.href"), "tel:426300000")
	b.shoot("chat-strangers")
	b.visit(b.eval(`document.getElementById("link").href`))
	b.giveDetailsOnPrivatePage()
	b.waitFor("unverified numbers")
	mustContain(t, b.text(".notice a"), "42 630 00 00")
}

func (b *browser) giveDetailsOnPrivatePage() {
	b.t.Helper()
	b.fill("#name", "Anna Zmyślona")
	b.fill("#phone", "500 100 200")
	b.click(`[value="confirm"]`)
}

func TestAModelIsToldToAskForTheCodeAndGetsNoProof(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, nil)
	v := h.visitor()
	held := v.hold(v.round("")).ok()
	arguments := object{
		"session": held.text("session"), "hold": held.text("hold.id"), "remember": true,
		"contact": object{"name": "Anna", "phone": "500100200"}, "agent_key": v.tool("register_agent", object{"name": "test"}).text("key"),
	}
	mentions(t, v.tool("confirm_booking", arguments).body, "code-required", "Never guess")
	code := h.nextCode("500100200")
	arguments["code"] = otherCodeThan(code)
	mentions(t, v.tool("confirm_booking", arguments).body, "wrong-code", "Never guess")
	arguments["code"] = code
	mentions(t, v.call(object{"name": "confirm_booking", "arguments": arguments}).ok().body, "told by text", "!proof")
	listed := v.request(http.MethodPost, "/mcp", `{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}`).ok().body
	mentions(t, listed, `"code"`, `!"proof"`, `!"remember"`)
}

func TestTheTerminalAsksForTheCode(t *testing.T) {
	t.Parallel()
	h := startTextingHub(t, nil)
	command := h.command("ask", "fryzjer w Łodzi "+day)
	var output strings.Builder
	command.Stdout, command.Stderr = &output, &output
	keyboard, err := command.StdinPipe()
	testbed.Must(t, err)
	defer keyboard.Close()
	testbed.Must(t, command.Start())
	enter := func(lines ...string) {
		_, err := io.WriteString(keyboard, strings.Join(lines, "\n")+"\n")
		testbed.Must(t, err)
	}
	enter("", "Anna", "500 100 299", "1", "500 100 200")
	h.nextCode("500100299")
	code := h.nextCode("500100200")
	enter("", "12", otherCodeThan(code), code[:3]+" "+code[3:])
	testbed.Must(t, command.Wait())
	mentions(t, output.String(), "O nowy kod możesz poprosić za", "Kod ma sześć cyfr", "Ten kod jest błędny", "Zarezerwowano", "wyślemy SMS-em")
}
