package booking

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

func stateOf(opened *ledgerv1.OpenLinkResponse) string {
	status := opened.GetHold().GetStatus()
	switch {
	case opened.GetCancelledBy() == "refusal":
		return "refused"
	case opened.GetHold().GetPending() != "":
		return "pending"
	}
	return apijson.EnumName(status.Descriptor().Values().ByNumber(status.Number()))
}

// Version changes with whatever a customer's decision rests on. The page's script compares it to
// find a page outdated, and a form sends it along as `seen`.
func (v *view) Version() string {
	hash := sha256.New()
	fmt.Fprintln(hash, v.State, v.Hold.GetPending(), v.Hold.GetContact() != nil, v.ErasureWaits(), v.TooLate, v.Begun, v.Price)
	for _, item := range market.Items(v.Bid) {
		fmt.Fprintln(hash, item.GetService(), item.GetStaff(), item.GetStart())
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// isStaleAction reports whether a form was drawn before the booking last changed, and would now do
// something that its sender has not seen. A repeat of an action that has taken effect is not stale.
func (v *view) isStaleAction(action string) bool {
	seen := v.request.PostFormValue("seen")
	if seen == "" || seen == v.Version() {
		return false
	}
	switch action {
	case "cancel":
		return v.IsLive() && v.Hold.GetPending() != "cancel"
	case "move":
		return v.request.PostFormValue("start") != v.Bid.GetStart()
	case "erase":
		return v.Hold.GetContact() != nil && !v.ErasureWaits()
	}
	return false
}

// IsLive reports whether the booking still has its time.
func (v *view) IsLive() bool { return oneOf(v.State, "held", "confirmed", "pending") != "" }

// offersStep reports whether a question still makes sense. Back, or an old tab, can ask for one that does not.
func (v *view) offersStep(step string) bool {
	switch step {
	case "cancel":
		return v.State == "held" || v.State == "confirmed"
	case "move":
		return v.Movable
	case "erase":
		return v.Hold.GetContact() != nil && !v.ErasureWaits()
	}
	return false
}

// bearsOut reports whether the booking is as an action has left it. The address that says "done" stays
// in the browser's history, and may be opened after any later change.
func (v *view) bearsOut(done string) bool {
	switch done {
	case "confirm":
		return v.State == "confirmed"
	case "cancel":
		return v.State == "released" && v.opened.GetCancelledBy() != "business"
	case "move":
		return v.State == "confirmed" && slices.Contains(v.opened.GetChanged(), "time")
	case "erase":
		return v.Hold.GetContact() == nil
	}
	return done == "rate"
}

// IsCancelRefused reports whether the customer has asked to cancel, and the business's own agent has since said no.
func (v *view) IsCancelRefused() bool {
	return v.State == "confirmed" && v.Problem == "" && v.request.URL.Query().Get("done") == "cancel"
}
