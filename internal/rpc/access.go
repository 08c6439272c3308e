package rpc

import (
	"context"
	"crypto/subtle"
	"strings"

	"google.golang.org/grpc/metadata"

	"github.com/intenthub/intenthub/internal/refusal"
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
		return nil, refusal.Unauthenticated
	case strings.HasPrefix(method, "/grpc.reflection.") || AccessOf(method).GetBookingSequence():
		return ctx, nil
	default:
		return nil, refusal.Forbidden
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

// outsideKey is the key of one fact about the outside call, in a context and in metadata.
type outsideKey string

const (
	clientKey  outsideKey = "intenthub-client"
	crawlerKey outsideKey = "intenthub-crawler"
)

// outsideKeys are the facts that follow a call from service to service.
var outsideKeys = [...]outsideKey{clientKey, crawlerKey}

func (k outsideKey) of(ctx context.Context) string {
	value, _ := ctx.Value(k).(string)
	return value
}

// WithClient names the outside client whose budgets a call spends from.
func WithClient(ctx context.Context, client string) context.Context {
	return context.WithValue(ctx, clientKey, client)
}

// Client is the outside client of a call. It is empty for an internal caller,
// which has no budgets.
func Client(ctx context.Context) string { return clientKey.of(ctx) }

// WithCrawler names the family of the outside client's User-Agent.
func WithCrawler(ctx context.Context, family string) context.Context {
	return context.WithValue(ctx, crawlerKey, family)
}

// Crawler is that family, or empty.
func Crawler(ctx context.Context) string { return crawlerKey.of(ctx) }
