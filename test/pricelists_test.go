package test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	"github.com/intenthub/intenthub/services/directory/demo"
)

// demoBusinesses are businesses of one trade in Łódź, each with its own list of up to 20 lines.
func demoBusinesses(t testing.TB, trade string, count int) []object {
	t.Helper()
	made, err := demo.OfTrade(trade, count)
	testbed.Must(t, err)
	return asObjects(t, made)
}

// asObjects writes businesses as a catalogue does.
func asObjects(t testing.TB, made []*directoryv1.Business) []object {
	t.Helper()
	businesses := make([]object, len(made))
	for i, business := range made {
		text, err := protojson.Marshal(business)
		testbed.Must(t, err)
		testbed.Must(t, json.Unmarshal(text, &businesses[i]))
	}
	return businesses
}

// withOnly copies the businesses with one service each.
func withOnly(service string, businesses []object) []object {
	copies := make([]object, len(businesses))
	for i, business := range businesses {
		copies[i] = maps.Clone(business)
		copies[i]["services"] = slices.DeleteFunc(slices.Clone(business["services"].([]any)), func(line any) bool { return line.(object)["id"] != service })
		var staff []object
		for _, person := range business["staff"].([]any) {
			staff = append(staff, object{"id": person.(object)["id"], "name": person.(object)["name"]})
		}
		copies[i]["staff"] = staff
	}
	return copies
}

// BenchmarkTargetPriceLists compares a round over 300 businesses of 20 lines with one over the
// same businesses when each lists only the line that wins. The goal for cpu-ratio is at most 1.5.
func BenchmarkTargetPriceLists(b *testing.B) {
	const size = 300
	for _, c := range []struct{ name, trade, request string }{
		{"general", "hairdresser", "fryzjer"},
		{"length", "hairdresser", "strzyżenie damskie, mam długie włosy,"},
		{"narrower", "hairdresser", "balayage"},
		{"animal", "vet", "szczepienie dla kota"},
		{"symptom", "dentist", "ząb boli tak, że nie mogę spać,"},
	} {
		b.Run(c.name, func(b *testing.B) {
			businesses, sentence := demoBusinesses(b, c.trade, size), c.request+" w Łodzi "+day
			full := startHub(b, businesses...)
			winner := full.visitor().roundFor(sentence).text("bids.0.service")
			single := startHub(b, withOnly(winner, businesses)...)
			compare(b, full.rounds(sentence, size), single.rounds(sentence, size))
		})
	}
}

// roundFor runs a round for a whole sentence, in a new session.
func (v visitor) roundFor(sentence string) reply {
	return v.api("bids", object{"session": v.api("intent", object{"text": sentence}).ok().text("session")}).ok()
}

func hairLine(id, name string, minutes int, price string) object {
	return object{"id": id, "name": name, "trade": "hairdresser", "durationMin": minutes, "price": price}
}

// twoSalons are one whose cuts differ by the hair's length, and one that lists only short hair.
func twoSalons() []object {
	long := hairLine("long", "Strzyżenie damskie - włosy długie", 75, "140")
	long["priceFrom"] = true
	return []object{
		salon("ola", object{"services": []object{
			hairLine("short", "Strzyżenie damskie - włosy krótkie", 45, "90"), long,
			hairLine("fringe", "Podcięcie grzywki", 15, "20"), hairLine("roots", "Koloryzacja odrostów", 90, "180"),
		}}),
		salon("ela", object{"services": []object{hairLine("cut", "Strzyż. damskie wł. krótkie", 45, "100"), hairLine("dye", "Koloryzacja wł. kr.", 120, "220")}}),
	}
}

// dogsOnly is a vet who lists no cat's vaccination.
func dogsOnly() object {
	return salon("azor", object{"services": []object{{"id": "dog", "name": "Szczepienie psa", "trade": "vet", "durationMin": 20, "price": "80"}}})
}

func TestChatPicksAChoiceAndLeadsBack(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, append(twoSalons(), dogsOnly())...), "BUDGET_BIDS": "30/1m"}).start()
	b := openChat(h, "/")
	const choice = "#chat:not(.busy) .choice:enabled"
	b.say("strzyżenie damskie w Łodzi " + day + " po 12 do 200 zł")
	mentions(t, b.text(choice), "włosy długie", "od 140", "75 min")
	b.doubleClick(choice)
	b.waitFor("włosy długie · 75 min")
	mentions(t, b.text("#chat:not(.busy)"), "Oferty: 1", "po 12:00", "do 200", "!Trzymamy")
	testbed.Same(t, "messages", b.on("#log", "element.children.length"), "2")
	b.shoot("chat-chosen")

	b.reload()
	b.text(firstTime)
	b.eval("history.back()")
	b.waitFor("Oferty: 2")
	mustContain(t, b.text(firstTime), "12:00")
	b.click(choice)
	b.click("#chat:not(.busy) #all")
	b.waitFor("Oferty: 2")
	b.click(choice)
	b.waitFor("Oferty: 1")
	b.click(firstTime)
	b.giveDetails("500100200")
	b.waitFor("Zarezerwowane")
	b.eval("history.back()")
	mentions(t, b.text("#ticket"), "włosy długie", "12:00", "od 140")

	b.click("#another")
	b.say("szczepienie kota w Łodzi " + day)
	b.waitFor("Podobna usługa")
	b.shoot("chat-similar")
	b.visit(h.origin() + "/?lang=en")
	b.waitFor("A similar service")
}

