package catalogfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The YAML library builds a whole document at once, but keeps anchors from one
// document to the next. So a long list is cut into documents, with a seam
// before a business every so many bytes.
const (
	seam       = "---\n" + rootKey + ":\n"
	seamLines  = 2
	seamsEvery = 64 << 10
)

var (
	listHeading = regexp.MustCompile(`^["']?` + rootKey + `["']?[ \t]*:\s*(#.*\s*)?$`)
	yamlFailure = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
)

func eachYAMLPart(source []byte, each func(root *yaml.Node) error) error {
	documents, seams, err := cut(source)
	if err != nil {
		return err
	}
	anchored := 0
	for in := yaml.NewDecoder(documents); ; {
		var document yaml.Node
		if err := in.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return seams.explain(err)
		}
		seams.renumber(&document)
		anchored += countAnchored(&document, false)
		if anchored > maxAnchoredNodes {
			return fmt.Errorf("line %d: anchors hold over %d values: remove those that no alias uses", document.Line, maxAnchoredNodes)
		}
		if err := each(document.Content[0]); err != nil {
			return err
		}
	}
}

// countAnchored counts the nodes that have an anchor or lie under one. The
// parser keeps them until the file ends.
func countAnchored(node *yaml.Node, underAnchor bool) (count int) {
	underAnchor = underAnchor || node.Anchor != ""
	if underAnchor {
		count++
	}
	for _, child := range node.Content {
		count += countAnchored(child, underAnchor)
	}
	return count
}

// cut returns the source with seams in it.
func cut(source []byte) (io.Reader, seams, error) {
	var (
		pieces             []io.Reader
		made               seams
		list               listFinder
		start, end, number int
	)
	for line := range bytes.Lines(source) {
		number++
		if list.startsItem(line) && end-start >= seamsEvery {
			pieces = append(pieces, bytes.NewReader(source[start:end]), strings.NewReader(seam))
			made, start = append(made, number+seamLines*len(made)), end
		}
		end += len(line)
		if end-start > maxPartBytes {
			return nil, nil, fmt.Errorf(`line %d: over %d MiB without a new business: start each on a line of its own, with "- "`,
				number, maxPartBytes>>20)
		}
	}
	return io.MultiReader(append(pieces, bytes.NewReader(source[start:]))...), made, nil
}

// listFinder follows a file line by line, to see where its businesses start.
type listFinder struct {
	inside bool
	indent int // of the dashes, or -1 before the first
}

func (f *listFinder) startsItem(line []byte) bool {
	text := bytes.TrimLeft(line, " ")
	indent := len(line) - len(text)
	text = bytes.TrimSpace(text)
	dashed := bytes.HasPrefix(text, []byte("- ")) || string(text) == "-"
	switch {
	case len(text) == 0 || text[0] == '#':
	case indent == 0 && !dashed:
		f.inside, f.indent = listHeading.Match(line), -1
	case f.indent < 0:
		f.inside, f.indent = f.inside && dashed, indent
	default:
		return f.inside && dashed && indent == f.indent
	}
	return false
}

// seams holds the line at which the parser meets each seam.
type seams []int

// sourceLine is the line in the file for one that the parser counted.
func (s seams) sourceLine(line int) int { return line - seamLines*sort.SearchInts(s, line) }

func (s seams) renumber(node *yaml.Node) {
	node.Line = s.sourceLine(node.Line)
	for _, child := range node.Content {
		s.renumber(child)
	}
}

func (s seams) explain(err error) error {
	prefix := yamlFailure.FindStringSubmatch(err.Error())
	if prefix == nil {
		return err
	}
	problem := "is not valid YAML: " + strings.TrimPrefix(err.Error(), prefix[0])
	if strings.Contains(problem, "cannot start any token") {
		problem += " (indent with spaces, not tabs, and quote a value that starts with @, % or `)"
	}
	if line, err := strconv.Atoi(prefix[1]); err == nil {
		return fmt.Errorf("line %d or soon after: %s", s.sourceLine(line), problem)
	}
	return errors.New(problem)
}
