package test

import (
	"maps"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestARoundForAMoveNamesWhatAMoveCannotChange(t *testing.T) {
	t.Parallel()
	h := startHub(t, studio(nil), salon("other", nil))
	for _, c := range []struct {
		at    string
		asked object
		want  any
	}{
		{"09:00", object{}, nil},
		{"10:00", object{"staff": "ewa", "people": 1}, nil},
		{"11:00", object{"service": "colour"}, []any{"services"}},
		{"12:00", object{"staff": "ula"}, []any{"staff"}},
		{"13:00", object{"people": 2}, []any{"people"}},
		{"14:00", object{"business": "other"}, []any{"business"}},
		{"15:00", object{"needs": []string{"card"}}, []any{"needs"}},
	} {
		v := h.visitor()
		booked := v.confirm(v.hold(v.tool("find_offers", object{"business": "studio", "service": "laser", "staff": "ewa", "date": day, "time": c.at})).ok()).ok()
		arguments := object{"session": booked.text("session"), "moving": booked.text("hold.id"), "time": "16:00"}
		maps.Copy(arguments, c.asked)
		round := v.tool("find_offers", arguments)
		testbed.Same(t, c.at+" unapplied", round.get("unapplied"), c.want)
		testbed.Same(t, c.at+" service", round.text("bids.0.business")+"/"+round.text("bids.0.service"), "studio/laser")
		if c.want != nil {
			mentions(t, v.toolSays("find_offers", arguments), "this was not applied")
		}
	}
}

func TestAMoveSaidInASentenceNamesAnotherJob(t *testing.T) {
	t.Parallel()
	v := startHub(t, studio(nil)).visitor()
	booked := v.book("strzyżenie")
	session := booked.text("session")
	unapplied := func(text string) any {
		v.api("intent", object{"session": session, "text": text}).ok()
		return v.api("bids", object{"session": session, "moving": booked.text("hold.id")}).ok().get("unapplied")
	}
	testbed.Same(t, "another time", unapplied("o 14:00"), nil)
	testbed.Same(t, "another job", unapplied("jednak koloryzacja"), any([]any{"job"}))
}
