package entries

import (
	"context"

	"google.golang.org/protobuf/proto"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const (
	pageSize = 5000
	maxPages = 5
	// Max is the most entries that List answers, since a board or a feed is made in memory.
	Max = maxPages * pageSize
)

// List joins the pages of an agenda. The result has a Next only if it stops at Max.
func List(ctx context.Context, agenda ledgerv1.AgendaServiceClient, first *ledgerv1.ListEntriesRequest) (*ledgerv1.ListEntriesResponse, error) {
	joined := &ledgerv1.ListEntriesResponse{}
	seen := map[string]bool{} // an entry that is moved meanwhile may be on two pages
	for range maxPages {
		request := proto.CloneOf(first)
		request.PageSize, request.After = pageSize, joined.GetNext()
		page, err := agenda.ListEntries(ctx, request)
		if err != nil {
			return nil, err
		}
		for _, entry := range page.GetEntries() {
			if id := entry.GetHold().GetId(); !seen[id] {
				seen[id] = true
				joined.Entries = append(joined.Entries, entry)
			}
		}
		joined.Outside, joined.Calendars, joined.Next = page.GetOutside(), page.GetCalendars(), page.GetNext()
		joined.StrangersRefused = page.GetStrangersRefused()
		if joined.GetNext() == nil {
			break
		}
	}
	return joined, nil
}
