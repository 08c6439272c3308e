package terminal

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"
)

// otherTime is what a person types, in place of a detail, to pick another time.
const otherTime = "0"

var errOtherTime = errors.New("the person wants another time")

// settle books the picked time, through any changes of mind. Unless it is booked, next leads to another round.
func (d *dialogue) settle(ctx context.Context, picked decision) (next decision, booked bool, err error) {
	defer d.release(ctx)
	for picked.offer != "" {
		err = d.book(ctx, picked.offer)
		if refused, ok := errors.AsType[*problem](err); ok && refused.Status == http.StatusConflict {
			d.say("gone")
			d.searched = ""
			return decision{}, false, nil
		}
		if !errors.Is(err, errOtherTime) {
			return decision{}, err == nil, err
		}
		picked, err = d.pick(ctx)
		if err != nil {
			return decision{}, false, err
		}
	}
	return picked, false, nil
}

// release frees the time that the person has held and left.
func (d *dialogue) release(ctx context.Context) {
	if d.kept == "" {
		return
	}
	_ = d.hub.call(context.WithoutCancel(ctx), "cancel", fields{"session": d.session, "hold": d.kept}, &holding{}) // else it expires
	d.kept = ""
}

// book holds an offer, in place of any kept one, and confirms it.
func (d *dialogue) book(ctx context.Context, offer string) error {
	request := fields{"session": d.session, "bid": offer}
	if d.kept != "" {
		request["replaces"] = d.kept
	}
	var held holding
	if err := d.hub.insist(ctx, "hold", request, &held); err != nil {
		return err
	}
	d.kept = ""
	d.say("held", time.UnixMilli(held.Hold.ExpiresAt).Format("15:04"), otherTime)

	err := d.confirm(ctx, &held)
	refused, answered := errors.AsType[*problem](err)
	switch {
	case err == nil:
		d.showBooking(held)
	case errors.Is(err, errNoAnswer), errors.Is(err, errOtherTime):
		d.kept = held.Hold.ID
	case answered && refused.Budget == "strangers":
		d.say("spent-strangers")
	case answered && strings.Contains(refused.Budget, "codes"):
		d.say("no-more-codes")
	case !answered || refused.Status >= http.StatusInternalServerError:
		d.say("unsure")
		d.say("reference", d.session, held.Hold.ID)
	}
	if held.Bid.Phone != "" && d.kept == "" {
		d.say("business-phone", held.Bid.Phone)
	}
	return err
}

func (d *dialogue) showBooking(held holding) {
	d.say("booked", d.describe(held.Bid))
	d.showItems(held.Bid)
	d.say("reference", d.session, held.Hold.ID)
	if held.Link != "" {
		d.say("link", held.Link)
	}
	if held.Hold.Proven {
		d.say("will-text")
	} else {
		d.say("no-text")
	}
}

// confirm books a hold for the details that the person gives.
func (d *dialogue) confirm(ctx context.Context, held *holding) error {
	wanted := []string{"name", "phone"}
	if held.Bid.NeedsAddress {
		wanted = append(wanted, "address")
	}
	return d.sendContact(ctx, wanted, func(request fields) error {
		request["hold"] = held.Hold.ID
		return d.hub.insist(ctx, "confirm", request, held)
	})
}
