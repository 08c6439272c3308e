package absence

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxTogether is the most visits that one form resolves, which is also the most that the ledger lists.
const maxTogether = 150

// What became of a visit. Each is a parameter of the next page's address, with the visits' ids as its values.
const (
	failed     = "failed"
	limited    = "limited"
	remedyGone = "remedy-gone"
	changed    = "changed"
	moved      = "moved"
	cancelled  = "cancelled"
	kept       = "kept"
)

// visitValue names a visit in a form, as it is now: "SEQUENCE ID".
func visitValue(entry *ledgerv1.Entry) string {
	return fmt.Sprint(entry.GetSequence(), " ", entry.GetHold().GetId())
}

// remedyValue names a remedy in a form: "START STAFF…".
func remedyValue(remedy *ledgerv1.Remedy) string {
	return fmt.Sprint(remedy.GetStart(), " ", strings.Join(remedy.GetStaff(), " "))
}

// resolve carries the form's choice out for each of its visits, and leads back to the list, which reports on each.
func (c *request) resolve(next url.Values) error {
	visits := c.R.PostForm["visit"]
	if len(visits) == 0 || len(visits) > maxTogether {
		return apierror.InvalidInput
	}
	calls, err := c.callsOwed()
	if err != nil {
		return err
	}
	next[toRing] = calls
	for _, visit := range visits {
		req, success, err := c.readChoice(visit)
		if err != nil {
			return err
		}
		answer, err := c.ledger.Stranded.ResolveStranded(c.R.Context(), req)
		if err != nil && len(visits) == 1 {
			return err
		}
		next.Add(outcomeOf(answer.GetResolution(), err, success), req.GetEntry())
	}
	return c.Redirect(strandedPath + "?" + next.Encode())
}

// readChoice also returns the outcome to report if the choice is carried out.
func (c *request) readChoice(visit string) (req *ledgerv1.ResolveStrandedRequest, success string, err error) {
	number, id, _ := strings.Cut(strings.ToValidUTF8(visit, "?"), " ")
	sequence, err := strconv.ParseInt(number, 10, 32)
	if err != nil {
		return nil, "", apierror.InvalidInput
	}
	req = &ledgerv1.ResolveStrandedRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: id, Sequence: int32(sequence)}
	switch c.Param("action") {
	case "keep":
		req.Choice = &ledgerv1.ResolveStrandedRequest_Keep{Keep: true}
		return req, kept, nil
	case "cancel":
		req.Choice = &ledgerv1.ResolveStrandedRequest_CancelReason{CancelReason: c.Param("reason")}
		return req, cancelled, nil
	}
	number, staff, _ := strings.Cut(c.Param("remedy"), " ")
	start, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return nil, "", apierror.InvalidInput
	}
	req.Choice = &ledgerv1.ResolveStrandedRequest_Remedy{Remedy: &ledgerv1.Remedy{Start: start, Staff: strings.Fields(staff)}}
	return req, moved, nil
}

func outcomeOf(resolution ledgerv1.Resolution, err error, success string) string {
	switch {
	case err != nil && errors.Is(apierror.From(err), apierror.RateLimited):
		return limited
	case resolution == ledgerv1.Resolution_RESOLUTION_DONE:
		return success
	case resolution == ledgerv1.Resolution_RESOLUTION_REMEDY_GONE:
		return remedyGone
	case resolution == ledgerv1.Resolution_RESOLUTION_VISIT_CHANGED:
		return changed
	default:
		return failed
	}
}
