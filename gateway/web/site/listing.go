package site

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// listing is a page of towns, trades or businesses. Its texts are plain.
type listing struct {
	Base, Path, Language string
	Title, Lead          string
	// Crumbs lead to the page, and end with it.
	Crumbs []crumb
	// Filters narrow a town's businesses to a trade.
	Filters []shortcut
	// A page has either Index, which is towns or trades, or Businesses.
	Index      []shortcut
	Businesses []businessCard
	// Elsewhere leads on to a wider listing.
	Elsewhere crumb
	pager
}

// shortcut is a link to a listing.
type shortcut struct {
	Name, Path string
	Businesses int
}

// Address is one of the listing's pages, in the reader's language.
func (l *listing) Address(number int) string {
	return l.address(number, url.Values{"lang": {l.Language}})
}

// Canonical is this page's address for search engines, in a language. The default language goes unnamed, as in the sitemap.
func (l *listing) Canonical(language string) string {
	query := url.Values{}
	if language != page.Languages()[0] {
		query.Set("lang", language)
	}
	return l.Base + l.address(l.Number, query)
}

func (l *listing) address(number int, query url.Values) string {
	if number > 1 {
		query.Set("page", strconv.Itoa(number))
	}
	if len(query) == 0 {
		return l.Path
	}
	return l.Path + "?" + query.Encode()
}

// Schema is the crumbs as JSON-LD.
func (l *listing) Schema() any {
	var items []map[string]any
	for i, step := range l.Crumbs {
		items = append(items, map[string]any{"@type": "ListItem", "position": i + 1, "name": step.Name, "item": l.Base + step.Path})
	}
	return map[string]any{"@context": "https://schema.org", "@type": "BreadcrumbList", "itemListElement": items}
}

// lister comes up with the listing that a request names, or a refusal.
type lister func(r *http.Request, language string) (*listing, error)

func (s *Site) mountListings(mux *http.ServeMux) {
	for pattern, list := range map[string]lister{
		townsPath:                     s.listTowns,
		townsPath + "/{town}":         s.listBusinesses,
		townsPath + "/{town}/{trade}": s.listBusinesses,
		tradesPath:                    s.listTrades,
		tradesPath + "/{trade}":       s.listTownsOfTrade,
	} {
		serve := s.public(s.serveListing(list))
		mux.Handle(pattern, serve)
		mux.Handle(pattern+"/{$}", serve)
	}
}

// serveListing sends any other spelling of a listing's address on to the true one.
func (s *Site) serveListing(list lister) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Vary", "Accept, Accept-Language")
		language := page.Language(r)
		found, err := list(r, language)
		if err != nil {
			s.Fail(w, r, apierror.Settle(r.Context(), r.Pattern, err))
			return
		}
		if r.URL.EscapedPath() != found.Path {
			query := url.URL{RawQuery: r.URL.RawQuery}
			http.Redirect(w, r, found.Path+query.String(), http.StatusMovedPermanently)
			return
		}
		found.Base, found.Language = s.config.Base, language
		document, err := s.renderListing(found, wantsMarkdown(r))
		if err != nil {
			s.Fail(w, r, apierror.Settle(r.Context(), r.Pattern, err))
			return
		}
		document.Serve(w, r, cacheCheck)
	}
}

// renderListing makes only the form that is wanted, since free times change too often for a page to be kept.
func (s *Site) renderListing(found *listing, asMarkdown bool) (*page.Document, error) {
	if asMarkdown {
		markdown, err := s.write("listing.md", found.Language, found)
		return page.NewDocument(page.Markdown, markdown), err
	}
	view := page.View{Language: found.Language, Data: found}
	if found.Number > 1 {
		view.Query = url.Values{"page": {strconv.Itoa(found.Number)}}
	}
	html, err := s.set.Render("listing", view)
	return page.NewDocument(page.HTML, html), err
}
