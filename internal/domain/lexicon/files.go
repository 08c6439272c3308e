package lexicon

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"

	"go.yaml.in/yaml/v3"
)

// file is one data file. Every section is optional.
type file struct {
	path     string
	Sets     map[string]bilingual `yaml:"sets"`
	Trades   []tradeEntry         `yaml:"trades"`
	Towns    []townEntry          `yaml:"towns"`
	Everyday []text               `yaml:"everyday"`
	Endings  map[string][]string  `yaml:"endings"`

	Markers          map[string][]text  `yaml:"markers"`
	Numbers          map[float64][]text `yaml:"numbers"`
	Fillers          []text             `yaml:"fillers"`
	TreatmentEndings []string           `yaml:"treatmentEndings"`
	Facets           []facetEntry       `yaml:"facets"`
}

type tradeEntry struct {
	ID       text       `yaml:"id"`
	Name     Names      `yaml:"name"`
	GivesWay []text     `yaml:"givesWay"`
	Called   bilingual  `yaml:"called"`
	Needs    bilingual  `yaml:"needs"`
	Jobs     []jobEntry `yaml:"jobs"`

	Subject    text             `yaml:"subject"`
	Usual      []text           `yaml:"usual"`
	Neighbours []neighbourEntry `yaml:"neighbours"`
	Fillers    []text           `yaml:"fillers"`
	Treatments []treatmentEntry `yaml:"treatments"`
	Facets     []facetEntry     `yaml:"facets"`
}

type jobEntry struct {
	ID   text      `yaml:"id"`
	Name Names     `yaml:"name"`
	Cues bilingual `yaml:",inline"`
}

type townEntry struct {
	Name text   `yaml:"name"`
	Also []text `yaml:"also"`
}

type bilingual struct {
	PL []text `yaml:"pl"`
	EN []text `yaml:"en"`
}

// all yields each pattern with its language.
func (b bilingual) all(yield func(language string, pattern text) bool) {
	for i, list := range [...][]text{b.PL, b.EN} {
		for _, pattern := range list {
			if !yield([...]string{"pl", "en"}[i], pattern) {
				return
			}
		}
	}
}

// text is a string that remembers its line, for error messages.
type text struct {
	value string
	line  int
}

func (t *text) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		return fmt.Errorf("line %d: expected a word or phrase, not a list or mapping", node.Line)
	}
	t.value, t.line = node.Value, node.Line
	return nil
}

// fault places an error at a text of this file.
func (f *file) fault(at text, err error) error {
	return fmt.Errorf("%s: line %d: %w", f.path, at.line, err)
}

// readFiles reads a folder's YAML files in the order of their names.
func readFiles(folder fs.FS, label string) ([]*file, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, fmt.Errorf("lexicon folder %s: %w", label, err)
	}
	var files []*file
	for _, entry := range entries {
		if ext := path.Ext(entry.Name()); ext != ".yaml" && ext != ".yml" {
			continue
		}
		f := &file{path: path.Join(label, entry.Name())}
		if err := f.read(folder, entry.Name()); err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
		files = append(files, f)
	}
	return files, nil
}

func (f *file) read(folder fs.FS, name string) error {
	content, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	decoder.KnownFields(true)
	if err := decoder.Decode(f); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if f.hasNamelessEntry() {
		return locateNameless(content)
	}
	return nil
}

func (f *file) hasNamelessEntry() bool {
	namelessJob := func(j jobEntry) bool { return j.ID.line == 0 }
	return slices.ContainsFunc(f.Towns, func(t townEntry) bool { return t.Name.line == 0 }) ||
		slices.ContainsFunc(f.Trades, func(t tradeEntry) bool { return t.ID.line == 0 || slices.ContainsFunc(t.Jobs, namelessJob) })
}

// locateNameless finds the entry that lacks its key. An absent field has no
// line of its own, so this takes a second look at the document.
func locateNameless(content []byte) error {
	var lists struct{ Trades, Towns []yaml.Node }
	if err := yaml.Unmarshal(content, &lists); err != nil {
		return err
	}
	for _, node := range lists.Towns {
		if town := new(townEntry); node.Decode(town) == nil && town.Name.line == 0 {
			return fmt.Errorf("line %d: a town needs a name", node.Line)
		}
	}
	for _, node := range lists.Trades {
		if one := (file{Trades: make([]tradeEntry, 1)}); node.Decode(&one.Trades[0]) == nil && one.hasNamelessEntry() {
			return fmt.Errorf("line %d: this trade, or one of its jobs, has no id", node.Line)
		}
	}
	return errors.New("an entry has no id or name")
}
