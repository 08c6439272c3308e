package terminal

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

const maxAttempts = 5

// client calls the hub's JSON routes, as any customer's program would.
type client struct {
	origin string
	http   *http.Client
}

// problem is a refusal from the hub.
type problem struct {
	Code       string `json:"error"`
	Status     int
	Detail     string
	Budget     string
	Violations []violation
}

// violation names a faulty field by its path in the request.
type violation struct{ Field string }

func (p *problem) Error() string { return p.Code + ": " + p.Detail }

type fields map[string]any

type conversation struct {
	Session, Language, Question, Notice string
	Complete                            bool
	Intent                              intent
	Understood                          []detail
}

type intent struct {
	work
	area
	ID, Business, Service string
}

// work is what a visit is for, in the form that a request's `set` takes.
type work struct {
	Trade string `json:"trade"`
	Job   string `json:"job,omitempty"`
	Also  []work `json:"also,omitempty"`
}

// area is where to look, in the same form.
type area struct {
	Town     string  `json:"town,omitempty"`
	District string  `json:"district,omitempty"`
	RadiusKm float64 `json:"radiusKm,omitempty"`
}

// wanted is the part of an intent that a selection replaces.
type wanted struct {
	work
	area
}

// detail is one thing that the hub has understood. Field takes it back.
type detail struct{ Field, Label string }

type offer struct {
	ID, Start string
	SeatsLeft int
}

// item is one service for one customer, in a visit that has several.
type item struct {
	ServiceName, StaffName, Start string
}

// service is a line of a price list. A business with its own agent may list no price.
type service struct {
	Service, ServiceName string
	Price                struct{ Amount, Currency string }
	PriceFrom            bool
}

type bid struct {
	offer
	service
	Business, BusinessName, Address string
	Phone, Town                     string
	DistanceKm                      *float64
	Lacks                           []string
	Rating                          *rating
	Similar, Sample, NeedsAddress   bool
	Items                           []item
	Alternatives                    []offer
	Choices                         []service
}

type rating struct {
	Average float64
	Count   int
}

// outcome is one business's answer. LastDate is set where the asked days are further ahead than it takes bookings.
type outcome struct{ NextDate, LastDate string }

// line is any line of a streamed round.
type line struct {
	Type, Error, Reason string
	Widened             bool
	Bid                 bid
	Bids                []bid
	Outcomes            []outcome
}

type holding struct {
	Hold struct {
		ID        string
		ExpiresAt int64
		Proven    bool
	}
	Bid  bid
	Link string
}

func newClient(origin string) *client {
	return &client{origin: origin, http: &http.Client{Timeout: 30 * time.Second}}
}

func (c *client) call(ctx context.Context, route string, request fields, response any) error {
	return c.post(ctx, route, request, func(body *json.Decoder) error { return body.Decode(response) })
}

// insist repeats a call that is safe to repeat, until its answer is certain.
func (c *client) insist(ctx context.Context, route string, request fields, response any) error {
	for attempt := 1; ; attempt++ {
		err := c.call(ctx, route, request, response)
		refused, answered := errors.AsType[*problem](err)
		if err == nil || answered && refused.Status != http.StatusServiceUnavailable || attempt == maxAttempts {
			return err
		}
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return err
		}
	}
}

// round shows each bid as it arrives, and returns the last line.
func (c *client) round(ctx context.Context, session string, show func(bid)) (end line, err error) {
	err = c.post(ctx, "bids/stream", fields{"session": session}, func(body *json.Decoder) error {
		for end.Type != "end" {
			end = line{}
			switch err := body.Decode(&end); {
			case errors.Is(err, io.EOF):
				return io.ErrUnexpectedEOF
			case err != nil:
				return err
			case end.Type == "bid":
				show(end.Bid)
			case end.Type == "error":
				return &problem{Code: end.Error, Detail: "the round did not finish"}
			}
		}
		return nil
	})
	return end, err
}

func (c *client) post(ctx context.Context, route string, request fields, read func(*json.Decoder) error) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	return c.send(ctx, http.MethodPost, "/api/"+route, body, read)
}

func (c *client) send(ctx context.Context, method, path string, body []byte, read func(*json.Decoder) error) error {
	request, err := http.NewRequestWithContext(ctx, method, c.origin+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return fmt.Errorf("no hub answers at %s; start one with `intenthub serve --demo`, or name one with --hub: %w", c.origin, err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return read(json.NewDecoder(response.Body))
	}
	refused := &problem{}
	if json.NewDecoder(response.Body).Decode(refused) != nil || refused.Code == "" {
		return fmt.Errorf("%s answered %s, and not as a hub does", c.origin, response.Status)
	}
	return refused
}
