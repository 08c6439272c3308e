package upload

import (
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/catalogfile"
)

func samplePrices(e *owner.Exchange) error {
	p := newPreview(e, "prices")
	return p.download(tableOf(p.word("sample.prices")))
}

// sampleVisits has a fictional customer come for the business's first service, on each of two days next week.
func sampleVisits(e *owner.Exchange) error {
	p := newPreview(e, "visits")
	table := tableOf(p.word("sample.visits"))
	day := time.Now().In(e.Zone()).AddDate(0, 0, 7)
	for i, row := range table[1:] {
		row[0], row[2] = day.AddDate(0, 0, i).Format("02.01.2006"), e.Listing.Services[0].Name
	}
	return p.download(table)
}

func tableOf(text string) (table [][]string) {
	for row := range strings.SplitSeq(text, "\n") {
		table = append(table, strings.Split(row, ";"))
	}
	return table
}

// download answers with a table whose first row has its headings.
func (p *preview) download(table [][]string) error {
	header := p.exchange.W.Header()
	header.Set("Content-Type", "text/csv; charset=utf-8")
	header.Set("Content-Disposition", `attachment; filename="`+p.word("sample."+p.Kind+".name")+`"`)
	header.Set("X-Content-Type-Options", "nosniff")
	_ = catalogfile.WriteTable(p.exchange.W, table[0], table[1:]) // fails only if the client has left
	return nil
}
