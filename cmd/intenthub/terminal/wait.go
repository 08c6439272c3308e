package terminal

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
)

// waitLabel is what a person types, after a round without bids, to wait for a time.
const waitLabel = "+"

// ways are how a hub reaches those who wait.
type ways struct{ ByPhone, ByEmail bool }

func (w ways) any() bool { return w.ByPhone || w.ByEmail }

// waiting is a wait that has begun.
type waiting struct {
	Wait struct{ Status, Page string }
	Link string
}

// offerToWait adds waiting to the menu, where the hub says that it takes waits.
func (d *dialogue) offerToWait(ctx context.Context) {
	var known ways
	err := d.hub.send(ctx, http.MethodGet, "/w/ways", nil, func(body *json.Decoder) error { return body.Decode(&known) })
	if err == nil && known.any() {
		d.menu[waitLabel] = decision{wait: known}
		d.say("can-wait", waitLabel)
	}
}

// wait leaves the request standing. It reports false if the person goes back, or the hub refuses the wait.
func (d *dialogue) wait(ctx context.Context, known ways) (started bool, err error) {
	wanted := []string{"name", "phone"}
	if !known.ByPhone {
		wanted = append(wanted, "email")
	}
	d.say("wait-details", otherTime)
	var answer waiting
	err = d.sendContact(ctx, wanted, func(request fields) error { return d.hub.insist(ctx, "wait", request, &answer) })
	if refused, is := errors.AsType[*problem](err); is && refused.Status < http.StatusInternalServerError {
		d.say("wait-refused", refused.Detail)
		return false, nil
	}
	if errors.Is(err, errOtherTime) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if answer.Wait.Status == "unproven" {
		d.say("wait-unproven")
	} else {
		d.say("waiting")
	}
	d.say("wait-link", cmp.Or(answer.Link, d.hub.origin+answer.Wait.Page))
	return true, nil
}
