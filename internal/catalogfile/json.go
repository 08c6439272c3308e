package catalogfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// jsonParser gives JSON the syntax tree of YAML, whose own parser refuses
// some JSON: tabs, and characters escaped as surrogate pairs.
type jsonParser struct {
	in     *jsontext.Decoder
	source []byte
	each   func(root *yaml.Node) error

	line, counted int64 // the line at that offset
	partStart     int64
}

func eachJSONPart(source []byte, each func(root *yaml.Node) error) error {
	// Repeated keys are left to the decoder, which lists them with the other faults.
	in := jsontext.NewDecoder(bytes.NewBuffer(source), jsontext.AllowDuplicateNames(true))
	p := &jsonParser{in: in, source: source, each: each, line: 1}
	root, err := p.value()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("line %d: is not valid JSON: %w", p.lineAt(syntax.ByteOffset), syntax.Err)
	} else if err != nil {
		return err
	}
	if _, err := in.ReadToken(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("line %d: is not valid JSON: there is more after the closing bracket", p.line)
	}
	return each(root)
}

// value reads the next value, less the businesses that it has handed on.
func (p *jsonParser) value() (*yaml.Node, error) {
	token, err := p.in.ReadToken()
	if err != nil {
		return nil, err
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: stringTag, Line: p.lineAt(p.in.InputOffset())}
	if p.in.InputOffset()-p.partStart > maxPartBytes {
		return nil, fmt.Errorf("line %d: over %d MiB without a new business", node.Line, maxPartBytes>>20)
	}
	switch token.Kind() {
	case '{':
		node.Kind = yaml.MappingNode
	case '[':
		node.Kind = yaml.SequenceNode
	case 'n':
		node.Tag = nullTag
		return node, nil
	default:
		node.Value = token.String()
		return node, nil
	}
	return node, p.children(node)
}

func (p *jsonParser) children(parent *yaml.Node) error {
	areBusinesses := parent.Kind == yaml.SequenceNode && p.in.StackDepth() == 2 && p.in.StackPointer() == "/"+rootKey
	for next := p.in.PeekKind(); next != '}' && next != ']'; next = p.in.PeekKind() {
		child, err := p.value()
		if err != nil {
			return err
		}
		if !areBusinesses {
			parent.Content = append(parent.Content, child)
			continue
		}
		p.partStart = p.in.InputOffset()
		if err := p.each(mapping(scalar(rootKey), sequence(child))); err != nil {
			return err
		}
	}
	_, err := p.in.ReadToken()
	return err
}

// lineAt counts on from the last offset that it was asked for.
func (p *jsonParser) lineAt(offset int64) int {
	offset = min(max(offset, p.counted), int64(len(p.source)))
	p.line += int64(bytes.Count(p.source[p.counted:offset], []byte("\n")))
	p.counted = offset
	return int(p.line)
}
