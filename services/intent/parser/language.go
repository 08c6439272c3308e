package parser

import (
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// language lets each word that only one language has vote. Names have no vote.
func language(s *grammar.Sentence, hits []lexicon.Hit) string {
	lead := 0
	for i, token := range s.Tokens {
		if token.Kind != words.Word {
			continue
		}
		switch languagesOf(s, i, hits) {
		case grammar.Polish:
			lead++
		case grammar.English:
			lead--
		}
	}
	switch {
	case lead > 0:
		return "pl"
	case lead < 0:
		return "en"
	}
	return ""
}

func languagesOf(s *grammar.Sentence, i int, hits []lexicon.Hit) grammar.Languages {
	languages := s.Language(i)
	if languages != 0 {
		return languages
	}
	for h := range hits {
		if hit := &hits[h]; hit.Language == "pl" && hit.Start() == i {
			languages |= grammar.Polish
		} else if hit.Language == "en" && hit.Start() == i {
			languages |= grammar.English
		}
	}
	if token := s.Tokens[i]; languages == 0 && token.Accented && !token.Capital && !s.Named(i) && !s.Claimed(i) {
		return grammar.Polish
	}
	return languages
}
