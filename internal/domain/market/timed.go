package market

import "github.com/intenthub/intenthub/internal/domain/schedule"

// Timed is a bid or one of its items.
type Timed interface {
	GetStart() string
	GetEnd() string
}

// TimeOf is [SpanOf] for a bid or an item that the hub has written or checked, so its times always parse.
// It leaves out the buffer.
func TimeOf(of Timed) schedule.Span {
	span, _ := SpanOf(of.GetStart(), of.GetEnd())
	return span
}
