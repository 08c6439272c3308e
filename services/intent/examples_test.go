package intent_test

import (
	"path/filepath"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/finding"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/replica"
	"github.com/intenthub/intenthub/services/intent"
)

// The panel shows an owner a request for each service. Here each one goes through the whole dialogue.
func TestTheExampleThatAnOwnerIsShownFindsTheService(t *testing.T) {
	t.Parallel()
	lex := loadLexicon(t)
	dialogue, reader, finder := intent.NewDialogue(lex), pricelist.NewReader(lex), finding.New(lex)
	paths, _ := filepath.Glob("testdata/pricelists/*.txt")
	var lines, examples int
	tryExamples := func(town *market.Market, business *market.Business, service *market.Service) {
		for language, tomorrow := range map[string]string{"pl": "jutro", "en": "tomorrow"} {
			example := finder.Example(business, service, language)
			if example.Request == "" || example.Rival != nil {
				continue
			}
			examples++
			said := turn(t, example.Request+", Radom, "+tomorrow, tuesday)
			said.Market = town
			if line, similar := lineFor(t, dialogue, reader, said); line != service.ID || similar {
				t.Errorf("%q gets line %q (similar: %t), not %q", example.Request, line, similar, service.Name)
			}
		}
	}
	for _, path := range paths {
		for _, list := range readLabelledLists(t, lex, path) {
			business, err := replica.NewBusiness(list.entry)
			if err != nil {
				t.Fatal(err)
			}
			town := market.New(business)
			for _, service := range business.Services {
				lines++
				if likelier := finder.Read(service).Likelier.ID; likelier != "" {
					t.Errorf("%s: %q is taken for %s", service.Trade, service.Name, likelier)
				}
				tryExamples(town, business, service)
			}
		}
	}
	if examples*10 < 2*lines*9 {
		t.Errorf("%d lines have %d examples of their own in two languages, want nine in ten", lines, examples)
	}
}
