package site

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"net/http"
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/gateway/profile"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// maxSitemapURLs is the sitemap protocol's limit for one file.
const maxSitemapURLs = 50_000

func (s *Site) serveSitemap(w http.ResponseWriter, r *http.Request) {
	current := s.config.Market.Current()
	sitemaps, _ := s.sitemaps.of(current.Versions().Layout, func() ([]*page.Document, error) {
		return s.splitSitemap(s.publicPaths(current)), nil
	})
	part, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("part"), "0"))
	if err != nil || part < 0 || part >= len(sitemaps) {
		s.Fail(w, r, apierror.NotFound)
		return
	}
	sitemaps[part].Serve(w, r, cacheLong)
}

func (s *Site) publicPaths(current *market.Market) []string {
	paths := []string{"/", profile.PrivacyPath, townsPath, tradesPath}
	for path := range s.articles {
		paths = append(paths, path)
	}
	for _, town := range current.Towns() {
		paths = append(paths, townPath(town.Name))
		for trade := range town.Trades {
			paths = append(paths, townTradePath(town.Name, trade), tradePath(trade))
		}
	}
	for entry := range current.Entries() {
		paths = append(paths, businessPath+entry.ID)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// splitSitemap makes one sitemap if the paths fit, and otherwise an index followed by its parts.
func (s *Site) splitSitemap(paths []string) []*page.Document {
	var parts []*page.Document
	var partPaths []string
	for chunk := range slices.Chunk(paths, maxSitemapURLs) {
		parts = append(parts, s.sitemap("urlset", "url", chunk))
		partPaths = append(partPaths, sitemapPath+"?part="+strconv.Itoa(len(parts)))
	}
	if len(parts) == 1 {
		return parts
	}
	return slices.Insert(parts, 0, s.sitemap("sitemapindex", "sitemap", partPaths))
}

func (s *Site) sitemap(root, item string, paths []string) *page.Document {
	var xml bytes.Buffer
	fmt.Fprintf(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<%s xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n", root)
	for _, path := range paths {
		fmt.Fprintf(&xml, "<%s><loc>%s</loc></%[1]s>\n", item, html.EscapeString(s.config.Base+path))
	}
	fmt.Fprintf(&xml, "</%s>\n", root)
	return page.NewDocument("application/xml; charset=utf-8", xml.Bytes())
}
