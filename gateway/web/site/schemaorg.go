package site

import (
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// thing is a schema.org node. html/template writes it as JSON that is safe inside a script element.
type thing = map[string]any

func localBusiness(business *market.Business, url, description string) thing {
	entry := business.Entry
	address := thing{"@type": "PostalAddress", "addressLocality": entry.GetTown()}
	if entry.GetAddress() != "" {
		address["streetAddress"] = entry.GetAddress()
	}
	offers := make([]thing, len(business.Services))
	for i, service := range business.Services {
		offers[i] = offerOf(service)
	}
	node := thing{
		"@context": "https://schema.org", "@type": "LocalBusiness",
		"name": entry.GetName(), "description": description, "url": url, "address": address, "makesOffer": offers,
	}
	if entry.GetHours() != nil {
		node["openingHoursSpecification"] = openingHours(business)
	}
	return node
}

func offerOf(service *market.Service) thing {
	offer := thing{"@type": "Offer", "itemOffered": thing{"@type": "Service", "name": service.Entry.GetName()}}
	if service.Entry.GetPrice() != "" {
		kind := "price"
		if service.Entry.GetPriceFrom() {
			kind = "minPrice"
		}
		offer["priceSpecification"] = thing{"@type": "PriceSpecification", kind: service.Price.String(), "priceCurrency": "PLN"}
	}
	return offer
}

func openingHours(business *market.Business) []thing {
	hours := []thing{}
	for day, spans := range market.Weekdays(business.Entry.GetHours()) {
		for _, span := range spans {
			opens, closes, _ := strings.Cut(strings.Replace(span, "24:00", "23:59", 1), "-")
			hours = append(hours, thing{"@type": "OpeningHoursSpecification", "dayOfWeek": time.Weekday(day).String(), "opens": opens, "closes": closes})
		}
	}
	return hours
}
