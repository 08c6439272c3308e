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

// Near lists the standing waits that a business may suit between two days, as YYYY-MM-DD, longest
// waiter first. It reads only those for its trades around it. It may list too many, which a round tells apart.
func (s *Store) Near(ctx context.Context, business *market.Business, firstDay, lastDay string) ([]*Wait, error) {
	var trades []string
	travelKm := 0.0
	for _, service := range business.Services {
		if !slices.Contains(trades, service.Trade) {
			trades = append(trades, service.Trade)
		}
		travelKm = max(travelKm, float64(service.TravelKm))
	}
	places := slices.Concat([]string{businessKey(business.ID)},
		fineGrid.around(business.Location, travelKm), coarseGrid.around(business.Location, travelKm))
	fits := ` AND ` + s.db.In("trade", "$3") + ` AND last_day >= $4 AND first_day <= $5 AND status IN ('waiting', 'offered')`
	return database.All(ctx, s.db, scanWait, selectWaits+`WHERE id IN (
			SELECT id FROM waits WHERE town = $1`+fits+`
			UNION SELECT id FROM waits WHERE `+s.db.In("place", "$2")+fits+`
		) AND ends_at > now_ms() ORDER BY proven_at, id`,
		words.Fold(business.Town), s.db.List(places), s.db.List(trades), firstDay, lastDay)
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
