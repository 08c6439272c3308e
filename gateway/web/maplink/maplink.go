// Package maplink reads a point on the map from what people paste.
package maplink

import (
	"errors"
	"math"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/place"
)

// MaxLength is the longest text that [ReadPoint] reads, in bytes.
const MaxLength = 4000

// The ways in which [ReadPoint] fails.
var (
	ErrShortLink = errors.New("a shortened link does not say where it leads")
	ErrNoPoint   = errors.New("neither coordinates nor a map link that has them")
)

const (
	decimal = `(-?\d{1,3}(?:\.\d+)?)`
	// angle is degrees with optional minutes and seconds.
	angle = `(\d{1,3}(?:[.,]\d+)?) ?°? ?(?:(\d\d?(?:[.,]\d+)?)['′] ?)?(?:(\d\d?(?:[.,]\d+)?)["″] ?)?`
)

var (
	anyLink   = regexp.MustCompile(`(?i)(?:https?://|geo:|\b(?:[a-z]+\.)+[a-z]+/)\S+`)
	shortLink = regexp.MustCompile(`(?i)(?:^|[/.])(?:goo\.gl|g\.co|g\.page|share\.google|bit\.ly|tinyurl\.com|maps\.apple(?:\.com)?/p|(?:osm|openstreetmap)\.org/go)/`)

	decimalPair = regexp.MustCompile(`^(?:loc:)?\(?` + decimal + `°?(?: ?[,;] ?| )` + decimal + `°?\)?(?: ?\(.*\))?$`)
	commaPair   = regexp.MustCompile(`^(-?\d{1,3},\d+)(?:[,;]? |;)(-?\d{1,3},\d+)$`)
	compassPair = regexp.MustCompile(`^` + angle + `([NS])[,;]? ?` + angle + `([EW])$`)

	googlePin  = regexp.MustCompile(`.*!3d` + decimal + `!4d` + decimal) // the last, as earlier ones are places seen before
	googlePath = regexp.MustCompile(`/maps/(?:place|search)/([^/]+)`)
	// views find the centre of a map: Google's, OpenStreetMap's and that of a geo: address.
	views = []*regexp.Regexp{
		regexp.MustCompile(`/@` + decimal + `,` + decimal),
		regexp.MustCompile(`[#&]map=[\d.]+/` + decimal + `/` + decimal),
		regexp.MustCompile(`(?i)^geo:` + decimal + `,` + decimal),
	}
)

// ReadPoint reads coordinates, or a link to Google's, Apple's or OpenStreetMap's
// map, or a geo: address. It prefers a link's pin to the centre of its view. It fetches nothing.
func ReadPoint(typed string) (place.Point, error) {
	if len(typed) > MaxLength {
		return place.Point{}, ErrNoPoint
	}
	link := anyLink.FindString(typed)
	if shortLink.MatchString(link) {
		return place.Point{}, ErrShortLink
	}
	candidates := []place.Point{readCoordinates(typed)}
	if address, err := url.Parse(link); err == nil {
		candidates = append(candidates, pins(address)...)
		candidates = append(candidates, centres(address)...)
	}
	for _, point := range candidates {
		if point.IsKnown() && math.Abs(point.Lat) <= 90 && math.Abs(point.Lon) <= 180 {
			return point, nil
		}
	}
	return place.Point{}, ErrNoPoint
}

// pins lists the points that a link may mark, surest first. Most are unknown.
func pins(address *url.URL) []place.Point {
	query := address.Query()
	points := []place.Point{matchPoint(googlePin, address.Path), readCoordinates(query.Get("mlat") + "," + query.Get("mlon"))}
	for _, name := range []string{"coordinate", "marker", "q", "query", "destination", "daddr"} {
		points = append(points, readCoordinates(query.Get(name)))
	}
	if parts := googlePath.FindStringSubmatch(address.Path); parts != nil {
		points = append(points, readCoordinates(strings.ReplaceAll(parts[1], "+", " ")))
	}
	return points
}

// centres lists the points on which a link's view may be centred. That of a route is nobody's door.
func centres(address *url.URL) []place.Point {
	if strings.Contains(address.Path, "/dir") {
		return nil
	}
	query := address.Query()
	points := []place.Point{readCoordinates(query.Get("ll")), readCoordinates(query.Get("center"))}
	for _, view := range views {
		points = append(points, matchPoint(view, address.String()))
	}
	return points
}

// readCoordinates reads "51.757, 19.532", "51,757 19,532" and 51°45'25"N 19°31'55"E.
func readCoordinates(text string) place.Point {
	text = strings.Join(strings.Fields(text), " ")
	if parts := compassPair.FindStringSubmatch(text); parts != nil {
		return place.Point{Lat: readAngle(parts[1:5]), Lon: readAngle(parts[5:9])}
	}
	if commaPair.MatchString(text) {
		return matchPoint(commaPair, text)
	}
	if !strings.Contains(text, ".") { // "51,757" is one number, and whole degrees are no address
		return place.Point{}
	}
	return matchPoint(decimalPair, text)
}

// readAngle takes degrees, minutes, seconds and a point of the compass.
func readAngle(parts []string) float64 {
	degrees := readNumber(parts[0]) + readNumber(parts[1])/60 + readNumber(parts[2])/3600
	if parts[3] == "S" || parts[3] == "W" {
		return -degrees
	}
	return degrees
}

// matchPoint reads a pattern's two groups. The point is unknown if it does not match.
func matchPoint(pattern *regexp.Regexp, text string) place.Point {
	parts := pattern.FindStringSubmatch(text)
	if parts == nil {
		return place.Point{}
	}
	return place.Point{Lat: readNumber(parts[1]), Lon: readNumber(parts[2])}
}

// readNumber reads digits that a pattern has matched. None are zero.
func readNumber(digits string) float64 {
	number, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	return number
}
