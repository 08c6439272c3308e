package site

import "sync"

// marketCache keeps what was last made from the market. Its key stands for all that went into that.
type marketCache[K comparable, T any] struct {
	mu   sync.Mutex
	key  K
	made T
}

// of builds once for each new key, however many requests are waiting. The key must not be the zero value.
func (c *marketCache[K, T]) of(key K, build func() (T, error)) (T, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.key != key {
		made, err := build()
		if err != nil {
			return made, err
		}
		c.key, c.made = key, made
	}
	return c.made, nil
}
