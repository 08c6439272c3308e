package demo

import (
	"testing"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestTheShowcaseIsASoundCatalogue(t *testing.T) {
	t.Parallel()
	lex, _ := open(t)
	businesses, err := showcase(lex)
	testbed.Must(t, err)
	testbed.Same(t, "businesses", len(businesses), 6)
	for _, business := range businesses {
		if _, faults := catalogfile.Accept(lex, business); len(faults) > 0 {
			t.Errorf("%s: %v", business.GetId(), faults)
		}
	}
}
