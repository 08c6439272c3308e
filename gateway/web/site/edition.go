package site

import (
	"sync"
	"weak"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// edition keeps what was made from one market, without keeping that market alive.
type edition[T any] struct {
	mu     sync.Mutex
	market weak.Pointer[market.Market]
	made   T
}

// of builds once for each market, however many requests are waiting.
func (e *edition[T]) of(current *market.Market, build func(*market.Market) (T, error)) (T, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.market.Value() != current {
		made, err := build(current)
		if err != nil {
			return made, err
		}
		e.market, e.made = weak.Make(current), made
	}
	return e.made, nil
}
