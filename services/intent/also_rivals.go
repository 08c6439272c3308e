package intent

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent/parser"
	"github.com/intenthub/intenthub/services/intent/parser/works"
)

// readServiceAnswer finds "oba" and "obojętnie" in a reply to "which service?".
// The latter must be the whole reply: "obojętnie kiedy" is about something else.
func (d *Dialogue) readServiceAnswer(r *revision) {
	if len(r.before.GetRivalWorks()) == 0 || len(r.before.GetRivalBusinesses()) > 0 {
		return
	}
	both, either, filler := d.answerWords("both"), d.answerWords("either"), d.answerWords("filler")
	var hasEither, hasOther bool
	for _, token := range words.Split(r.Text) {
		switch {
		case slices.Contains(both, token.Text):
			r.wantsBoth = true
		case slices.Contains(either, token.Text):
			hasEither = true
		case token.Kind != words.Mark && !slices.Contains(filler, token.Text):
			hasOther = true
		}
	}
	r.wantsEither = hasEither && !hasOther
	if r.wantsEither {
		r.named.Rest = "" // It lifts no hour or place.
	}
}

func (d *Dialogue) answerWords(kind string) []string {
	key := "answer." + kind
	return strings.Fields(words.Fold(d.questions.In("pl").Text(key) + " " + d.questions.In("en").Text(key)))
}

// chooseAmongRivals puts the services that a reply chooses in place of the open one. It reports whether it did.
func (d *Dialogue) chooseAmongRivals(r *revision) bool {
	rivals := kindsOf(r.before.GetRivalWorks())
	if len(rivals) == 0 || len(r.selected.services) > 0 {
		return false
	}
	items := visitOf(r.intent, r.before)
	at, chosen := items.openAt(rivals), d.chosenRivals(r, rivals)
	if at < 0 || len(chosen) == 0 {
		return false
	}
	items = slices.Delete(items, at, at+1).with(chosen, at)
	r.visit = items[:min(len(items), maxItems)]
	r.said.Trade, r.said.Job = parser.Choice{Wanted: []string{items[0].Trade}}, items[0].Job
	return true
}

// chosenRivals gives the rivals that a reply names, or leaves, or takes all together.
func (d *Dialogue) chosenRivals(r *revision, rivals []works.Kind) (chosen []works.Item) {
	list := r.said.Works
	if len(list.Wanted) > 0 {
		isOther := func(item works.Item) bool { return item.Job == "" || !slices.ContainsFunc(rivals, item.Overlaps) }
		if len(list.Rivals) > 0 || slices.ContainsFunc(list.Wanted, isOther) {
			return nil
		}
		return list.Wanted
	}
	for _, rival := range rivals {
		if !slices.ContainsFunc(list.Refused, rival.Refines) {
			chosen = append(chosen, works.Item{Kind: rival, Wording: d.nameWork(r, rival)})
		}
	}
	if r.wantsBoth || len(chosen) == 1 {
		return chosen
	}
	return nil
}

// openAt finds the service that stands for the rivals. It is -1 if there is none.
func (v visit) openAt(rivals []works.Kind) int {
	return slices.IndexFunc(v, func(item works.Item) bool { return item.Job == "" && item.Trade == rivals[0].Trade })
}

// askWhichService asks about the rivals of "manicure albo pedicure", for as long as they are open.
func (d *Dialogue) askWhichService(r *revision) {
	if r.after.RivalWorks == nil && !r.wantsEither && !slices.Contains(r.Clear, "job") {
		r.after.RivalWorks = r.before.GetRivalWorks()
	}
	rivals := kindsOf(r.after.GetRivalWorks())
	if len(rivals) == 0 || r.intent.GetService() != "" || visitOf(r.intent, r.after).openAt(rivals) < 0 {
		r.after.RivalWorks = nil
		return
	}
	var labels []string
	for _, rival := range rivals {
		labels = append(labels, d.nameWork(r, rival))
	}
	r.after.Question = phrasebook{d.questions.In(r.language())}.which("whichService", labels)
}

// changedRivalWorks reports whether the reply raised or settled the question of which service.
func (r *revision) changedRivalWorks() bool {
	return !slices.Equal(kindsOf(r.after.GetRivalWorks()), kindsOf(r.before.GetRivalWorks()))
}

func kindsOf(list []*marketv1.Work) (kinds []works.Kind) {
	for _, work := range list {
		kinds = append(kinds, works.Kind{Trade: work.GetTrade(), Job: work.GetJob()})
	}
	return kinds
}
