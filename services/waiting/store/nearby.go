package store

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/place"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/internal/platform/database"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// A wait is filed under its town, and under the cell of the map that it looks from. Most waits
// reach no farther than a widened round, and are on a fine grid. The others are on a coarse one.
const (
	fineGrid   grid = market.WideningKm
	coarseGrid grid = 100 // the largest radius of an intent

	kmPerDegree = 111.0
)

// Opening is a business, with the first and the last day on which it may have time, as YYYY-MM-DD.
type Opening struct {
	Business          *market.Business
	FirstDay, LastDay string
}

// Near lists the standing waits that each opening may suit, by the business's id. It may list too many,
// which a round tells apart. Each town takes one query, which reads only the waits for its openings' trades around it.
func (s *Store) Near(ctx context.Context, openings []Opening) (map[string][]*Wait, error) {
	byTown := map[string][]catchment{}
	for _, opening := range openings {
		c := catchmentOf(opening)
		byTown[c.town] = append(byTown[c.town], c)
	}
	near := map[string][]*Wait{}
	for _, catchments := range byTown {
		waits, err := s.filedIn(ctx, joined(catchments))
		if err != nil {
			return nil, err
		}
		for _, c := range catchments {
			for _, w := range waits {
				if c.has(w) {
					near[c.business] = append(near[c.business], w)
				}
			}
		}
	}
	return near, nil
}

// catchment is where the waits that an opening may suit are filed.
type catchment struct {
	business, town    string
	places, trades    []string
	firstDay, lastDay string
}

func catchmentOf(opening Opening) catchment {
	business := opening.Business
	c := catchment{business: business.ID, town: words.Fold(business.Town), firstDay: opening.FirstDay, lastDay: opening.LastDay}
	travelKm := 0.0
	for _, service := range business.Services {
		c.trades = append(c.trades, service.Trade)
		travelKm = max(travelKm, float64(service.TravelKm))
	}
	c.trades = distinct(c.trades)
	c.places = slices.Concat([]string{businessKey(business.ID)},
		fineGrid.around(business.Location, travelKm), coarseGrid.around(business.Location, travelKm))
	return c
}

func (c catchment) has(w *Wait) bool {
	isNear := w.town == c.town || slices.Contains(c.places, w.place)
	isInTime := w.LastDay() >= c.firstDay && w.Intent().GetDate() <= c.lastDay
	return isNear && isInTime && slices.Contains(c.trades, w.Intent().GetTrade())
}

// joined gives a catchment that covers all of one town's.
func joined(catchments []catchment) catchment {
	all := catchment{town: catchments[0].town, firstDay: catchments[0].firstDay}
	for _, c := range catchments {
		all.places, all.trades = append(all.places, c.places...), append(all.trades, c.trades...)
		all.firstDay, all.lastDay = min(all.firstDay, c.firstDay), max(all.lastDay, c.lastDay)
	}
	all.places, all.trades = distinct(all.places), distinct(all.trades)
	return all
}

func distinct(keys []string) []string {
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (s *Store) filedIn(ctx context.Context, c catchment) ([]*Wait, error) {
	fits := ` AND ` + s.db.In("trade", "$3") + ` AND last_day >= $4 AND first_day <= $5 AND status IN ('waiting', 'offered')`
	return database.All(ctx, s.db, scanWait, selectWaits+`WHERE id IN (
			SELECT id FROM waits WHERE town = $1`+fits+`
			UNION SELECT id FROM waits WHERE `+s.db.In("place", "$2")+fits+`
		) AND ends_at > now_ms()`,
		c.town, s.db.List(c.places), s.db.List(c.trades), c.firstDay, c.lastDay)
}

// keysOf gives what an intent is filed under. Either key may be empty.
func keysOf(intent *marketv1.Intent, in *market.Market) (town, where string) {
	if intent.GetBusiness() != "" {
		return "", businessKey(intent.GetBusiness())
	}
	town = words.Fold(intent.GetTown())
	near := place.Point{Lat: intent.GetNear().GetLat(), Lon: intent.GetNear().GetLon()}
	origin := in.Area(intent.GetTown(), intent.GetDistrict(), near, 0).Origin
	switch {
	case !origin.IsKnown():
		return town, ""
	case intent.GetRadiusKm() > float64(fineGrid):
		return town, coarseGrid.key(coarseGrid.cellOf(origin))
	}
	return town, fineGrid.key(fineGrid.cellOf(origin))
}

func businessKey(id string) string { return "business:" + id }

// grid divides the map into cells that are so many kilometres high, and as many degrees wide as high.
type grid int

func (g grid) cellOf(point place.Point) (row, column int) {
	degrees := float64(g) / kmPerDegree
	return int(math.Floor(point.Lat / degrees)), int(math.Floor(point.Lon / degrees))
}

func (g grid) key(row, column int) string { return fmt.Sprintf("%d:%d,%d", g, row, column) }

// around lists the cells from which a wait on this grid can reach a point, or be reached by one who travels from it.
func (g grid) around(point place.Point, travelKm float64) (keys []string) {
	if !point.IsKnown() {
		return nil
	}
	const narrowest = 0.2 // a degree of longitude near a pole, as a share of one at the equator
	north := (float64(g) + travelKm) / kmPerDegree
	east := north / max(math.Cos((math.Abs(point.Lat)+north)*math.Pi/180), narrowest)
	firstRow, firstColumn := g.cellOf(place.Point{Lat: point.Lat - north, Lon: point.Lon - east})
	lastRow, lastColumn := g.cellOf(place.Point{Lat: point.Lat + north, Lon: point.Lon + east})
	for row := firstRow; row <= lastRow; row++ {
		for column := firstColumn; column <= lastColumn; column++ {
			keys = append(keys, g.key(row, column))
		}
	}
	return keys
}
