package session

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// A round's id is a random part, and a seal that only its session can make. So
// a session knows its own old bids without keeping them.
const randomLength = 8

func newRoundID(session string) string { return sealed(session, ids.New()[:randomLength]) }

func sealed(session, random string) string {
	seal := sha256.Sum256([]byte(session + " " + random))
	return random + hex.EncodeToString(seal[:3])
}

// findBid returns a bid or alternative of the round as a bid without
// alternatives. It takes the round apart to do so.
func findBid(session string, round *sessionv1.Round, id string) (*marketv1.Bid, error) {
	for _, bid := range round.GetBids() {
		alternatives := bid.GetAlternatives()
		bid.Alternatives = nil
		if bid.GetId() == id {
			return bid, nil
		}
		for _, other := range alternatives {
			if other.GetId() == id {
				bid.Id, bid.Slot, bid.Start, bid.End = id, other.GetSlot(), other.GetStart(), other.GetEnd()
				bid.Price, bid.ListPrice, bid.Staff, bid.StaffName = other.GetPrice(), other.GetListPrice(), other.GetStaff(), other.GetStaffName()
				bid.Items, bid.SeatsLeft = other.GetItems(), other.SeatsLeft
				return bid, nil
			}
		}
	}
	from, _, _ := strings.Cut(id, "-")
	if from != round.GetId() && len(from) > randomLength && from == sealed(session, from[:randomLength]) {
		return nil, apierror.StaleBid
	}
	return nil, apierror.UnknownBid
}
