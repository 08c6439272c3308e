package site

import (
	"net/url"

	"github.com/intenthub/intenthub/internal/domain/market"
)

const (
	townsPath  = "/miasta"
	tradesPath = "/branze"
)

func townPath(town string) string { return townsPath + "/" + market.TownSlug(town) }

func townTradePath(town, trade string) string { return townPath(town) + "/" + url.PathEscape(trade) }

func tradePath(trade string) string { return tradesPath + "/" + url.PathEscape(trade) }

// crumb is a page on the way to another. Its name is plain text, and its path has no query.
type crumb struct{ Name, Path string }

// businessCrumbs leads to a business: all towns, its town, and its main trade there.
func (s *Site) businessCrumbs(business *market.Business, language string) []crumb {
	crumbs := []crumb{s.townsCrumb(language), {business.Town, townPath(business.Town)}}
	if trade := business.MainTrade(); trade != "" {
		crumbs = append(crumbs, crumb{s.phrases[language].trade(trade), townTradePath(business.Town, trade)})
	}
	return crumbs
}

func (s *Site) homeCrumb(language string) crumb {
	return crumb{s.word(language, "browse.start"), "/"}
}

func (s *Site) tradesCrumb(language string) crumb {
	return crumb{s.word(language, "browse.trades"), tradesPath}
}

func (s *Site) townsCrumb(language string) crumb {
	return crumb{s.word(language, "browse.towns"), townsPath}
}

// word is for keys that are written in the code, whose absence any test shows. It gives the key for a missing word.
func (s *Site) word(language, key string, args ...any) string {
	word, err := s.set.Word(language, key, args...)
	if err != nil {
		return key
	}
	return word
}
