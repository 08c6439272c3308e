package replica

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// claimKinds is indexed by ledgerv1.ClaimKind.
var claimKinds = [...]schedule.Kind{
	ledgerv1.ClaimKind_CLAIM_KIND_UNSPECIFIED: schedule.ForVisit,
	ledgerv1.ClaimKind_CLAIM_KIND_BLOCK:       schedule.ForBlock,
	ledgerv1.ClaimKind_CLAIM_KIND_OUTSIDE:     schedule.ForOutside,
	ledgerv1.ClaimKind_CLAIM_KIND_RESOURCE:    schedule.OfResource,
	ledgerv1.ClaimKind_CLAIM_KIND_SEAT:        schedule.OfSeat,
	ledgerv1.ClaimKind_CLAIM_KIND_CLASS:       schedule.ForClass,
}

// NewDiary arranges the claims that a ledger has listed for a business.
func NewDiary(business *market.Business, listed []*ledgerv1.Claim) *schedule.Diary {
	claims := make([]schedule.Claim, len(listed))
	for i, claim := range listed {
		claims[i] = readClaim(claim)
	}
	return business.Schedule.NewDiary(claims)
}

// readClaim turns a ledger's claim into a schedule's. A kind that this release does not know counts as a visit.
func readClaim(claim *ledgerv1.Claim) schedule.Claim {
	kind := schedule.ForVisit
	if claim.GetKind() >= 0 && int(claim.GetKind()) < len(claimKinds) {
		kind = claimKinds[claim.GetKind()]
	}
	return schedule.Claim{Kind: kind, ID: claim.GetStaff(), Span: schedule.Span{Start: claim.GetStart(), End: claim.GetEnd()}}
}

// WriteClaim is a claim as a ledger lists it.
func WriteClaim(claim schedule.Claim) *ledgerv1.Claim {
	kind := ledgerv1.ClaimKind(slices.Index(claimKinds[:], claim.Kind)) //nolint:gosec // there are few
	return &ledgerv1.Claim{Kind: kind, Staff: claim.ID, Start: claim.Start, End: claim.End}
}