func TestTerminalPicksAChoiceAndLeadsBack(t *testing.T) {
	t.Parallel()
	h := startHub(t, append(twoSalons()[:1], dogsOnly())...)
	output, err := h.run("1f\n0\n1f\n\nAnna Zmyślona\n500 100 200\n", "ask", "strzyżenie damskie w Łodzi "+day+" po 12")
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	mentions(t, output, "albo 1f) Strzyżenie damskie - włosy długie · od 140.00 PLN", "Zarezerwowano: "+day+" 12:00 · od 140.00 PLN · Strzyżenie damskie - włosy długie")
	testbed.Same(t, "rounds of one business", strings.Count(output, "0. Wróć do wszystkich ofert"), 2)

	for request, warning := range map[string]string{"szczepienie kota w Łodzi ": "[tylko podobna usługa]", "a vaccination for my cat in Łódź on ": "[only a similar service]"} {
		output, _ = h.run("", "ask", request+day) // fails, since the input ends before a booking
		mentions(t, output, "Szczepienie psa "+warning)
	}
}

func TestAnAgentPicksAChoiceInOneCall(t *testing.T) {
	t.Parallel()
	v := startHub(t, append(twoSalons(), dogsOnly())...).visitor()
	find := func(arguments object) reply {
		return v.call(object{"name": "find_offers", "arguments": arguments}).ok()
	}
	const text, content = "result.content.0.text", "result.structuredContent."

	all := find(object{"text": "strzyżenie damskie w Łodzi " + day + " po 12 do 200 zł"})
	mentions(t, all.text(text), `other services of business ola: long "Strzyżenie damskie - włosy długie" from 140.00`, "!only similar", "!Only one business")
	session := all.text(content + "session")
	one := find(object{"text": "", "session": session, "business": "ola", "service": "long"})
	mentions(t, one.text(text), "(1 of 1)", day+"T12:00", "from 140.00 PLN", `"amount":"200.00"`, "Only one business")
	mentions(t, find(object{"text": "szczepienie kota w Łodzi " + day}).text(text), `"Szczepienie psa" (only similar`)

	message := `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"message":{"messageId":"m","role":"ROLE_USER","contextId":%q,
		"parts":[{"data":{"business":"ola","service":%q}}]}}}`
	mentions(t, v.request(http.MethodPost, "/a2a", fmt.Sprintf(message, session, "roots")).ok().text("result.message.parts.0.text"), "(1 of 1)", `180.00 PLN, "Koloryzacja odrostów"`)
	mentions(t, v.request(http.MethodPost, "/a2a", fmt.Sprintf(message, session, "perm")).body, "unknown-service")
}

func TestTheDemoBooksACatsVaccination(t *testing.T) {
	t.Parallel()
	output, err := newHub(t, settings{"DEMO": "true"}).start().run("\nAnna Zmyślona\n500 100 200\n", "ask", "szczepienie dla kota w Łodzi jutro")
	if err != nil || !regexp.MustCompile(`Zarezerwowano: .*Szczep[^·]*kot`).MatchString(output) || strings.Contains(output, "podobna") {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestTheDemoHasAFittingOfferForEveryJob(t *testing.T) {
	t.Parallel()
	lex, err := lexicon.Load()
	testbed.Must(t, err)
	h := newHub(t, settings{"DEMO": "true"}).start()
	for _, trade := range lex.Trades() {
		for _, job := range trade.Jobs {
			v := h.visitor()
			session := v.api("intent", object{"text": trade.Name.PL + ", Łódź, " + day}).ok().text("session")
			v.api("intent", object{"text": job.Name.PL, "session": session}).ok()
			if best := v.api("bids", object{"session": session}).ok(); best.text("bids.0.id") == "" || best.get("bids.0.similar") != nil {
				t.Errorf("%s, then %q, gets %q, similar: %v", trade.ID, job.Name.PL, best.text("bids.0.serviceName"), best.get("bids.0.similar"))
			}
		}
	}
}
