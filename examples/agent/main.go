// Command agent is a small agent for a garage with one bay, which sells an oil
// change. It speaks the protocol of docs/agents.md. Its diary is in memory: a
// real agent must store each change before it answers 200.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"io"
	"log"
	"net/http"
	"os"
	"sync"
	"time"
	_ "time/tzdata"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

func main() {
	listen := flag.String("listen", "127.0.0.1:8700", "the address to listen on")
	secret := flag.String("secret", "", "the whsec_ secret shared with the hub (or set AGENT_SECRET)")
	flag.Parse()
	verifier, err := webhooks.NewWebhook(cmp.Or(*secret, os.Getenv("AGENT_SECRET")))
	if err != nil {
		log.Fatalf("set -secret or AGENT_SECRET: %v", err)
	}
	zone, err := time.LoadLocation("Europe/Warsaw")
	if err != nil {
		log.Fatal(err)
	}
	garage, turn, routes := newDiary(zone), new(sync.Mutex), http.NewServeMux()
	for path, answer := range map[string]step{"/bid": garage.bid, "/hold": garage.hold, "/confirm": garage.confirm, "/cancel": garage.cancel} {
		routes.Handle("POST "+path, signed(verifier, inTurn(turn, answer)))
	}
	log.Printf("listening on %s", *listen)
	log.Fatal((&http.Server{Addr: *listen, Handler: routes, ReadTimeout: 5 * time.Second, IdleTimeout: time.Minute}).ListenAndServe())
}

// call has the fields that this agent reads, of all four calls.
type call struct {
	Intent struct {
		Trade, Service, Date, DateTo, Time, TimeFrom, TimeTo string
	}
	Counter *struct {
		Ref         string
		TargetPrice money
	}
	Hold, Ref string
	ExpiresAt int64
}

// step answers one call with a status and a body, which may be nil.
type step func(c call, now time.Time) (status int, body any)

// inTurn reads the clock under the lock, so that a hold which one call saw
// lapse cannot look live to the next.
func inTurn(turn *sync.Mutex, answer step) func(call) (int, any) {
	return func(c call) (int, any) {
		turn.Lock()
		defer turn.Unlock()
		return answer(c, time.Now())
	}
}

// signed lets a call through only if the hub has signed its exact bytes.
func signed(verifier *webhooks.Webhook, answer func(call) (int, any)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		payload, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 64<<10))
		if err != nil || verifier.Verify(payload, r.Header) != nil {
			http.Error(w, "the signature does not match", http.StatusUnauthorized)
			return
		}
		var c call
		if err := json.Unmarshal(payload, &c); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		status, body := answer(c)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		if body != nil {
			_ = json.NewEncoder(w).Encode(body) // fails only when the hub has stopped listening
		}
	}
}
