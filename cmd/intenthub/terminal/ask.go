// Package terminal books a visit from a terminal, through the hub's JSON API.
package terminal

import (
	"context"
	"io"
)

// dialogue is one person's way from a sentence to a booking.
type dialogue struct {
	*console
	hub     *client
	session string
	// state is the hub's last answer.
	state conversation
	// beforeChoice is what the person's choice of a line of one price list has replaced.
	beforeChoice *wanted
	// knowsTakingBack is set once the person has been told how to take a detail back.
	knowsTakingBack bool
	// menu says what each label of the last round means, and best is the label of its best bid, if it had any.
	menu map[string]decision
	best string
	// searched is the id of the intent that the last round was for.
	searched string
	// kept is the id of the unconfirmed hold, which the next pick replaces.
	kept string
}

// Ask talks with the person until they have booked, or wait for a time. With no sentence it asks for one.
func Ask(ctx context.Context, origin, sentence string, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	console, err := newConsole(ctx, in, out)
	if err != nil {
		return err
	}
	d := &dialogue{console: console, hub: newClient(origin)}
	if sentence == "" {
		if sentence, err = d.ask(ctx, d.phrase("opening")); err != nil {
			return err
		}
	}
	for next := (decision{text: sentence}); ; {
		if err := d.understand(ctx, next); err != nil {
			return err
		}
		if next, err = d.choose(ctx); err != nil {
			return err
		}
		var done bool
		if next.wait.any() {
			done, err = d.wait(ctx, next.wait)
			next = decision{}
		} else {
			next, done, err = d.settle(ctx, next)
		}
		if done || err != nil {
			return err
		}
	}
}

// understand answers the hub's questions until the intent is complete.
func (d *dialogue) understand(ctx context.Context, next decision) error {
	for {
		if err := d.send(ctx, next); err != nil {
			return err
		}
		if d.state.Complete || d.isRoundStanding() {
			return nil
		}
		var err error
		if next, err = d.read(ctx, d.state.Question); err != nil {
			return err
		}
	}
}

// isRoundStanding reports whether the intent is still the one that the last round was for.
func (d *dialogue) isRoundStanding() bool { return d.searched != "" && d.searched == d.state.Intent.ID }

// send adds a decision to the session, or starts one, and shows what has come of it.
func (d *dialogue) send(ctx context.Context, next decision) error {
	var state conversation
	if err := d.hub.call(ctx, "intent", d.message(next), &state); err != nil {
		return err
	}
	before := d.state.Intent
	d.trackChoice(next, state.Intent)
	d.state, d.session, d.language = state, state.Session, state.Language
	if state.Intent.ID != before.ID {
		d.showDetails()
	}
	if state.Notice != "" {
		d.print(state.Notice, "\n")
	}
	return nil
}

// trackChoice keeps what a selection replaces, for as long as its service is wanted.
func (d *dialogue) trackChoice(next decision, after intent) {
	before := d.state.Intent
	switch {
	case after.Service == "":
		d.beforeChoice = nil
	case next.selection != nil && before.Business == "":
		d.beforeChoice = &wanted{work: before.work}
		if after.Town != before.Town {
			d.beforeChoice.area = before.area
		}
	}
}

// message is the request that tells the hub a decision.
func (d *dialogue) message(next decision) fields {
	request := fields{"text": next.text, "describe": true}
	if d.session != "" {
		request["session"] = d.session
	}
	if next.selection != nil {
		request["selection"] = next.selection
	}
	if next.clear != "" {
		request["clear"] = []string{next.clear}
	}
	// Leaving a chosen line's business puts back what the choice replaced.
	if next.clear == fieldBusiness && d.beforeChoice != nil {
		request["set"] = d.beforeChoice
		if d.beforeChoice.Job == "" {
			request["clear"] = []string{fieldBusiness, "job"}
		}
	}
	return request
}
