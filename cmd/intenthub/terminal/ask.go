// Package terminal books a visit from a terminal, through the hub's JSON API.
package terminal

import (
	"context"
	"io"
	"strings"
)

// dialogue is one person's way from a sentence to a booking.
type dialogue struct {
	*console
	hub      *client
	session  string
	said     []string // every sentence so far
	selected bool     // whether only one business is asked
	// menu says what each label of the last round means, and best is the label of its best bid.
	menu map[string]decision
	best string
	// kept is the id of the unconfirmed hold, which the next pick replaces.
	kept string
}

// Ask talks with the person until they have booked. With no sentence it asks for one.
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
		var booked bool
		next, booked, err = d.settle(ctx, next)
		if booked || err != nil {
			return err
		}
	}
}

// understand answers the hub's questions until the intent is complete.
func (d *dialogue) understand(ctx context.Context, next decision) error {
	if next.askAll {
		if err := d.dropSelection(ctx); err != nil {
			return err
		}
	}
	for {
		state, err := d.send(ctx, next)
		if err != nil {
			return err
		}
		if next.text != "" {
			d.said = append(d.said, next.text)
		}
		if state.Complete {
			d.say("searching", state.Intent.Town, strings.TrimSuffix(state.Intent.Date+" – "+state.Intent.DateTo, " – "))
			return nil
		}
		answer, err := d.ask(ctx, state.Question)
		if err != nil {
			return err
		}
		next = decision{text: answer}
	}
}

// send adds a decision's words and selection to the session, or starts one.
func (d *dialogue) send(ctx context.Context, next decision) (state conversation, err error) {
	request := fields{"text": next.text}
	if d.session != "" {
		request["session"] = d.session
	}
	if next.selection != nil {
		request["selection"] = next.selection
	}
	if err := d.hub.call(ctx, "intent", request, &state); err != nil {
		return state, err
	}
	d.session, d.language, d.selected = state.Session, state.Language, state.Intent.Business != ""
	return state, nil
}

// dropSelection repeats the sentences in a new session, because a session keeps its selection.
func (d *dialogue) dropSelection(ctx context.Context) error {
	d.session = ""
	for _, text := range d.said {
		if _, err := d.send(ctx, decision{text: text}); err != nil {
			return err
		}
	}
	return nil
}
