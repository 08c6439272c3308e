package test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func line(id, name, trade string, minutes int, price string) object {
	return object{"id": id, "name": name, "trade": trade, "durationMin": minutes, "price": price}
}

func selling(id string, lines ...object) object { return salon(id, object{"services": lines}) }

// search sends a message for the usual town and day, or a reply to an earlier round, and runs a round.
func (v visitor) search(text string, earlier ...reply) reply {
	v.hub.t.Helper()
	body := object{"text": text + ", Łódź, " + day}
	if len(earlier) > 0 {
		body = object{"text": text, "session": earlier[0].text("session")}
	}
	return v.api("bids", object{"session": v.api("intent", body).ok().text("session")}).ok()
}

// lines gives each bid's business and service, with ~ after a similar one.
func (r reply) lines() string {
	var bids []string
	for _, bid := range r.get("bids").([]any) {
		text := bid.(object)["business"].(string) + "/" + bid.(object)["service"].(string)
		if bid.(object)["similar"] == true {
			text += "~"
		}
		bids = append(bids, text)
	}
	return strings.Join(bids, " ")
}

func TestTheWholeConversationPicksTheLine(t *testing.T) {
	t.Parallel()
	gloss := line("gloss", "Nabłyszczanie", "hairdresser", 15, "10")
	gloss["addOn"] = true
	h := startHub(t, selling("ola", gloss,
		line("fringe", "Grzywka", "hairdresser", 10, "15"),
		line("long", "Strz. damskie - wł. długie", "hairdresser", 60, "140"),
		line("short", "Strz. damskie - wł. krótkie", "hairdresser", 45, "70"),
		line("men", "Męskie", "hairdresser", 30, "50"),
	))
	first := h.visitor().search("strzyżenie damskie")
	testbed.Same(t, "lines", []string{first.lines(), first.text("bids.0.choices.0.service")}, []string{"ola/long", "short"})
	testbed.Same(t, "lines", h.visitor().search("mam krótkie włosy", first).lines(), "ola/short")
	testbed.Same(t, "lines", h.visitor().search("jednak męskie", first).lines(), "ola/men")
	testbed.Same(t, "lines", h.visitor().search("strzyżenie damskie do 100 zł").lines(), "ola/short")
	testbed.Same(t, "the add-on is shown", strings.Contains(h.visitor().search("fryzjer, nabłyszczanie").body, "gloss"), false)
	h.visitor().api("intent", object{"text": "", "selection": object{"business": "ola", "service": "gloss"}}).refused(400, "invalid-input")

	round := h.visitor().search("strzyżenie męskie")
	thanked := h.visitor().api("intent", object{"session": round.text("session"), "text": "serdeczne dzięki, kochani"}).ok()
	testbed.Same(t, "the intent after small talk", thanked.text("intent.id"), round.text("intentId"))
}

func TestAmongEqualLinesAFreeOneBids(t *testing.T) {
	t.Parallel()
	h := startHub(t, selling("ola", line("long", "Koloryzacja - włosy długie", "hairdresser", 720, "300"), line("short", "Koloryzacja - włosy krótkie", "hairdresser", 60, "200")))
	testbed.Same(t, "lines", h.visitor().search("koloryzacja").lines(), "ola/short")
}

func TestANearThingIsMarkedAndRanksLast(t *testing.T) {
	t.Parallel()
	h := startHub(t,
		selling("dogs", line("dog", "Szczepienie psa", "vet", 30, "40")),
		selling("cats", line("dog", "Szczepienie psa", "vet", 30, "60"), line("cat", "Szczepienie kota", "vet", 30, "90")),
		selling("plain", line("face", "Oczyszczanie twarzy", "beautician", 60, "100")),
		selling("rare", line("face", "Oczyszczanie twarzy", "beautician", 60, "150"), line("new", "Zabieg Lumivera", "beautician", 60, "400")),
	)
	testbed.Same(t, "lines", h.visitor().search("szczepienie dla kota").lines(), "cats/cat dogs/dog~")
	testbed.Same(t, "lines", h.visitor().search("chcę Lumiverę").lines(), "rare/new plain/face~")
	testbed.Same(t, "trade", h.visitor().api("intent", object{"text": "Lumivera"}).ok().text("intent.trade"), "beautician")
}

func TestBarbersAreAskedForAMansHaircutAsBarbers(t *testing.T) {
	t.Parallel()
	asked := make(chan string, 1)
	agent := remote("agent", serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		asked <- string(body)
		offering(object{"service": "beard"}, nil)(w, r)
	}))
	agent["services"] = []object{{"id": "beard", "name": "Broda", "trade": "barber"}, {"id": "cut", "name": "Strzyżenie", "trade": "barber"}}
	h := startHub(t, agent, selling("barber", line("cut", "Strzyżenie", "barber", 30, "60")), selling("salon", line("cut", "Strzyżenie", "hairdresser", 30, "70")))

	testbed.Same(t, "lines", h.visitor().search("strzyżenie damskie").lines(), "salon/cut")
	testbed.Same(t, "lines", h.visitor().search("strzyżenie męskie dla Zbyszka").lines(), "barber/cut salon/cut agent/cut")
	body := <-asked
	var request struct{ Intent struct{ Trade string } }
	testbed.Must(t, json.Unmarshal([]byte(body), &request))
	testbed.Same(t, "trade", request.Intent.Trade, "barber")
	testbed.Same(t, "the agent saw the sentence", strings.Contains(body, "Zbysz"), false)
}

func TestTheNegotiatorComparesOnlyLikeWork(t *testing.T) {
	t.Parallel()
	haggling := func(id, name, price string) object {
		entry := line("it", name, "hairdresser", 60, price)
		entry["floorPrice"] = "20"
		return selling(id, entry)
	}
	h := newHub(t, settings{"NEGOTIATOR": "true", "CATALOG": catalogOf(t,
		haggling("cheap", "Strzyżenie męskie", "30"), haggling("dear", "Strz. męskie", "50"),
		haggling("women", "Strzyżenie damskie", "120"), haggling("colours", "Koloryzacja", "300"),
	)}).start()
	prices := map[string]any{}
	for _, bid := range h.visitor().search("fryzjer").get("bids").([]any) {
		prices[bid.(object)["business"].(string)] = bid.(object)["price"].(object)["amount"]
	}
	testbed.Same(t, "prices", prices, map[string]any{"cheap": "30.00", "dear": "30.00", "women": "120.00", "colours": "300.00"})
}
