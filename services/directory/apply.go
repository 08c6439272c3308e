package directory

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/catalogfile"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// rowsPerStatement spares a large import most of its round trips.
const rowsPerStatement = 32

// errFaulty undoes an import whose faults showed only against stored edits.
var errFaulty = errors.New("the import has faults")

// outcome gathers the answer to an import.
type outcome struct {
	directoryv1.ImportResponse
	changeBytes int
}

// apply stores a batch, unless it has faults or is only to be checked or shown.
func (b *batch) apply(ctx context.Context, into store) (*directoryv1.ImportResponse, error) {
	if len(b.doubted)+len(b.mistyped) == 0 && (b.checkOnly && !b.dryRun || len(b.faults) > 0) {
		return &directoryv1.ImportResponse{Faults: b.faults}, nil
	}
	result := new(outcome)
	err := into.edit(ctx, func(e *edit) error {
		for ids := range slices.Chunk(b.ids, rowsPerStatement) {
			if err := b.applySome(ctx, e, ids, result); err != nil {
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
	return &result.ImportResponse, err
}

func (b *batch) applySome(ctx context.Context, e *edit, ids []string, result *outcome) error {
	stored, err := e.load(ctx, ids)
	if err != nil {
		return err
	}
	var changed []record
	for _, id := range ids {
		old := stored[id]
		if err := b.queryTown(old, id); err != nil {
			return err
		}
		next, effect, err := b.recordAfter(old, id)
		if err != nil {
			return err
		}
		differs := !bytes.Equal(next.entry, old.entry)
		if differs {
			next.revision = e.nextRevision()
		}
		if differs && b.dryRun {
			result.list(&result.Changes, id, effect.changed)
		}
		if len(effect.kept) > 0 {
			result.Edited++
			result.list(&result.KeptEdits, id, effect.kept)
		}
		if differs || !bytes.Equal(next.imported, old.imported) {
			changed = append(changed, next)
		}
		result.count(old.entry != nil, differs)
	}
	if !b.stores() {
		return nil
	}
	return e.save(ctx, changed)
}

func (o *outcome) count(existed, differs bool) {
	switch {
	case !existed:
		o.Added++
	case differs:
		o.Updated++
	default:
		o.Unchanged++
	}
}

// list adds a business to one of the answer's lists, while there is room.
func (o *outcome) list(into *[]*directoryv1.ImportChange, id string, fields []string) {
	const framing = 4 // of an item in a list
	change := &directoryv1.ImportChange{Id: id, Fields: fields}
	o.changeBytes += proto.Size(change) + framing
	if o.changeBytes <= maxListBytes {
		*into = append(*into, change)
	}
}

// effect names the fields of a stored business that an import changes, and
// those in which an edit made in the hub wins over the file.
type effect struct {
	changed, kept []string
}

// recordAfter applies the batch to a record. The entry is the stored bytes
// themselves if the business stays the same.
func (b *batch) recordAfter(old record, id string) (next record, did effect, err error) {
	next = record{id: id, revision: old.revision, entry: old.entry, imported: b.encoded[id]}
	switch {
	case old.entry == nil:
		next.entry = next.imported
		return next, did, b.checkNew(id)
	case bytes.Equal(old.imported, next.imported) && bytes.Equal(old.entry, next.imported):
		return next, did, nil
	}
	current, currentErr := decode(old.entry)
	before, beforeErr := decode(old.imported)
	after, afterErr := decode(next.imported)
	if err := errors.Join(currentErr, beforeErr, afterErr); err != nil {
		return next, did, err
	}
	if b.omitted.isNamesake(b.lex, after, before, current) {
		b.report(b.positions[id], &directoryv1.Fault{Field: "town", Problem: fmt.Sprintf(
			"the hub has %s in %s: add a column of business ids, to say whether this is the same business", id, current.GetTown())})
	}
	b.omitted.adoptIDs(after, current, before)
	if b.overwrite || isNeverImported(before) {
		before = current // so that every difference from what is stored counts as the file's change
	}
	wanted := proto.CloneOf(after) // the business as it would be if the file won everywhere
	b.omitted.keep(wanted, current)
	b.omitted.keep(after, before)
	if next.imported, err = encodeStably(after); err != nil {
		return next, did, err
	}
	merged := merge(current, before, after)
	b.omitted.keep(merged, current)
	did.kept = differences("", wanted.ProtoReflect(), merged.ProtoReflect())
	if !proto.Equal(merged, current) && (len(b.omitted) > 0 || !proto.Equal(merged, after)) {
		merged = b.checkMerged(merged, after)
	}
	did.changed = differences("", current.ProtoReflect(), merged.ProtoReflect())
	if len(did.changed) > 0 {
		next.entry, err = encodeStably(merged)
	}
	return next, did, err
}

// isNeverImported recognises the last import of a business that joined by the
// form: it has an id and nothing else.
func isNeverImported(last *directoryv1.Business) bool {
	return proto.Equal(last, &directoryv1.Business{Id: last.GetId()})
}

// checkNew reports the faults that no stored business has turned up to mend.
func (b *batch) checkNew(id string) error {
	if !b.doubted[id] {
		return nil
	}
	business, err := decode(b.encoded[id])
	_, faults := catalogfile.Accept(b.lex, business)
	b.report(b.positions[id], faults...)
	return err
}

// checkMerged finds where the file and what is stored do not go together, and
// returns the business tidied. A path that is not the file's goes into the text.
func (b *batch) checkMerged(merged, given *directoryv1.Business) *directoryv1.Business {
	tidied, faults := catalogfile.Accept(b.lex, merged)
	samePaths := linesUp(merged.GetServices(), given.GetServices()) &&
		linesUp(merged.GetStaff(), given.GetStaff()) &&
		linesUp(merged.GetResources(), given.GetResources())
	for _, fault := range faults {
		if !b.doubted[merged.GetId()] || !samePaths {
			problem := strings.TrimPrefix(fault.GetField()+": "+fault.GetProblem(), ": ")
			fault = &directoryv1.Fault{Problem: "together with the edits made in the hub: " + problem}
		}
		b.report(b.positions[merged.GetId()], fault)
	}
	return tidied
}

// linesUp reports whether the given items are where they were, in a merged list.
func linesUp[T catalogfile.Item](merged, given []T) bool {
	return len(merged) >= len(given) && slices.EqualFunc(merged[:len(given)], given, func(a, b T) bool { return a.GetId() == b.GetId() })
}
