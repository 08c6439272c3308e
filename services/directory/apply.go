package directory

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/catalog"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// rowsPerStatement spares a large import most of its round trips.
const rowsPerStatement = 32

// errFaulty undoes an import whose faults showed only against stored edits.
var errFaulty = errors.New("the import has faults")

// apply stores a batch, unless it has faults or is only to be checked.
func (b *batch) apply(ctx context.Context, into store) (*directoryv1.ImportResponse, error) {
	if b.checkOnly || len(b.faults) > 0 {
		return &directoryv1.ImportResponse{Faults: b.faults}, nil
	}
	counts := new(directoryv1.ImportResponse)
	err := into.edit(ctx, func(e *edit) error {
		for ids := range slices.Chunk(b.ids, rowsPerStatement) {
			if err := b.applySome(ctx, e, ids, counts); err != nil {
				return err
			}
		}
		if len(b.faults) > 0 {
			return errFaulty
		}
		return nil
	})
	if errors.Is(err, errFaulty) {
		return &directoryv1.ImportResponse{Faults: b.faults}, nil
	}
	return counts, err
}

func (b *batch) applySome(ctx context.Context, e *edit, ids []string, counts *directoryv1.ImportResponse) error {
	stored, err := e.load(ctx, ids)
	if err != nil {
		return err
	}
	var changed []record
	for _, id := range ids {
		old, exists := stored[id]
		entry, err := b.entryAfter(old, id)
		if err != nil {
			return err
		}
		next := record{id, old.revision, entry, b.encoded[id]}
		switch {
		case !exists:
			next.revision = e.nextRevision()
			counts.Added++
		case !bytes.Equal(next.entry, old.entry):
			next.revision = e.nextRevision()
			counts.Updated++
		default:
			counts.Unchanged++
		}
		if !bytes.Equal(next.imported, old.imported) {
			changed = append(changed, next)
		}
	}
	return e.save(ctx, changed)
}

// entryAfter is what a business is once the batch is applied to its record.
// It is the stored bytes themselves if the business stays the same.
func (b *batch) entryAfter(old record, id string) ([]byte, error) {
	switch {
	case old.entry == nil:
		return b.encoded[id], nil
	case bytes.Equal(old.imported, b.encoded[id]):
		return old.entry, nil
	}
	current, currentErr := decode(old.entry)
	before, beforeErr := decode(old.imported)
	after, afterErr := decode(b.encoded[id])
	if err := errors.Join(currentErr, beforeErr, afterErr); err != nil {
		return nil, err
	}
	merged := merge(current, before, after)
	if proto.Equal(merged, current) {
		return old.entry, nil
	}
	if !proto.Equal(merged, after) {
		b.checkMerged(merged)
	}
	return proto.Marshal(merged)
}

// checkMerged finds where a sound file and sound edits do not go together.
// Its paths are not the file's, so they go into the text.
func (b *batch) checkMerged(merged *directoryv1.Business) {
	_, faults := catalog.Accept(b.lex, merged)
	for _, fault := range faults {
		problem := strings.TrimPrefix(fault.GetField()+": "+fault.GetProblem(), ": ")
		b.report(b.positions[merged.GetId()], &directoryv1.Fault{Problem: "together with the edits made in the hub: " + problem})
	}
}
