package demo

import (
	_ "embed" // for the showcase
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

//go:embed showcase.yaml
var showcaseFile string

// showcase reads the businesses that show resources, gaps, classes, rotas and
// travel. It leaves out any with a trade that the lexicon lacks.
func showcase(lex *lexicon.Lexicon) ([]*directoryv1.Business, error) {
	file, err := catalogfile.Read("showcase.yaml", strings.NewReader(showcaseFile), "")
	if err != nil {
		return nil, err
	}
	if err := file.Explain(nil); err != nil {
		return nil, err
	}
	lacksTrade := func(service *directoryv1.Service) bool {
		_, known := lex.Trade(service.GetTrade())
		return !known
	}
	return slices.DeleteFunc(file.Businesses, func(business *directoryv1.Business) bool {
		return slices.ContainsFunc(business.GetServices(), lacksTrade)
	}), nil
}
