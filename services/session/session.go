// Package session keeps each conversation and the bids of its current round.
package session

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// Server is the session service.
type Server struct {
	sessionv1.UnimplementedSessionServiceServer

	store Store
}

// NewServer returns the service on a store.
func NewServer(store Store) *Server { return &Server{store: store} }

// Save implements the RPC.
func (s *Server) Save(ctx context.Context, req *sessionv1.SaveRequest) (*sessionv1.SaveResponse, error) {
	conversation, err := proto.Marshal(req.GetConversation())
	if err != nil {
		return nil, err
	}
	return &sessionv1.SaveResponse{}, s.store.Save(ctx, req.GetSession(), req.GetConversation().GetIntent().GetId(), conversation)
}

// Get implements the RPC.
func (s *Server) Get(ctx context.Context, req *sessionv1.GetRequest) (*sessionv1.GetResponse, error) {
	conversation, round, err := decode(s.store.Load(ctx, req.GetSession(), req.GetWithBids()))
	if err == nil && req.GetMustBeComplete() {
		err = checkComplete(conversation)
	}
	return &sessionv1.GetResponse{Conversation: conversation, Bids: round.GetBids()}, err
}

// BeginRound implements the RPC.
func (s *Server) BeginRound(ctx context.Context, req *sessionv1.BeginRoundRequest) (*sessionv1.BeginRoundResponse, error) {
	round := newRoundID(req.GetSession())
	stored, err := s.store.Begin(ctx, req.GetSession(), round)
	conversation, _, err := decode(stored, nil, err)
	if err != nil {
		return nil, err
	}
	if err := checkComplete(conversation); err != nil {
		return nil, err
	}
	return &sessionv1.BeginRoundResponse{Round: round, Intent: conversation.GetIntent(), Wording: conversation.GetWording(), ItemWording: conversation.GetItemWording()}, nil
}

// checkComplete fails with IncompleteIntent while the person has a question to answer.
func checkComplete(conversation *marketv1.Conversation) error {
	if missing := conversation.GetMissing(); len(missing) > 0 {
		return apierror.IncompleteIntent.Withf("The intent lacks: %s. Ask the person: %s", strings.Join(missing, ", "), conversation.GetQuestion())
	}
	if len(conversation.GetRivalWorks()) > 0 {
		return apierror.IncompleteIntent.Withf("Several services may be meant. Ask the person: %s", conversation.GetQuestion())
	}
	if len(conversation.GetRivalBusinesses()) > 0 {
		return apierror.IncompleteIntent.Withf("Several businesses may be meant. Ask the person: %s", conversation.GetQuestion())
	}
	return nil
}

// CommitRound implements the RPC.
func (s *Server) CommitRound(ctx context.Context, req *sessionv1.CommitRoundRequest) (*sessionv1.CommitRoundResponse, error) {
	bids, err := proto.Marshal(req.GetRound())
	if err != nil {
		return nil, err
	}
	return &sessionv1.CommitRoundResponse{}, s.store.Commit(ctx, req.GetSession(), req.GetRound().GetId(), bids)
}

// GetBid implements the RPC.
func (s *Server) GetBid(ctx context.Context, req *sessionv1.GetBidRequest) (*sessionv1.GetBidResponse, error) {
	conversation, round, err := decode(s.store.Load(ctx, req.GetSession(), true))
	if err != nil {
		return nil, err
	}
	bid, err := findBid(req.GetSession(), round, req.GetBid())
	return &sessionv1.GetBidResponse{Bid: bid, MadeAt: round.GetMadeAt(), Conversation: conversation, Ref: round.GetRefs()[req.GetBid()]}, err
}

// decode reads what the store answered.
func decode(storedConversation, storedRound []byte, err error) (*marketv1.Conversation, *sessionv1.Round, error) {
	if err != nil {
		return nil, nil, err
	}
	conversation, round := &marketv1.Conversation{}, &sessionv1.Round{}
	return conversation, round, errors.Join(proto.Unmarshal(storedConversation, conversation), proto.Unmarshal(storedRound, round))
}
