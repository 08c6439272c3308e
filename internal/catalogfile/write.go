package catalogfile

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/encoding/protojson"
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

func writeJSON(out io.Writer, businesses []*directoryv1.Business) error {
	list := make([]json.RawMessage, len(businesses))
	for i, business := range businesses {
		var err error
		if list[i], err = protojson.Marshal(business); err != nil {
			return err
		}
	}
	// protojson varies its spacing on purpose, which would show in a diff.
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(map[string]any{rootKey: list})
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
	node, fields := mapping(), message.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		switch {
		case !message.Has(field):
		case field.IsList():
			node.Content = append(node.Content, scalar(field.JSONName()), listNode(field, message.Get(field).List()))
		default:
			node.Content = append(node.Content, scalar(field.JSONName()), valueNode(field, message.Get(field)))
		}
	}
	return node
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
	if _, isBool := parseBool(text); isBool || !unicode.IsLetter(first) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}
