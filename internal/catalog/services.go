package catalog

import (
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/lexicon"
	"github.com/intenthub/intenthub/internal/money"
	"github.com/intenthub/intenthub/internal/schedule"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func (c *checker) services(services []*directoryv1.Service) {
	if len(services) == 0 {
		c.fault("services", "must list at least one service")
	}
	if !c.fits("services", len(services), maxServices) {
		return
	}
	seen := map[string]string{}
	for i, service := range services {
		path := index("services", i)
		c.uniqueID(path, service.GetId(), seen)
		c.required(path+".name", service.GetName(), maxName)
		c.work(path, service)
		c.length(path, service)
		c.prices(path, service)
	}
}

func (c *checker) work(path string, service *directoryv1.Service) {
	if !c.required(path+".trade", service.GetTrade(), maxCode) {
		return
	}
	trade, known := c.lex.Trade(service.GetTrade())
	if !known {
		trades := idsOf(c.lex.Trades(), func(t lexicon.Trade) string { return t.ID })
		c.fault(path+".trade", "%q is not a trade: %s", service.GetTrade(), suggest(service.GetTrade(), trades))
		return
	}
	job := service.GetJob()
	if c.given(path+".job", job, maxCode) && !slices.ContainsFunc(trade.Jobs, func(j lexicon.Job) bool { return j.ID == job }) {
		jobs := idsOf(trade.Jobs, func(j lexicon.Job) string { return j.ID })
		c.fault(path+".job", "%q is not a job of %s: %s", job, trade.ID, suggest(job, jobs))
	}
}

func idsOf[T any](items []T, id func(T) string) []string {
	ids := make([]string, len(items))
	for i, item := range items {
		ids[i] = id(item)
	}
	return ids
}

func (c *checker) length(path string, service *directoryv1.Service) {
	if c.hosted && service.DurationMin == nil {
		c.fault(path+".durationMin", "is required")
	}
	c.between(path+".durationMin", service.DurationMin, 1, int32(schedule.MaxDuration/time.Minute))
	c.between(path+".bufferMin", service.BufferMin, 0, int32(schedule.MaxBuffer/time.Minute))
}

func (c *checker) prices(path string, service *directoryv1.Service) {
	if c.hosted && service.GetPrice() == "" {
		c.fault(path+".price", "is required")
	}
	price, priced := c.amount(path+".price", &service.Price)
	floor, floored := c.amount(path+".floorPrice", &service.FloorPrice)
	if priced && floored && floor > price {
		c.fault(path+".floorPrice", "%s is above the price of %s", floor, price)
	}
}

// amount reads a price that may be left out, and rewrites it with two decimals.
func (c *checker) amount(path string, text *string) (money.Amount, bool) {
	if !c.given(path, *text, maxCode) {
		return 0, false
	}
	amount, err := parsePrice(*text)
	if err != nil {
		c.fault(path, "%v, not %q", err, *text)
		return 0, false
	}
	*text = amount.String()
	return amount, true
}
