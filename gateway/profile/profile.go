// Package profile reads what an operator says about itself: company.yaml and
// the Markdown beside it. docs/site.md describes them.
package profile

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf8"
)

const (
	maxFileBytes = 256 << 10

	polish, english = "pl", "en"
)

//go:embed builtin
var builtIn embed.FS

// Profile is the operator's public record. It never changes once loaded.
// Of a text that is given in both languages it has the English, which programs get.
type Profile struct {
	Company Company
	// Notes are in order of their slugs.
	Notes []Note
	// Terms and Privacy are terms.md and privacy.md. Each is nil if the operator has not written it.
	Terms, Privacy *Note

	inPolish *Profile
}

// In is the profile for a reader of "pl" or "en". Its notes have the same slugs in both.
func (p *Profile) In(language string) *Profile {
	if language == polish && p.inPolish != nil {
		return p.inPolish
	}
	return p
}

// Load reads company.yaml, terms.md, privacy.md and notes/*.md in dir. The empty dir
// is a built-in profile, which has no email. A fault is reported with its file and line.
func Load(dir string) (*Profile, error) {
	from := folder{FS: os.DirFS(dir), name: dir}
	if dir == "" {
		files, err := fs.Sub(builtIn, "builtin")
		if err != nil {
			return nil, err
		}
		from = folder{FS: files, name: "built-in"}
	}
	loaded, err := read(from, dir != "", english)
	if err != nil {
		return nil, err
	}
	loaded.inPolish, err = read(from, dir != "", polish)
	if err != nil {
		return nil, err
	}
	return loaded, nil
}

func read(from folder, needsEmail bool, language string) (*Profile, error) {
	company, err := readCompany(from, needsEmail, language)
	if err != nil {
		return nil, err
	}
	notes, err := readNotes(from, language)
	if err != nil {
		return nil, err
	}
	terms, err := readLegal(from, "terms")
	if err != nil {
		return nil, err
	}
	privacy, err := readLegal(from, "privacy")
	if err != nil {
		return nil, err
	}
	return &Profile{Company: company, Notes: notes, Terms: terms, Privacy: privacy}, nil
}

// folder is a profile's files, and what errors call them.
type folder struct {
	fs.FS
	name string
}

func (f folder) path(file string) string { return filepath.Join(f.name, file) }

func (f folder) read(name string) ([]byte, error) {
	file, err := f.Open(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", f.name, err)
	case len(text) > maxFileBytes:
		return nil, fmt.Errorf("%s: is larger than %d KiB", f.path(name), maxFileBytes>>10)
	case !utf8.Valid(text):
		return nil, fmt.Errorf("%s: must be saved as UTF-8", f.path(name))
	}
	return text, nil
}
