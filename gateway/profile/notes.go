package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

const (
	notesDir      = "notes"
	maxNotes      = 200
	maxNotesBytes = 2 << 20
)

// Note is an article by the operator.
type Note struct {
	// Slug is the file's name without ".md", or without ".pl.md" or ".en.md" for one language's version.
	Slug  string
	Title string
	// Markdown is the whole file, which begins with the title as a heading.
	Markdown string
}

func readNotes(from folder, language string) ([]Note, error) {
	entries, err := fs.ReadDir(from, notesDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", from.name, err)
	}
	var notes []Note
	size := 0
	files := noteFiles(entries, language)
	for _, slug := range slices.Sorted(maps.Keys(files)) {
		note, err := readNote(from, slug, files[slug])
		if err != nil {
			return nil, err
		}
		notes, size = append(notes, note), size+len(note.Markdown)
		if len(notes) > maxNotes || size > maxNotesBytes {
			return nil, fmt.Errorf("%s: may hold at most %d notes and %d MiB", from.path(notesDir), maxNotes, maxNotesBytes>>20)
		}
	}
	return notes, nil
}

// noteFiles picks each slug's file: the language's own version, else the plain one, else the other language's.
func noteFiles(entries []fs.DirEntry, language string) map[string]string {
	files := map[string]string{}
	for _, entry := range entries {
		stem, isNote := strings.CutSuffix(entry.Name(), ".md")
		if !isNote || strings.HasPrefix(stem, ".") {
			continue
		}
		slug := strings.TrimSuffix(strings.TrimSuffix(stem, "."+polish), "."+english)
		own := slug + "." + language + ".md"
		if files[slug] == "" || entry.Name() == own || stem == slug && files[slug] != own {
			files[slug] = entry.Name()
		}
	}
	return files
}

func readNote(from folder, slug, file string) (Note, error) {
	name := notesDir + "/" + file
	if err := checkID(slug); err != nil {
		return Note{}, fmt.Errorf("%s: the name before .md %w", from.path(name), err)
	}
	text, err := from.read(name)
	if err != nil {
		return Note{}, err
	}
	note := parseNote(slug, text)
	if note.Title == "" {
		return Note{}, fmt.Errorf(`%s:1: must begin with a title, such as "# How we rank"`, from.path(name))
	}
	return note, nil
}

// parseNote leaves the title empty unless the first line is a heading.
func parseNote(slug string, text []byte) Note {
	markdown := strings.TrimSpace(strings.NewReplacer("\uFEFF", "", "\r\n", "\n").Replace(string(text))) + "\n"
	note := Note{Slug: slug, Markdown: markdown}
	heading, _, _ := strings.Cut(markdown, "\n")
	if title, titled := strings.CutPrefix(heading, "# "); titled {
		note.Title = strings.TrimSpace(title)
	}
	return note
}
