package rpc

import (
	"context"
	"crypto/subtle"
	"strings"

	"google.golang.org/grpc/metadata"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

const (
	authorizationKey = "authorization"
	bearer           = "Bearer "
)

// Tokens are the credentials that a server accepts. An empty one opens nothing.
type Tokens struct {
	Cluster string // opens every method
	Caller  string // opens the booking sequence and reflection
}

// admit checks a call's token. Only a peer may say which outside client it acts for.
func (t Tokens) admit(ctx context.Context, method string) (context.Context, error) {
	switch given := incoming(ctx, authorizationKey); {
	case carries(given, t.Cluster):
		for _, key := range outsideKeys {
			if value := incoming(ctx, string(key)); value != "" {
				ctx = context.WithValue(ctx, key, value)
			}
		}
		return ctx, nil
	case !carries(given, t.Caller):
		return nil, apierror.Unauthenticated
	case strings.HasPrefix(method, "/grpc.reflection.") || AccessOf(method).GetBookingSequence():
		return ctx, nil
	default:
		return nil, apierror.Forbidden
	}
}

func carries(authorization, token string) bool {
	return token != "" && len(authorization) > len(bearer) && strings.EqualFold(authorization[:len(bearer)], bearer) &&
		subtle.ConstantTimeCompare([]byte(authorization[len(bearer):]), []byte(token)) == 1
}

func incoming(ctx context.Context, key string) string {
	if values := metadata.ValueFromIncomingContext(ctx, key); len(values) > 0 {
		return values[0]
	}
	return ""
}

func isHealthCheck(method string) bool { return strings.HasPrefix(method, "/grpc.health.v1.Health/") }
