package intent

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/replica"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// Server is the IntentService.
type Server struct {
	intentv1.UnimplementedIntentServiceServer
	dialogue *Dialogue
	replica  *replica.Replica
	sessions sessionv1.SessionServiceClient
}

// NewServer makes a server that keeps its conversations in the session service.
func NewServer(lex *lexicon.Lexicon, replica *replica.Replica, sessions sessionv1.SessionServiceClient) *Server {
	return &Server{dialogue: NewDialogue(lex), replica: replica, sessions: sessions}
}

// Understand reads a message into its session, or a new one. A refusal stores nothing.
func (s *Server) Understand(ctx context.Context, req *intentv1.UnderstandRequest) (*intentv1.UnderstandResponse, error) {
	session, before, err := s.open(ctx, req.GetSession())
	if err != nil {
		return nil, err
	}
	after, err := s.dialogue.Continue(before, Turn{Text: req.GetText(), Selection: req.GetSelection(), Set: req.GetSet(), Market: s.replica.Current(), Now: time.Now()})
	if err != nil {
		return nil, err
	}
	if _, err := s.sessions.Save(ctx, &sessionv1.SaveRequest{Session: session, Conversation: after}); err != nil {
		return nil, err
	}
	return &intentv1.UnderstandResponse{
		Session:  session,
		Language: after.GetLanguage(),
		Complete: len(after.GetMissing()) == 0,
		Missing:  after.GetMissing(),
		Question: after.GetQuestion(),
		Intent:   after.GetIntent(),
	}, nil
}

func (s *Server) open(ctx context.Context, session string) (string, *marketv1.Conversation, error) {
	if session == "" {
		return ids.New(), nil, nil
	}
	stored, err := s.sessions.Get(ctx, &sessionv1.GetRequest{Session: session})
	return session, stored.GetConversation(), err
}
