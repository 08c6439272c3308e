package site

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/profile"
	"github.com/intenthub/intenthub/gateway/web/page"
)

const (
	probeTimeout = 2 * time.Second
	statusLife   = 5 * time.Second

	stateOK          = "ok"
	stateDegraded    = "degraded"
	stateUp          = "up"
	stateDown        = "down"
	stateUnmonitored = "unmonitored"
)

// Status is the body of /status.json.
type Status struct {
	// Status is "ok", or "degraded" if anything is down.
	Status    string    `json:"status"`
	CheckedAt time.Time `json:"checkedAt"`
	// Hub holds the hub's own services, and Services the profile's.
	Hub      []Check `json:"hub"`
	Services []Check `json:"services"`
}

// Check is how one service answered.
type Check struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	// Status is "up", "down", or "unmonitored" for a service without a healthUrl.
	Status string `json:"status"`
}

// Status is at most a few seconds old. Callers must not modify its lists.
func (s *Site) Status(ctx context.Context) Status { return s.monitor.latest(ctx).status }

// monitor probes on demand, and once for all who ask meanwhile.
type monitor struct {
	health   func(context.Context) map[string]bool
	services []profile.Service
	// client may reach private addresses: only the operator names its targets.
	client *http.Client

	mu   sync.Mutex
	last reading
}

type reading struct {
	status   Status
	document *page.Document
	expires  time.Time
}

func newMonitor(config Config) *monitor {
	return &monitor{health: config.Health, services: config.Profile.Company.Services, client: &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (m *monitor) latest(ctx context.Context) reading {
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Now().After(m.last.expires) {
		status := m.probe(context.WithoutCancel(ctx)) // others share the result
		m.last = reading{status, jsonDocument(middleware.JSON, status), time.Now().Add(statusLife)}
	}
	return m.last
}

func (m *monitor) probe(ctx context.Context) Status {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	status := Status{Status: stateOK, CheckedAt: time.Now().UTC().Truncate(time.Second), Hub: []Check{}, Services: make([]Check, len(m.services))}
	var probes sync.WaitGroup
	for i, service := range m.services {
		probes.Go(func() { status.Services[i] = Check{service.ID, service.Name, m.ask(ctx, service.HealthURL)} })
	}
	health := m.health(ctx)
	for _, name := range slices.Sorted(maps.Keys(health)) {
		status.Hub = append(status.Hub, Check{ID: name, Status: stateOf(health[name])})
	}
	probes.Wait()
	if slices.ContainsFunc(slices.Concat(status.Hub, status.Services), func(c Check) bool { return c.Status == stateDown }) {
		status.Status = stateDegraded
	}
	return status
}

func (m *monitor) ask(ctx context.Context, url string) string {
	if url == "" {
		return stateUnmonitored
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return stateDown
	}
	response, err := m.client.Do(request)
	if err != nil {
		return stateDown
	}
	defer response.Body.Close()
	return stateOf(response.StatusCode < http.StatusBadRequest)
}

func stateOf(up bool) string {
	if up {
		return stateUp
	}
	return stateDown
}
