// Package terminal books a visit from a terminal, through the hub's JSON API.
package terminal

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"
)

// dialogue is one person's way from a sentence to a booking.
type dialogue struct {
	*console
	hub      *client
	session  string
	said     []string // every sentence so far
	selected bool     // whether only one business is asked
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
		if next.offer == "" {
			continue
		}
		err := d.book(ctx, next.offer)
		if refused, ok := errors.AsType[*problem](err); !ok || refused.Status != http.StatusConflict {
			return err
		}
		d.say("gone")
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

// book holds an offer and confirms it. If the person leaves, it frees the time.
func (d *dialogue) book(ctx context.Context, offer string) error {
	var held holding
	if err := d.hub.insist(ctx, "hold", fields{"session": d.session, "bid": offer}, &held); err != nil {
		return err
	}
	d.say("held", time.UnixMilli(held.Hold.ExpiresAt).Format("15:04"))
	err := d.confirm(ctx, &held)
	if errors.Is(err, errNoAnswer) {
		_ = d.hub.call(context.WithoutCancel(ctx), "cancel", fields{"session": d.session, "hold": held.Hold.ID}, &held) // else it expires
	}
	if refused, ok := errors.AsType[*problem](err); err != nil && !errors.Is(err, errNoAnswer) && (!ok || refused.Status >= http.StatusInternalServerError) {
		d.say("unsure")
		d.say("reference", d.session, held.Hold.ID)
	}
	if err != nil {
		return err
	}
	d.say("booked", d.describe(held.Bid))
	d.say("reference", d.session, held.Hold.ID)
	if held.Link != "" {
		d.say("link", held.Link)
	}
	return nil
}

// confirm asks for each detail, and again for one that the hub refuses.
func (d *dialogue) confirm(ctx context.Context, held *holding) (err error) {
	contact := fields{}
	for wrong := "contact.name contact.phone"; ; {
		for _, detail := range []string{"name", "phone"} {
			if strings.Contains(wrong, "contact."+detail) {
				if contact[detail], err = d.ask(ctx, d.phrase(detail)); err != nil {
					return err
				}
			}
		}
		err := d.hub.insist(ctx, "confirm", fields{"session": d.session, "hold": held.Hold.ID, "contact": contact}, held)
		refused, ok := errors.AsType[*problem](err)
		if !ok || !strings.HasPrefix(refused.Detail, "contact.") {
			return err
		}
		wrong = refused.Detail
		d.print(wrong, "\n")
	}
}
