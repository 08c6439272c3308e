package grammar

import (
	"embed"
	"fmt"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/internal/domain/words"
)

//go:embed data/*.yaml
var data embed.FS

// Languages is a set of languages.
type Languages uint8

// The languages.
const (
	Polish Languages = 1 << iota
	English
)

// Vocabulary is the words of both languages, by class.
type Vocabulary struct {
	phrases words.Phrases[term]
}

type term struct {
	class    Class
	language Languages
	length   int
	value    int
}

// entry is one class in a data file: a list of patterns, or such lists by value.
type entry map[int][]string

func (e *entry) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.MappingNode {
		return node.Decode((*map[int][]string)(e))
	}
	var patterns []string
	err := node.Decode(&patterns)
	*e = entry{0: patterns}
	return err
}

// NewVocabulary reads the embedded words. It panics if they are faulty, which
// any test of the parser shows.
func NewVocabulary() *Vocabulary {
	v := &Vocabulary{}
	for path, language := range map[string]Languages{"data/pl.yaml": Polish, "data/en.yaml": English} {
		if err := v.read(path, language); err != nil {
			panic(fmt.Sprintf("grammar: %s: %v", path, err))
		}
	}
	return v
}

func (v *Vocabulary) read(path string, language Languages) error {
	content, err := data.ReadFile(path)
	if err != nil {
		return err
	}
	var entries map[string]entry
	if err := yaml.Unmarshal(content, &entries); err != nil {
		return err
	}
	classes := classKeys()
	for key, byValue := range entries {
		class, known := classes[key]
		if !known {
			return fmt.Errorf("there is no class %q", key)
		}
		for value, patterns := range byValue {
			for _, pattern := range patterns {
				if err := v.phrases.Add(pattern, term{class: class, language: language, value: value}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
