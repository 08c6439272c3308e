package test

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// phrasings are everyday requests. IN stands for "w Łodzi", and TOWN for "Łódź".
var phrasings = []string{
	"fryzjer IN jutro",
	"strzyżenie męskie IN jutro po 16",
	"szukam fryzjera IN pojutrze o 17:30",
	"strzyżenie damskie, mam długie włosy, IN w piątek",
	"koloryzacja IN w przyszłym tygodniu",
	"fryzjer IN jak najszybciej",
	"strzyżenie damskie IN jutro do 120 zł",
	"modelowanie IN w sobotę między 10 a 14",
	"strzyżenie dziecka IN w przyszłym tygodniu po 15",
	"fryzjer TOWN w środę rano",
	"men's haircut in TOWN tomorrow afternoon",
	"I need a hairdresser in TOWN next week",
}

// sentence goes through every phrasing in every one of some towns, as n grows.
func sentence(n int, among []town) string {
	where := among[n/len(phrasings)%len(among)]
	return strings.NewReplacer("IN", where.in, "TOWN", where.name).Replace(phrasings[n%len(phrasings)])
}

// understand opens a session with a request that must need no further question, and returns the body that runs its round.
func (v visitor) understand(request object) object {
	answer := v.api("intent", request).ok()
	var understood struct {
		Session  string
		Complete bool
	}
	if err := json.Unmarshal([]byte(answer.body), &understood); err != nil || !understood.Complete {
		v.hub.t.Fatalf("%v is answered with %s", request, answer.body)
	}
	return object{"session": understood.Session}
}

// search says a sentence as a new client, and checks that its round has bids and an outcome for each salon in town.
func (d *deployment) search(text string) reply {
	v := d.visitor()
	round := v.api("bids", v.understand(object{"text": text})).ok()
	if outcomes := strings.Count(round.body, `"status":`); outcomes != d.plan.salonsPerTown || !strings.Contains(round.body, `"status":"bid"`) {
		d.t.Fatalf("%q has %d outcomes in %.500s", text, outcomes, round.body)
	}
	return round
}

// weekAt asks one salon for a visit in the seven days from tomorrow.
func (v visitor) weekAt(salon string, services ...string) object {
	return v.understand(object{"text": "od " + dateIn(1) + " do " + dateIn(7), "selection": object{"business": salon, "services": services}})
}

// holdAt holds a salon's first free men's cut.
func (v visitor) holdAt(salon string) reply {
	return v.hold(v.api("bids", v.weekAt(salon, mensCut)).ok()).ok()
}

// searches is the everyday load: each call is a sentence and its round. With every twentieth,
// another client books a visit and cancels it, which is paid for but is not counted as a call.
func (d *deployment) searches() load {
	d.warmUp()
	salons := d.plan.towns * d.plan.salonsPerTown
	return d.load(func(n int) {
		d.search(sentence(n, towns[:d.plan.towns]))
		if n%20 == 0 {
			const stride = 307 // a prime, so that the bookings visit every salon and change town each time
			v := d.visitor()
			v.cancel(v.confirm(v.holdAt(salonID(n / 20 * stride % salons))).ok()).ok()
		}
	})
}

// warmUp says each phrasing once in each town, and checks the offers against the diaries that were stored.
func (d *deployment) warmUp() {
	salons := map[string]*directoryv1.Business{}
	for _, salon := range d.plan.salons(d.t) {
		salons[salon.GetId()] = salon
	}
	for n := range len(phrasings) * d.plan.towns {
		text := sentence(n, towns[:d.plan.towns])
		var round struct {
			Bids []struct{ Business, Staff, Start, End string }
		}
		testbed.Must(d.t, json.Unmarshal([]byte(d.search(text).body), &round))
		for _, bid := range round.Bids {
			offered, err := market.SpanOf(bid.Start, bid.End)
			testbed.Must(d.t, err)
			clashes := func(visit seededVisit) bool { return visit.person.GetId() == bid.Staff && visit.Overlaps(offered) }
			if slices.ContainsFunc(d.plan.diary(salons[bid.Business]), clashes) {
				d.t.Fatalf("%q is offered a booked time: %+v", text, bid)
			}
		}
	}
}
