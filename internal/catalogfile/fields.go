package catalogfile

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// message fills a message from a mapping. A key without a value is left unset.
func (d *decoder) message(into protoreflect.Message, node *yaml.Node, path string) {
	if !d.afford(node) {
		return
	}
	if list := plainList(into.Descriptor()); list != nil {
		d.items(into.Mutable(list).List(), list, node, path)
		return
	}
	if !d.isMapping(node, path) {
		return
	}
	fields := into.Descriptor().Fields()
	for _, entry := range d.entries(node, path) {
		field, path := fields.ByJSONName(entry.key.Value), join(path, entry.key.Value)
		d.note(entry.key, path)
		switch {
		case field == nil:
			d.fault(entry.key, path, "unknown key: %s", suggestKey(entry, fields))
		case isNull(entry.value):
		case field.IsMap():
			d.keyed(into.Mutable(field).Map(), entry.value, path)
		case field.IsList():
			d.items(into.Mutable(field).List(), field, entry.value, path)
		case field.Message() != nil:
			d.message(into.Mutable(field).Message(), entry.value, path)
		default:
			if value, ok := d.scalar(field, entry.value, path); ok {
				into.Set(field, value)
			}
		}
	}
}

// isMapping reports whether a node has keys, and notes a fault if it does not.
func (d *decoder) isMapping(node *yaml.Node, path string) bool {
	if node.Kind != yaml.MappingNode {
		d.fault(node, path, "must be keys with values, not %s", describe(node))
	}
	return node.Kind == yaml.MappingNode
}

// plainList is the only field of a message that a file writes as a plain list,
// or nil for any other message. A proto map cannot hold a list without one.
func plainList(message protoreflect.MessageDescriptor) protoreflect.FieldDescriptor {
	if message.Name() != "Periods" {
		return nil
	}
	return message.Fields().Get(0)
}

// keyed fills a map of messages, whose keys are dates or ids.
func (d *decoder) keyed(into protoreflect.Map, node *yaml.Node, path string) {
	if !d.afford(node) || !d.isMapping(node, path) {
		return
	}
	for _, entry := range d.entries(node, path) {
		key, path := protoreflect.ValueOfString(entry.key.Value).MapKey(), join(path, entry.key.Value)
		d.note(entry.key, path)
		d.message(into.Mutable(key).Message(), entry.value, path)
	}
}

// items fills a list. A misshapen item keeps its position, so that the paths
// of later ones stay true.
func (d *decoder) items(into protoreflect.List, field protoreflect.FieldDescriptor, node *yaml.Node, path string) {
	if node.Kind == yaml.ScalarNode && field.Message() == nil {
		node = sequence(node)
	}
	if node.Kind != yaml.SequenceNode {
		d.fault(node, path, "must be a list, not %s", describe(node))
		return
	}
	for i, item := range node.Content {
		if d.failure != nil {
			return
		}
		path, element := index(path, i), into.NewElement()
		d.note(item, path)
		if field.Message() != nil {
			d.message(element.Message(), resolve(item), path)
		} else if value, ok := d.scalar(field, resolve(item), path); ok {
			element = value
		}
		into.Append(element)
	}
}

// scalar reads a value as its field's type, whatever type YAML or JSON would
// guess: 007, 1e3, no and 2027-05-04 stay as written where text is wanted.
func (d *decoder) scalar(field protoreflect.FieldDescriptor, node *yaml.Node, path string) (protoreflect.Value, bool) {
	value, wanted, ok := parseScalar(field.Kind(), node.Value)
	ok = ok && node.Kind == yaml.ScalarNode && !isNull(node)
	if !ok {
		d.fault(node, path, "must be %s, not %s", wanted, describe(node))
	}
	return value, d.afford(node) && ok
}

func parseScalar(kind protoreflect.Kind, text string) (value protoreflect.Value, wanted string, ok bool) {
	switch kind {
	case protoreflect.BoolKind:
		truth, ok := parseBool(strings.TrimSpace(text))
		return protoreflect.ValueOfBool(truth), "true or false", ok
	case protoreflect.Int32Kind:
		number, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(text), ".0"), 10, 32)
		return protoreflect.ValueOfInt32(int32(number)), "a whole number", err == nil
	case protoreflect.DoubleKind:
		number, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
		return protoreflect.ValueOfFloat64(number), "a number such as 51.757", err == nil
	default:
		return protoreflect.ValueOfString(text), "text", kind == protoreflect.StringKind
	}
}

func suggestKey(unknown entry, fields protoreflect.FieldDescriptors) string {
	known := make([]string, fields.Len())
	for i := range known {
		known[i] = fields.Get(i).JSONName()
	}
	advice := suggest(unknown.key.Value, known)
	if isNull(unknown.value) {
		advice += " (between braces, a value with a comma needs quotes)"
	}
	return advice
}

// suggest names the known word that was probably meant, or else all of them.
func suggest(typed string, known []string) string {
	typed = strings.ToLower(strings.NewReplacer("_", "", "-", "", " ", "").Replace(typed))
	for _, word := range known {
		if typed == strings.ToLower(strings.ReplaceAll(word, "-", "")) {
			return "did you mean " + word + "?"
		}
	}
	return "choose from " + strings.Join(known, ", ")
}
