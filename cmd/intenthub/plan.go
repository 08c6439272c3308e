package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// optionalPart is the one part that a hub works without.
const optionalPart = "waiting"

// part is one of the things that `intenthub serve` can run.
type part struct {
	name    string
	address address // where it runs, if elsewhere
	calls   []string
	// store is the setting that it needs when it runs apart, and storeURL that setting's value.
	store, storeURL string
	build           func(*process, context.Context) error
}

// parts lists each part after those that it calls.
func (s *settings) parts() []part {
	return []part{
		{"limiter", s.LimiterAddr, nil, "REDIS_URL", s.RedisURL, (*process).buildLimiter},
		{"session", s.SessionAddr, nil, "REDIS_URL", s.RedisURL, (*process).buildSession},
		{"directory", s.DirectoryAddr, []string{"limiter"}, "DATABASE_URL", s.DatabaseURL, (*process).buildDirectory},
		{"ledger", s.LedgerAddr, []string{"session", "directory", "limiter"}, "DATABASE_URL", s.DatabaseURL, (*process).buildLedger},
		{"desk", s.DeskAddr, []string{"limiter"}, "DATABASE_URL", s.DatabaseURL, (*process).buildDesk},
		{"intent", s.IntentAddr, []string{"session", "directory"}, "", "", (*process).buildIntent},
		{"broker", s.BrokerAddr, []string{"session", "directory", "ledger"}, "", "", (*process).buildBroker},
		{optionalPart, s.WaitingAddr, []string{"session", "directory", "ledger", "limiter", "broker"}, "DATABASE_URL", s.DatabaseURL, (*process).buildWaiting},
		{"gateway", "", []string{"intent", "broker", "ledger", "limiter", "session", "directory", "desk"}, "", "", (*process).buildGateway},
	}
}

// plan says which parts run in this process, and where it finds those that they call.
type plan struct {
	here      []part
	elsewhere map[string]address
}

// newPlan runs the named parts or, with no names, all that have no address. It lists every setting that they lack.
func newPlan(s *settings, names []string) (plan, error) {
	if s.Demo && s.Catalog != "" {
		return plan{}, blame("DEMO", errors.New("cannot be set together with INTENTHUB_CATALOG (--catalog), because real bookings would go to the demo's database; unset one of them"))
	}
	known := map[string]part{}
	p := plan{elsewhere: map[string]address{}}
	isWhole := true
	for _, candidate := range s.parts() {
		known[candidate.name] = candidate
		if p.takes(candidate, names, s) {
			p.here = append(p.here, candidate)
		} else if candidate.name != optionalPart {
			isWhole = false
		}
	}
	for _, name := range names {
		if known[name].name == "" {
			return plan{}, fmt.Errorf("there is no service %q; the services are %s", name, strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		}
	}
	needed := map[string]string{}
	if !isWhole {
		needed = p.findCallees(known)
	}
	if p.runs("gateway") && !p.runs(optionalPart) && s.WaitingAddr != "" {
		p.elsewhere[optionalPart] = s.WaitingAddr
	}
	if !isWhole || len(p.elsewhere) > 0 {
		needed["CLUSTER_TOKEN"] = string(s.ClusterToken)
	}
	return p, p.check(needed)
}

// takes reports whether a part runs in this process. Where the optional part is
// neither named nor has an address, it runs beside each ledger that can reach a broker.
func (p plan) takes(candidate part, names []string, s *settings) bool {
	switch {
	case slices.Contains(names, candidate.name):
		return true
	case candidate.address != "":
		return false
	case candidate.name == optionalPart:
		return p.runs("ledger") && (p.runs("broker") || s.BrokerAddr != "")
	}
	return len(names) == 0
}

// findCallees notes where the parts are that those here call. It returns the settings
// that running apart needs, with their values.
func (p plan) findCallees(known map[string]part) (needed map[string]string) {
	needed = map[string]string{}
	for _, running := range p.here {
		if running.store != "" {
			needed[running.store] = running.storeURL
		}
		for _, callee := range running.calls {
			if !p.runs(callee) {
				p.elsewhere[callee] = known[callee].address
				needed[strings.ToUpper(callee)+"_ADDR"] = string(known[callee].address)
			}
		}
	}
	return needed
}

// check names each needed setting that has no value.
func (p plan) check(needed map[string]string) error {
	var lacking []error
	for _, setting := range slices.Sorted(maps.Keys(needed)) {
		if needed[setting] == "" {
			lacking = append(lacking, blame(setting, fmt.Errorf("must be set to run %s apart from the rest", strings.Join(p.names(), ", "))))
		}
	}
	return errors.Join(lacking...)
}

func (p plan) runs(name string) bool { return slices.Contains(p.names(), name) }

// reaches reports whether a part runs here, or at a known address.
func (p plan) reaches(name string) bool { return p.runs(name) || p.elsewhere[name] != "" }

// withheld lists the businesses' secrets that no part in this process uses.
func (p plan) withheld() (secrets []directoryv1.Secret) {
	hasLedger := p.runs("ledger")
	hasBroker := p.runs("broker")
	if !hasLedger {
		secrets = append(secrets, directoryv1.Secret_SECRET_WEBHOOK, directoryv1.Secret_SECRET_CALENDARS)
	}
	if !hasBroker {
		secrets = append(secrets, directoryv1.Secret_SECRET_FLOOR_PRICES)
	}
	if !hasLedger && !hasBroker {
		secrets = append(secrets, directoryv1.Secret_SECRET_AGENT)
	}
	return secrets
}

func (p plan) names() []string {
	names := make([]string, len(p.here))
	for i, running := range p.here {
		names[i] = running.name
	}
	return names
}
