package upload

import (
	"cmp"
	"strings"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// priceWording says what each row of a price list does.
type priceWording struct {
	*preview
	lex *lexicon.Lexicon
}

func (w priceWording) fill(merged *catalogfile.Merged) {
	lines := map[string][]line{}
	for _, row := range merged.Lines {
		fate, shown := w.line(row)
		lines[fate] = append(lines[fate], shown)
	}
	// A file of which nothing could be used is no reason to remove anything.
	if len(lines["added"])+len(lines["changed"])+len(lines["same"]) > 0 {
		for _, service := range merged.Missing {
			lines["missing"] = append(lines["missing"], line{Title: service.GetName(), Detail: service.GetCategory()})
			w.Missing = append(w.Missing, service.GetId())
		}
	}
	w.setParts(lines, "faulty", "added", "changed", "same", "heading", "missing")
	changes := len(lines["added"]) + len(lines["changed"])
	switch {
	case len(merged.Faults) > 0:
	case changes > 0:
		w.Save = w.word("save.prices", changes)
	case len(w.Missing) > 0:
		w.Save = w.word("save")
	}
}

func (w priceWording) line(row catalogfile.PriceLine) (fate string, shown line) {
	shown = line{Row: w.rowName(row.Row), Title: excerpt(row.Name)}
	for _, mistake := range row.Mistakes {
		shown.Mistakes = append(shown.Mistakes, w.describe(mistake))
	}
	switch {
	case len(row.Mistakes) > 0:
		return "faulty", shown
	case row.After == nil:
		return "heading", shown
	case row.Before == nil:
		shown.Detail = w.summary(row.After)
		return "added", shown
	}
	shown.Detail = w.changes(row.Before, row.After)
	if shown.Detail == "" {
		return "same", shown
	}
	return "changed", shown
}

// summary words all that a new service has.
func (w priceWording) summary(service *directoryv1.Service) string {
	texts := []string{w.value(service, "durationMin"), w.value(service, "price"), w.value(service, "trade")}
	basics := &directoryv1.Service{
		Id: service.GetId(), Name: service.GetName(), Trade: service.GetTrade(),
		DurationMin: service.DurationMin, Price: service.GetPrice(), PriceFrom: service.PriceFrom,
	}
	for _, field := range catalogfile.ChangedFields(basics, service) {
		texts = append(texts, w.word("field."+field)+": "+w.value(service, field))
	}
	return joined(texts...)
}

// changes is empty if the two say the same.
func (w priceWording) changes(before, after *directoryv1.Service) string {
	var texts []string
	for _, field := range catalogfile.ChangedFields(before, after) {
		if field == "priceFrom" && before.GetPrice() != after.GetPrice() {
			continue // the price shows it
		}
		was, is := cmp.Or(w.value(before, field), "–"), cmp.Or(w.value(after, field), "–")
		texts = append(texts, w.word("field."+field)+": "+was+" → "+is)
	}
	return joined(texts...)
}

// value words one field of a service. It is empty for one that is not set.
func (w priceWording) value(service *directoryv1.Service, field string) string {
	trade, _ := w.lex.Trade(service.GetTrade())
	switch field {
	case "price", "priceFrom":
		return w.price(service.GetPrice(), service.GetPriceFrom())
	case "floorPrice":
		return w.price(service.GetFloorPrice(), false)
	case "durationMin":
		return w.minutes(service.DurationMin)
	case "bufferMin":
		return w.minutes(service.BufferMin)
	case "trade":
		return trade.Name.In(w.exchange.Language)
	case "job":
		for _, job := range trade.Jobs {
			if job.ID == service.GetJob() {
				return job.Name.In(w.exchange.Language)
			}
		}
		return ""
	case "addOn":
		if service.GetAddOn() {
			return w.word("is-so")
		}
		return ""
	}
	return excerpt(strings.Join(catalogfile.Cells(service, field), " / "))
}

func (w priceWording) price(amount string, isStarting bool) string {
	if amount == "" {
		return ""
	}
	return locale.Of(w.exchange.Language).Price(amount, isStarting)
}

func (w priceWording) minutes(minutes *int32) string {
	if minutes == nil {
		return ""
	}
	return w.word("minutes", *minutes)
}
