package site

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// pager is one page of a list. Number counts from one.
type pager struct {
	Number, Pages int
	// The page has the items from first up to, and without, end.
	first, end int
}

// readPager finds the page that a request's `page` names. An empty list has one page.
func readPager(r *http.Request, items, perPage int) (pager, error) {
	pages := max(1, (items+perPage-1)/perPage)
	number, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("page"), "1"))
	if err != nil || number < 1 || number > pages {
		return pager{}, apierror.NotFound.Withf("page: must be a number from 1 to %d.", pages)
	}
	return pager{Number: number, Pages: pages, first: (number - 1) * perPage, end: min(items, number*perPage)}, nil
}

// Previous is the number of the page before, or 0.
func (p pager) Previous() int { return p.Number - 1 }

// Next is the number of the page after, or 0.
func (p pager) Next() int {
	if p.Number == p.Pages {
		return 0
	}
	return p.Number + 1
}

// Steps lists the pages to link to: the first, the last, and this one with its neighbours. A 0 stands for a gap.
func (p pager) Steps() (steps []int) {
	last := 0
	for _, number := range slices.Compact([]int{1, max(1, p.Number-1), p.Number, min(p.Pages, p.Number+1), p.Pages}) {
		if number > last+1 {
			steps = append(steps, 0)
		}
		steps, last = append(steps, number), number
	}
	return steps
}
