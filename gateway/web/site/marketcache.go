package site

import (
	"sync"
	"weak"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// marketCache keeps what was made from one market, without keeping that market alive.
type marketCache[T any] struct {
	mu     sync.Mutex
	market weak.Pointer[market.Market]
	made   T
}

// of builds once for each market, however many requests are waiting.
func (c *marketCache[T]) of(current *market.Market, build func(*market.Market) (T, error)) (T, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.market.Value() != current {
		made, err := build(current)
		if err != nil {
			return made, err
		}
		c.market, c.made = weak.Make(current), made
	}
	return c.made, nil
}
