package site

import (
	"net/url"
	"unicode"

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

// businessCrumbs leads to a business: all towns, its town, and its first service's trade there.
func (s *Site) businessCrumbs(business *market.Business, language string) []crumb {
	crumbs := []crumb{s.townsCrumb(language), {business.Town, townPath(business.Town)}}
	if len(business.Services) == 0 {
		return crumbs
	}
	trade := business.Services[0].Trade
	return append(crumbs, crumb{s.tradeTitle(trade, language), townTradePath(business.Town, trade)})
}

func (s *Site) townsCrumb(language string) crumb {
	return crumb{s.word(language, "browse.towns"), townsPath}
}

// tradeTitle is a trade's name as it begins a line.
func (s *Site) tradeTitle(trade, language string) string {
	name := []rune(s.phrases[language].trade(trade))
	if len(name) > 0 {
		name[0] = unicode.ToUpper(name[0])
	}
	return string(name)
}

// word is for keys that are written in the code, whose absence any test shows. It gives the key for a missing word.
func (s *Site) word(language, key string, args ...any) string {
	word, err := s.set.Word(language, key, args...)
	if err != nil {
		return key
	}
	return word
}
