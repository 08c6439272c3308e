package rpc

import (
	"context"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

type oneBid struct {
	brokerv1.UnimplementedBrokerServiceServer
}

func (oneBid) RunRound(context.Context, *brokerv1.RunRoundRequest) (*brokerv1.RunRoundResponse, error) {
	return &brokerv1.RunRoundResponse{Bids: []*marketv1.Bid{{Business: "ola"}}}, nil
}

func TestAChangeToASharedMessageIsReported(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change   func(*brokerv1.RunRoundResponse)
		reported bool
	}{
		"nothing":                    {func(*brokerv1.RunRoundResponse) {}, false},
		"the caller's own top level": {func(r *brokerv1.RunRoundResponse) { r.Session, r.Bids = "other", nil }, false},
		"a nested message":           {func(r *brokerv1.RunRoundResponse) { r.Bids[0].Business = "other" }, true},
		"an element of a list":       {func(r *brokerv1.RunRoundResponse) { r.Bids[0] = &marketv1.Bid{} }, true},
	} {
		channel := newLocal(newChain(Tokens{Cluster: "cluster"}))
		brokerv1.RegisterBrokerServiceServer(channel, oneBid{})
		var checks []func()
		var problems string
		channel.checker = &shareChecker{
			later:  func(check func()) { checks = append(checks, check) },
			report: func(problem string) { problems += problem },
		}
		round, err := brokerv1.NewBrokerServiceClient(channel).RunRound(t.Context(), &brokerv1.RunRoundRequest{Session: "ok"})
		testbed.Must(t, err)
		c.change(round)
		for _, check := range checks {
			check()
		}
		reported := strings.Contains(problems, "RunRoundResponse of /intenthub.broker.v1.BrokerService/RunRound")
		testbed.Same(t, "a report after changing "+name, reported, c.reported)
	}
}
