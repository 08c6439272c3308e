package catalogfile

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/reflect/protoreflect"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Format is a way to write a catalogue.
type Format string

// The formats that [Write] knows.
const (
	YAML Format = "yaml"
	JSON Format = "json"
	CSV  Format = "csv"
)

// Write writes a catalogue that [Read] reads back as equal businesses. It
// leaves out unset fields and empty lists.
func Write(to io.Writer, format Format, businesses []*directoryv1.Business) error {
	write := writeYAML
	switch format {
	case JSON:
		write = writeJSON
	case CSV:
		write = writeCSV
	}
	out := bufio.NewWriter(to) // keeps the first error for Flush
	if err := write(out, businesses); err != nil {
		return err
	}
	return out.Flush()
}

// writeJSON goes by the tree that YAML is written from, so both have one shape.
func writeJSON(out io.Writer, businesses []*directoryv1.Business) error {
	encoder := jsontext.NewEncoder(out, jsontext.WithIndent("  "))
	if err := writeTokens(encoder, jsontext.BeginObject, jsontext.String(rootKey), jsontext.BeginArray); err != nil {
		return err
	}
	for _, business := range businesses {
		if err := writeJSONNode(encoder, messageNode(business.ProtoReflect())); err != nil {
			return err
		}
	}
	return writeTokens(encoder, jsontext.EndArray, jsontext.EndObject)
}

func writeTokens(encoder *jsontext.Encoder, tokens ...jsontext.Token) error {
	for _, token := range tokens {
		if err := encoder.WriteToken(token); err != nil {
			return err
		}
	}
	return nil
}

func writeJSONNode(encoder *jsontext.Encoder, node *yaml.Node) error {
	begin, end := jsontext.BeginObject, jsontext.EndObject
	switch {
	case node.Tag == stringTag:
		return encoder.WriteToken(jsontext.String(node.Value))
	case node.Kind == yaml.ScalarNode:
		return encoder.WriteValue(jsontext.Value(node.Value))
	case node.Kind == yaml.SequenceNode:
		begin, end = jsontext.BeginArray, jsontext.EndArray
	}
	if err := encoder.WriteToken(begin); err != nil {
		return err
	}
	for _, child := range node.Content {
		if err := writeJSONNode(encoder, child); err != nil {
			return err
		}
	}
	return encoder.WriteToken(end)
}

// writeYAML encodes one business at a time, to hold no large syntax tree.
func writeYAML(out io.Writer, businesses []*directoryv1.Business) error {
	heading := rootKey + ":"
	if len(businesses) == 0 {
		heading += " []"
	}
	fmt.Fprintln(out, heading)
	for _, business := range businesses {
		encoder := yaml.NewEncoder(out)
		encoder.SetIndent(2)
		if err := encoder.Encode(sequence(messageNode(business.ProtoReflect()))); err != nil {
			return err
		}
		if err := encoder.Close(); err != nil {
			return err
		}
	}
	return nil
}

func messageNode(message protoreflect.Message) *yaml.Node {
	if list := plainList(message.Descriptor()); list != nil {
		return listNode(list, message.Get(list).List())
	}
	node, fields := mapping(), message.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		switch {
		case !message.Has(field):
		case field.IsMap():
			node.Content = append(node.Content, scalar(field.JSONName()), mapNode(message.Get(field).Map()))
		case field.IsList():
			node.Content = append(node.Content, scalar(field.JSONName()), listNode(field, message.Get(field).List()))
		default:
			node.Content = append(node.Content, scalar(field.JSONName()), valueNode(field, message.Get(field)))
		}
	}
	return node
}

func mapNode(items protoreflect.Map) *yaml.Node {
	node := mapping()
	for _, key := range SortedKeys(items) {
		node.Content = append(node.Content, textNode(key.String()), messageNode(items.Get(key).Message()))
	}
	return node
}

// SortedKeys lists the dates or ids of a business's map, in the order of an export.
func SortedKeys(items protoreflect.Map) []protoreflect.MapKey {
	keys := make([]protoreflect.MapKey, 0, items.Len())
	for key := range items.Range {
		keys = append(keys, key)
	}
	slices.SortFunc(keys, func(a, b protoreflect.MapKey) int { return strings.Compare(a.String(), b.String()) })
	return keys
}

func listNode(field protoreflect.FieldDescriptor, list protoreflect.List) *yaml.Node {
	node := sequence()
	if field.Message() == nil {
		node.Style = yaml.FlowStyle
	}
	for i := range list.Len() {
		node.Content = append(node.Content, valueNode(field, list.Get(i)))
	}
	return node
}

func valueNode(field protoreflect.FieldDescriptor, value protoreflect.Value) *yaml.Node {
	switch field.Kind() {
	case protoreflect.MessageKind:
		return messageNode(value.Message())
	case protoreflect.StringKind:
		return textNode(value.String())
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: value.String()}
	}
}

// textNode also quotes what a reader of YAML 1.1 would take for another type.
func textNode(text string) *yaml.Node {
	node := scalar(text)
	first, _ := utf8.DecodeRuneInString(text)
	if _, isBool := parseBool(text); isBool || !unicode.IsLetter(first) || strings.Contains(text, "\n") {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}
