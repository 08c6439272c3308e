package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"iter"
	"strings"
)

// dictionary is a Morfologik automaton in the CFSA2 format. Each path through
// it spells "form;lemma;tags".
type dictionary struct {
	labels []byte
	arcs   []byte
}

// An arc starts with these flags and an index into the labels.
const (
	targetFollows = 0x80
	lastOfNode    = 0x40
	endsEntry     = 0x20
	labelIndex    = 0x1f
)

type entry struct{ form, lemma, tags string }

func readDictionary(jar string) (*dictionary, error) {
	archive, err := zip.OpenReader(jar)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	data, err := fs.ReadFile(archive, "morfologik/stemming/polish/polish.dict")
	if err != nil {
		return nil, err
	}
	body, ok := bytes.CutPrefix(data, []byte("\\fsa\xc6\x00\x07"))
	if !ok || len(body) == 0 || len(body) <= 1+int(body[0]) {
		return nil, fmt.Errorf("%s holds no CFSA2 automaton", jar)
	}
	arcs := 1 + int(body[0])
	return &dictionary{labels: body[1:arcs], arcs: body[arcs:]}, nil
}

// arc reads the arc at an offset. Its target is 0 where the path ends.
func (d *dictionary) arc(at int) (label byte, target, next int) {
	label, target, next = d.decode(at)
	if d.arcs[at]&targetFollows != 0 {
		for target = next; d.arcs[at]&lastOfNode == 0; {
			at = target
			_, _, target = d.decode(at)
		}
	}
	return label, target, next
}

func (d *dictionary) decode(at int) (label byte, address, next int) {
	flags := d.arcs[at]
	label, next = d.labels[flags&labelIndex], at+1
	if flags&labelIndex == 0 {
		label, next = d.arcs[next], next+1
	}
	if flags&targetFollows != 0 {
		return label, 0, next
	}
	value, size := binary.Uvarint(d.arcs[next:])
	return label, int(value), next + size //nolint:gosec // an offset in a file of 3 MB
}

func (d *dictionary) entries() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		_, root, _ := d.arc(0)
		d.walk(root, make([]byte, 0, 1024), yield)
	}
}

func (d *dictionary) walk(at int, path []byte, yield func(entry) bool) bool {
	for {
		label, target, next := d.arc(at)
		longer := append(path, label) //nolint:gocritic // siblings reuse the buffer in turn
		if d.arcs[at]&endsEntry != 0 && !yield(parseEntry(string(longer))) {
			return false
		}
		if target != 0 && !d.walk(target, longer, yield) {
			return false
		}
		if d.arcs[at]&lastOfNode != 0 {
			return true
		}
		at = next
	}
}

// parseEntry expands the lemma, which is stored as how many bytes to cut from
// each end of the form, counted from 'A', and what to append.
func parseEntry(line string) entry {
	form, rest, _ := strings.Cut(line, ";")
	front, back := int(rest[0]-'A'), int(rest[1]-'A')
	lemma, tags, _ := strings.Cut(rest[2:], ";")
	if front+back <= len(form) {
		lemma = form[front:len(form)-back] + lemma
	}
	return entry{form, lemma, tags}
}
