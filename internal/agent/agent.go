// Package agent speaks the protocol of businesses that run their own agent, as
// docs/agents.md describes it.
package agent

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/intenthub/intenthub/internal/platform/safehttp"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Timeout is how long an agent has to answer any call.
const Timeout = 2 * time.Second

// ErrRefused is an agent's clear no: the slot is gone, it no longer has the
// hold, or it does not support cancelling. Any other error leaves doubt.
var ErrRefused = errors.New("the agent refused")

// Agent is one business's agent.
type Agent struct {
	Client   *safehttp.Client
	Endpoint safehttp.Endpoint
	Business string
}

// Money is an amount as the protocol writes it.
type Money struct {
	Amount   string `json:"amount"`
	Currency string `json:"currency"`
}

// MoneyOf converts an amount.
func MoneyOf(m *marketv1.Money) Money { return Money{m.GetAmount(), m.GetCurrency()} }

// Hold asks the agent to keep the offer that it called ref, until expiresAt in milliseconds.
func (a Agent) Hold(ctx context.Context, hold, ref string, bid *marketv1.Bid, expiresAt int64) error {
	return a.step(ctx, "hold", hold, map[string]any{
		"ref": ref, "service": bid.GetService(), "start": bid.GetStart(), "end": bid.GetEnd(),
		"price": MoneyOf(bid.GetPrice()), "expiresAt": expiresAt,
	})
}

// Confirm asks the agent to book a hold.
func (a Agent) Confirm(ctx context.Context, hold string, contact *marketv1.Contact, note, address string) error {
	person := map[string]string{"name": contact.GetName(), "phone": contact.GetPhone()}
	if contact.GetEmail() != "" {
		person["email"] = contact.GetEmail()
	}
	fields := map[string]any{"contact": person}
	if note != "" {
		fields["note"] = note
	}
	if address != "" {
		fields["address"] = address
	}
	return a.step(ctx, "confirm", hold, fields)
}

// Cancel asks the agent to free a hold or a booking.
func (a Agent) Cancel(ctx context.Context, hold string) error {
	return a.step(ctx, "cancel", hold, map[string]any{})
}

// step makes one call about a hold. Only the status decides, but for the one refusal that has a body.
func (a Agent) step(ctx context.Context, name, hold string, fields map[string]any) error {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	fields["business"], fields["hold"] = a.Business, hold
	answer, err := a.post(ctx, name, hold+"-"+name, fields)
	var refusal struct {
		Error string `json:"error"`
	}
	switch {
	case answer.Status == http.StatusOK:
		return nil
	case name != "cancel" && answer.Status == http.StatusConflict,
		name == "cancel" && answer.Status == http.StatusBadRequest && json.Unmarshal(answer.Body, &refusal) == nil && refusal.Error == "not-supported":
		return ErrRefused
	case err != nil:
		return fmt.Errorf("/%s: %w", name, err)
	}
	return fmt.Errorf("/%s answered %d", name, answer.Status)
}

func (a Agent) post(ctx context.Context, path, id string, request any) (safehttp.Answer, error) {
	body, err := json.Marshal(request, json.Deterministic(true))
	if err != nil {
		return safehttp.Answer{}, err
	}
	return a.Client.Post(ctx, a.Endpoint, path, id, body)
}
