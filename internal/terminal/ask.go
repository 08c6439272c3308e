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
	hub     *client
	session string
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
	for {
		if err := d.understand(ctx, sentence); err != nil {
			return err
		}
		var chosen string
		if chosen, sentence, err = d.choose(ctx); err != nil {
			return err
		}
		if chosen == "" {
			continue
		}
		err := d.book(ctx, chosen)
		if refused, ok := errors.AsType[*problem](err); !ok || refused.Status != http.StatusConflict {
			return err
		}
		d.say("gone")
	}
}

// understand answers the hub's questions until the intent is complete.
func (d *dialogue) understand(ctx context.Context, text string) error {
	for {
		request := fields{"text": text}
		if d.session != "" {
			request["session"] = d.session
		}
		var state conversation
		err := d.hub.call(ctx, "intent", request, &state)
		if err != nil {
			return err
		}
		d.session, d.language = state.Session, state.Language
		if state.Complete {
			d.say("searching", state.Intent.Town, strings.TrimSuffix(state.Intent.Date+" – "+state.Intent.DateTo, " – "))
			return nil
		}
		if text, err = d.ask(ctx, state.Question); err != nil {
			return err
		}
	}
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
