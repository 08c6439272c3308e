package directory

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// merge returns current with what changed from one import to the next. Where
// both the file and an edit changed a field, the file wins.
func merge(current, before, after *directoryv1.Business) *directoryv1.Business {
	merged := proto.CloneOf(current)
	mergeMessage(merged.ProtoReflect(), before.ProtoReflect(), after.ProtoReflect())
	return merged
}

func mergeMessage(into, before, after protoreflect.Message) {
	fields := into.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		switch {
		case isSame(field, before, after):
		case field.IsMap():
			mergeMap(into.Mutable(field).Map(), before.Get(field).Map(), after.Get(field).Map())
		case field.IsList() && idField(field) != nil:
			merged := into.NewField(field)
			mergeList(merged.List(), idField(field), into.Get(field).List(), before.Get(field).List(), after.Get(field).List())
			into.Set(field, merged)
		case !after.Has(field):
			into.Clear(field)
		case hasParts(field) && into.Has(field):
			mergeMessage(into.Mutable(field).Message(), before.Get(field).Message(), after.Get(field).Message())
		default:
			into.Set(field, after.Get(field))
		}
	}
}

// hasParts reports whether a field is a message whose own fields change one by
// one. A location is one value: half of each of two points is a third place.
func hasParts(field protoreflect.FieldDescriptor) bool {
	return field.Message() != nil && !field.IsList() && !field.IsMap() && field.Message().Name() != "Location"
}

// mergeMap merges a map of messages key by key, as mergeList does items.
func mergeMap(into, before, after protoreflect.Map) {
	for key := range before.Range {
		if !after.Has(key) {
			into.Clear(key)
		}
	}
	for key, item := range after.Range {
		switch old := before.Get(key); {
		case old.Equal(item):
		case old.IsValid() && into.Has(key):
			mergeMessage(into.Mutable(key).Message(), old.Message(), item.Message())
		default:
			into.Set(key, item)
		}
	}
}

func isSame(field protoreflect.FieldDescriptor, a, b protoreflect.Message) bool {
	return a.Has(field) == b.Has(field) && a.Get(field).Equal(b.Get(field))
}

// idField is what tells a list's items apart, or nil if the list is one value.
func idField(list protoreflect.FieldDescriptor) protoreflect.FieldDescriptor {
	if list.Message() == nil {
		return nil
	}
	return list.Message().Fields().ByName("id")
}

// mergeList puts the file's items in the file's order, and then those that
// only an edit added.
func mergeList(into protoreflect.List, id protoreflect.FieldDescriptor, current, before, after protoreflect.List) {
	remaining, imported := byID(current, id), byID(before, id)
	for i := range after.Len() {
		item := after.Get(i)
		key := item.Message().Get(id).String()
		old, wasImported := imported[key]
		if !wasImported {
			old = into.NewElement()
		}
		if kept, exists := remaining[key]; exists {
			mergeMessage(kept.Message(), old.Message(), item.Message())
			into.Append(kept)
			delete(remaining, key)
		} else if !old.Equal(item) { // else an edit removed it, and the file has nothing new to say
			into.Append(item)
		}
	}
	for i := range current.Len() {
		key := current.Get(i).Message().Get(id).String()
		if item, unplaced := remaining[key]; unplaced && !imported[key].IsValid() {
			into.Append(item)
		}
	}
}

func byID(list protoreflect.List, id protoreflect.FieldDescriptor) map[string]protoreflect.Value {
	items := make(map[string]protoreflect.Value, list.Len())
	for i := range list.Len() {
		items[list.Get(i).Message().Get(id).String()] = list.Get(i)
	}
	return items
}
