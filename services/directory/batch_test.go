package directory

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// laterField is an encoded field that this release does not know.
func laterField() []byte {
	return protowire.AppendVarint(protowire.AppendTag(nil, 9999, protowire.VarintType), 1)
}

func TestAFloodOfFaultsStillFitsTheAnswer(t *testing.T) {
	t.Parallel()
	source := strings.ReplaceAll(written(t, catalogfile.JSON, salons("s", 120, 100)...), "hairdresser", "wizard")
	_, err := start(t, testbed.SQLite(t)).importText(t.Context(), source)
	wantError(t, err, `businesses[0] (s00000).services[0].trade: "wizard"`, "the list of faults is full")
}

func TestABatchRefusesWhatItCannotCheckOrHold(t *testing.T) {
	t.Parallel()
	lex, err := builtInLexicon()
	testbed.Must(t, err)
	newer, bulky := salon("newer"), salon("bulky")
	newer.Services[0].ProtoReflect().SetUnknown(laterField())
	for i := range 200 {
		bulky.Staff = append(bulky.Staff, &directoryv1.Staff{Id: strings.Repeat("a", 1+i%50) + "bcde"[i/50:], Name: "A", Services: slices.Repeat([]string{"cut"}, 300)})
	}
	incoming := newBatch(lex)
	testbed.Must(t, incoming.add(&directoryv1.ImportRequest{Businesses: []*directoryv1.Business{newer, bulky}}))
	wantEqual(t, []*directoryv1.Fault{
		{Business: 0, Problem: "has a field that only a later release of the hub can check"},
		{Business: 1, Problem: "takes 301 KiB, and the most is 256"},
	}, incoming.faults)

	err = incoming.add(&directoryv1.ImportRequest{Businesses: make([]*directoryv1.Business, catalogfile.MaxBusinesses)})
	if !errors.Is(err, apierror.TooLarge) {
		t.Errorf("got %v, want too-large", err)
	}
}
