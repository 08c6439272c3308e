package directory

import "google.golang.org/protobuf/reflect/protoreflect"

// differences names the fields in which two messages differ, and never their
// values, some of which are secrets.
func differences(prefix string, old, next protoreflect.Message) (paths []string) {
	fields := old.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		switch path := prefix + field.JSONName(); {
		case isSame(field, old, next):
		case field.IsList() && idField(field) != nil:
			paths = append(paths, listDifferences(path, idField(field), old.Get(field).List(), next.Get(field).List())...)
		case !next.Has(field):
			paths = append(paths, path+" (removed)")
		case !field.IsList() && field.Message() != nil && old.Has(field):
			paths = append(paths, differences(path+".", old.Get(field).Message(), next.Get(field).Message())...)
		default:
			paths = append(paths, path)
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
