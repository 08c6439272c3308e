package mail

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/ids"
)

// waitLimit is how long someone at a page is kept waiting for the mail server.
const waitLimit = 8 * time.Second

// SendNow makes one attempt, past any outbox. It is for a letter that someone is waiting for, and can ask for again.
func (s *Sender) SendNow(ctx context.Context, letter *Letter) error {
	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	return s.send(ctx, "msg_"+ids.New(), letter)
}
