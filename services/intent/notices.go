package intent

import (
	"slices"
	"strings"
	"unicode"
)

// noticeOrder says, once, where the order of the offers cannot be quite the one asked for.
func noticeOrder(r *revision) {
	intent := r.intent
	if intent.GetSort() == r.before.GetIntent().GetSort() {
		return
	}
	if intent.GetSort() == "distance" && intent.GetNear() == nil && intent.GetDistrict() == "" {
		r.notify("fromCentre")
	}
}

// noticeUnread marks a reply that changed nothing, and says so unless another notice tells why.
func noticeUnread(r *revision) {
	if r.said.Picks {
		r.notify("howToHold")
	}
	if !r.isPlainReply() || r.changed() || r.raisesQuestion() || r.notedName() || r.changedRivalWorks() {
		return
	}
	r.after.Unread = new(true)
	switch {
	case len(r.notices) > 0:
	case len(r.said.When.Spans) == 0 && !r.said.Priced && strings.ContainsFunc(r.Text, unicode.IsDigit):
		r.notify("unreadNumber")
	case len(r.after.GetMissing()) > 0:
		r.notify("unreadAnswer")
	default:
		r.notify("unread")
	}
}

// isPlainReply reports whether the turn is nothing but words, after an earlier turn.
func (r *revision) isPlainReply() bool {
	return r.before != nil && strings.TrimSpace(r.Text) != "" && r.said.Wishes.Request == "" &&
		r.Selection == nil && r.Set == nil && len(r.Clear) == 0
}

// raisesQuestion reports whether the reply was read, and the question asks about what it left in doubt.
func (r *revision) raisesQuestion() bool {
	said := r.said
	return r.after.GetQuestion() != "" &&
		(len(said.Town.Wanted) > 1 || len(said.Trade.Wanted) > 1 || len(said.When.Days) > 0 && r.intent.GetDate() == "" ||
			!slices.Equal(r.after.GetRivalBusinesses(), r.before.GetRivalBusinesses()))
}
