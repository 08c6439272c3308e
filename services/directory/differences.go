package directory

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/internal/catalogfile"
)

// differences names the fields in which two messages differ, and never their
// values, some of which are secrets.
func differences(prefix string, old, next protoreflect.Message) (paths []string) {
	fields := old.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		switch path := prefix + field.JSONName(); {
		case isSame(field, old, next):
		case field.IsMap():
			paths = append(paths, mapDifferences(path, old.Get(field).Map(), next.Get(field).Map())...)
		case field.IsList() && idField(field) != nil:
			paths = append(paths, listDifferences(path, idField(field), old.Get(field).List(), next.Get(field).List())...)
		case !next.Has(field):
			paths = append(paths, path+" (removed)")
		case hasParts(field) && old.Has(field):
			paths = append(paths, differences(path+".", old.Get(field).Message(), next.Get(field).Message())...)
		default:
			paths = append(paths, path)
		}
	}
	return paths
}

// mapDifferences names the keys under which two maps differ.
func mapDifferences(path string, old, next protoreflect.Map) (paths []string) {
	for _, key := range catalogfile.SortedKeys(next) {
		if !old.Has(key) {
			paths = append(paths, path+"["+key.String()+"] (added)")
		} else if !old.Get(key).Equal(next.Get(key)) {
			paths = append(paths, path+"["+key.String()+"]")
		}
	}
	for _, key := range catalogfile.SortedKeys(old) {
		if !next.Has(key) {
			paths = append(paths, path+"["+key.String()+"] (removed)")
		}
	}
	return paths
}

// listDifferences compares two lists that are known to differ.
func listDifferences(path string, id protoreflect.FieldDescriptor, old, next protoreflect.List) (paths []string) {
	olds, nexts := byID(old, id), byID(next, id)
	for i := range next.Len() {
		key := next.Get(i).Message().Get(id).String()
		if was, existed := olds[key]; existed {
			paths = append(paths, differences(path+"["+key+"].", was.Message(), next.Get(i).Message())...)
		} else {
			paths = append(paths, path+"["+key+"] (added)")
		}
	}
	for i := range old.Len() {
		if key := old.Get(i).Message().Get(id).String(); !nexts[key].IsValid() {
			paths = append(paths, path+"["+key+"] (removed)")
		}
	}
	if len(paths) == 0 {
		return []string{path + " (order)"}
	}
	return paths
}
