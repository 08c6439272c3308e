package settings

import (
	"maps"
	"net/url"
	"slices"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/catalogfile"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// edit is a screen, the draft that its forms change, and the business that both began from.
type edit struct {
	*draft
	stored *directoryv1.GetBusinessResponse
	// screen is nil if the address names something that the business does not have.
	screen *screen
	// applied are the forms that have been read, and conflicts the inputs that someone else changed too.
	applied   []*form.Form
	conflicts map[*form.Input]string
}

// apply reads the form whose button was pressed, and every other in which something was changed.
func (e *edit) apply(posted url.Values) {
	pressed := e.screen.form(posted.Get("form"))
	seen, _ := url.ParseQuery(posted.Get("seen")) // what is lost of it counts as a conflict
	if !posted.Has("seen") {
		seen = e.screen.seen
	}
	for _, f := range e.formsIn(posted, pressed) {
		if merged := mergeForm(f, posted, seen); merged.touched || f == pressed {
			e.read(f, merged)
		}
	}
	if cards := e.screen.Cards(); len(e.applied) == 0 && len(cards) > 0 && !cards[0].Dangerous { // Enter, with nothing changed
		e.read(cards[0], mergeForm(cards[0], posted, seen))
	}
	e.renewWebhook = e.renewWebhook && !e.wasReplaced("webhook.secret", seen)
	e.renewAgent = e.renewAgent && !e.wasReplaced("agent.secret", seen)
}

// wasReplaced reports whether a secret that the post's page showed is no longer the stored one.
func (e *edit) wasReplaced(secret string, seen url.Values) bool {
	return seen.Has(secret) && seen.Get(secret) != e.screen.seen.Get(secret)
}

// formsIn lists the forms that a post may change. Beside a removal the others do
// not matter, and a post that does not say what it saw has only one.
func (e *edit) formsIn(posted url.Values, pressed *form.Form) []*form.Form {
	switch {
	case pressed != nil && (pressed.Dangerous || !posted.Has("seen")):
		return []*form.Form{pressed}
	case !posted.Has("seen"):
		return slices.DeleteFunc(slices.Clone(e.screen.Forms), func(f *form.Form) bool { return !isButtonForm(f) })
	}
	return e.screen.Forms
}

func (e *edit) read(f *form.Form, merged merge) {
	f.Read(merged.values)
	e.applied = append(e.applied, f)
	maps.Copy(e.conflicts, merged.conflicts)
}

// keepTyped puts what was typed back into the forms that were not read, for a page that is shown again.
func (e *edit) keepTyped(posted url.Values) {
	seen, _ := url.ParseQuery(posted.Get("seen"))
	for _, f := range e.screen.Forms {
		if posted.Has("seen") && !slices.Contains(e.applied, f) {
			f.Fill(mergeForm(f, posted, seen).values)
		}
	}
}

// isLate reports whether the business has changed since the post's page was drawn.
func (e *edit) isLate(posted url.Values) bool {
	return posted.Get("revision") != strconv.FormatInt(e.stored.GetRevision(), 10)
}

func (e *edit) refused() bool { return slices.ContainsFunc(e.applied, (*form.Form).Refused) }

// isRepeat reports whether what the post asks for has been done since its page was drawn.
func (e *edit) isRepeat(posted url.Values) bool {
	if e.refused() || e.renewWebhook || e.renewAgent {
		return false
	}
	stored := e.stored.GetBusiness()
	edited, _ := catalogfile.Accept(e.lex, e.business) // only to tidy it as the directory would
	if proto.Equal(edited, stored) {
		return true
	}
	listed, err := strconv.Atoi(posted.Get("listed"))
	hasGrown := err == nil && len(itemsOf(stored)) > listed
	return hasGrown && addsTwin(itemsOf(edited), itemsOf(stored))
}

// itemsOf lists a business's services, people and resources, each without its id.
func itemsOf(b *directoryv1.Business) []proto.Message {
	return slices.Concat(withoutIDs(b.GetServices()), withoutIDs(b.GetStaff()), withoutIDs(b.GetResources()))
}

func withoutIDs[T proto.Message](items []T) (copies []proto.Message) {
	for _, it := range items {
		clone := proto.Clone(it).ProtoReflect()
		clone.Clear(clone.Descriptor().Fields().ByName("id"))
		copies = append(copies, clone.Interface())
	}
	return copies
}

// addsTwin reports whether the edited list is longer, and yet has nothing that the stored one lacks.
func addsTwin(edited, stored []proto.Message) bool {
	isNew := func(it proto.Message) bool {
		return !slices.ContainsFunc(stored, func(other proto.Message) bool { return proto.Equal(it, other) })
	}
	return len(edited) > len(stored) && !slices.ContainsFunc(edited, isNew)
}

// refuseStale refuses the inputs that someone else has changed too. The page
// that says so is drawn from what is stored now, so sending it again wins.
func (e *edit) refuseStale(posted url.Values) {
	if !posted.Has("seen") && e.isLate(posted) { // any of its inputs may be in conflict
		e.applied[0].AddProblem(e.Word("problem.stale"))
	}
	for in, stored := range e.conflicts {
		in.Error = e.Word("conflict")
		isTyped := len(in.Groups) == 0 && in.Kind != "checkbox"
		if isTyped && stored != "" {
			in.Error = e.Word("conflict.text", stored)
		}
	}
}
