package main

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const (
	firstHour, lastHour   = 8, 16 // of a visit's start
	listPrice, floorPrice = 150.0, 120.0
	maxDays, maxOffers    = 14, 6 // the hub asks about, and uses, no more
)

type money struct {
	Amount   string `json:"amount"`
	Currency string `json:"currency"`
}

type offer struct {
	Ref     string    `json:"ref"`
	Service string    `json:"service"`
	Start   time.Time `json:"start"`
	End     time.Time `json:"end"`
	Price   money     `json:"price"`
}

// entry is a hold. The zero entry is one that was cancelled.
type entry struct {
	ref       string
	expires   time.Time
	confirmed bool
}

func (e entry) live(now time.Time) bool { return e.confirmed || now.Before(e.expires) }

// diary forgets no hold, so a repeated or late call cannot bring one back.
// It takes one call at a time.
type diary struct {
	zone  *time.Location
	holds map[string]entry
}

func newDiary(zone *time.Location) *diary { return &diary{zone: zone, holds: map[string]entry{}} }

func (d *diary) bid(c call, now time.Time) (int, any) {
	if c.Intent.Trade != "mechanic" || cmp.Or(c.Intent.Service, "oil") != "oil" {
		return http.StatusNoContent, nil
	}
	price := listPrice
	if c.Counter != nil {
		if target, err := strconv.ParseFloat(c.Counter.TargetPrice.Amount, 64); err == nil {
			price = min(max(target, floorPrice), listPrice)
		}
	}
	offers := []offer{}
	for _, start := range d.starts(c) {
		ref := start.Format(time.RFC3339) // a ref names its slot, so offers need no storage
		if len(offers) < maxOffers && d.free(ref, now) && (c.Counter == nil || c.Counter.Ref == ref) {
			offers = append(offers, offer{ref, "oil", start, start.Add(time.Hour), money{strconv.FormatFloat(price, 'f', 2, 64), "PLN"}})
		}
	}
	return http.StatusOK, map[string]any{"offers": offers}
}

// starts lists the hours that suit the intent: the nearest to a wanted time first, or else the earliest.
func (d *diary) starts(c call) (starts []time.Time) {
	first, err := time.Parse(time.DateOnly, c.Intent.Date)
	if err != nil {
		return nil
	}
	from, to := c.Intent.TimeFrom, c.Intent.TimeTo
	if to <= from { // no end, or one past midnight
		to = "24:00"
	}
	for day := range maxDays {
		for hour := firstHour; hour <= lastHour; hour++ {
			start := time.Date(first.Year(), first.Month(), first.Day()+day, hour, 0, 0, 0, d.zone)
			if clock := start.Format("15:04"); from <= clock && clock < to && start.Format(time.DateOnly) <= cmp.Or(c.Intent.DateTo, c.Intent.Date) {
				starts = append(starts, start)
			}
		}
	}
	if wanted, err := time.Parse("15:04", c.Intent.Time); err == nil {
		away := func(t time.Time) int {
			minutes := 60*(t.Hour()-wanted.Hour()) - wanted.Minute()
			return max(minutes, -minutes)
		}
		slices.SortStableFunc(starts, func(a, b time.Time) int { return cmp.Compare(away(a), away(b)) })
	}
	return starts
}

// free reports whether a slot is still ahead, and nobody has it.
func (d *diary) free(ref string, now time.Time) bool {
	for _, other := range d.holds {
		if other.ref == ref && other.live(now) {
			return false
		}
	}
	start, err := time.Parse(time.RFC3339, ref)
	return err == nil && start.After(now)
}

func (d *diary) hold(c call, now time.Time) (int, any) {
	if _, known := d.holds[c.Hold]; !known && d.free(c.Ref, now) {
		d.holds[c.Hold] = entry{ref: c.Ref, expires: time.UnixMilli(c.ExpiresAt)}
	}
	if !d.holds[c.Hold].live(now) {
		return http.StatusConflict, nil
	}
	return http.StatusOK, nil
}

func (d *diary) confirm(c call, now time.Time) (int, any) {
	held := d.holds[c.Hold]
	if !held.live(now) {
		return http.StatusConflict, nil
	}
	held.confirmed = true
	d.holds[c.Hold] = held
	return http.StatusOK, nil
}

// cancel records even a hold that it has never seen, whose /hold may still be on its way.
func (d *diary) cancel(c call, _ time.Time) (int, any) {
	d.holds[c.Hold] = entry{}
	return http.StatusOK, nil
}
