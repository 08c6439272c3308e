// Package demo makes a fictional market, the same one every time, in which an
// ordinary sentence gets several offers.
package demo

import (
	_ "embed" // for the recipe
	"fmt"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/internal/lexicon"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

//go:embed market.yaml
var recipeFile string

// recipe is market.yaml, whose comments explain it.
type recipe struct {
	Towns                   map[string]int
	Brands, Streets, People []string
	Weeks                   map[string]week
	Kinds                   []kind
	Trades                  map[string]tariff
}

type week struct {
	Workdays, Sat, Sun []string
	Holidays           bool
}

type kind struct {
	ID                    string
	Titles, Trades, Weeks []string
}

type tariff struct {
	Usual  [2]int32
	Jobs   map[string][2]int32
	Buffer int32
	From   bool
}

// Businesses makes the market. Its services are the lexicon's jobs.
func Businesses(lex *lexicon.Lexicon) ([]*directoryv1.Business, error) {
	var r recipe
	if err := yaml.Unmarshal([]byte(recipeFile), &r); err != nil {
		return nil, fmt.Errorf("reading the demo's recipe: %w", err)
	}
	var businesses []*directoryv1.Business
	for _, town := range slices.Sorted(maps.Keys(r.Towns)) {
		for _, kind := range r.Kinds {
			m := newMaker(&r, lex, town, kind)
			for nth := range kind.Weeks {
				businesses = append(businesses, m.business(nth))
			}
		}
	}
	return businesses, nil
}

func (w week) hours() *directoryv1.Hours {
	return &directoryv1.Hours{Mon: w.Workdays, Tue: w.Workdays, Wed: w.Workdays, Thu: w.Workdays, Fri: w.Workdays, Sat: w.Sat, Sun: w.Sun}
}
