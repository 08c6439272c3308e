package upload

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/visittext"
)

// preview is the page: a form for a file, and what saving the file would do.
type preview struct {
	// Kind is "prices" or "visits".
	Kind   string
	Limits string
	// SeeAlso is the other kind, where the business can upload both.
	SeeAlso string
	// Done says what a save has done, and Problems why nothing was.
	Done     string
	Problems []string
	// Unavailable replaces the form where the business cannot upload this kind of file.
	Unavailable string
	// Staff asks who does new services. It is nil where nobody needs asking.
	Staff *form.Input

	// File is nil until one has been received.
	File *file
	// AsksEncoding is set where the file may be read once its encoding is named.
	AsksEncoding bool
	// Parts are empty unless the file could be read.
	Parts  []part
	Unread string
	// Missing are the ids of the services that the owner may remove, because the file lacks them.
	Missing []string
	// Digest stands for what is shown. Save is the button's text, and is empty if there is nothing to save.
	Digest, Save string

	exchange *owner.Exchange
	status   int
}

// part is the rows that share a fate.
type part struct {
	// Fate is a key of the words, and a class.
	Fate   string
	Folded bool
	Lines  []line
}

type line struct {
	Row, Title, Detail string
	Mistakes           []string
}

func newPreview(e *owner.Exchange, kind string) *preview {
	p := &preview{Kind: kind, exchange: e, status: http.StatusOK}
	if e.IsHosted() {
		p.SeeAlso = map[string]string{"prices": "visits", "visits": "prices"}[kind]
	}
	return p
}

func (p *preview) show() error { return p.exchange.Show(p.status, "upload", p) }

func (p *preview) word(key string, args ...any) string { return p.exchange.Word(key, args...) }

func (p *preview) refuse(status int, problem string) {
	p.status = status
	if !slices.Contains(p.Problems, problem) {
		p.Problems = append(p.Problems, problem)
	}
}

// refuseFile says why the file could not be read.
func (p *preview) refuseFile(err error) {
	mistake := catalogfile.MistakeOf(err)
	p.AsksEncoding = mistake.Cause == catalogfile.CauseEncoding
	problem := cmp.Or(p.word("file."+mistake.Cause), p.word("file."+mistake.Cause+"."+p.Kind))
	if mistake.Text != "" {
		problem = p.word("quoted", excerpt(mistake.Text), problem)
	}
	if len(mistake.Rows) > 0 && !p.AsksEncoding {
		problem = p.rowName(mistake.Rows[0]) + ". " + problem
	}
	p.refuse(http.StatusUnprocessableEntity, problem)
}

// isConfirmed reports whether the owner asks to save, and has seen what would be saved now.
func (p *preview) isConfirmed() bool {
	seen := p.exchange.Param("save")
	if seen != "" && seen != p.Digest {
		p.refuseAsChanged()
	}
	return seen != "" && len(p.Problems) == 0
}

func (p *preview) refuseAsChanged() { p.refuse(http.StatusConflict, p.word("changed-meanwhile")) }

// setParts shows the lines of each fate, in the order given. Those that need no attention are folded away.
func (p *preview) setParts(lines map[string][]line, fates ...string) {
	for _, fate := range fates {
		if len(lines[fate]) > 0 {
			p.Parts = append(p.Parts, part{Fate: fate, Folded: fate == "same" || fate == "heading", Lines: lines[fate]})
		}
	}
	if len(lines) == 0 {
		p.refuse(http.StatusUnprocessableEntity, p.word("file.no-rows"))
	}
}

func (p *preview) setUnread(headings []string) {
	for i := range headings {
		headings[i] = excerpt(headings[i])
	}
	p.Unread = strings.Join(headings, ", ")
}

func (p *preview) rowName(row catalogfile.Row) string {
	if row.Sheet != "" {
		return p.word("row.of-sheet", row.Number, excerpt(row.Sheet))
	}
	return p.word("row", row.Number)
}

// describe words a row's mistake.
func (p *preview) describe(mistake catalogfile.Mistake) string {
	advice := cmp.Or(p.word("mistake."+mistake.Cause), p.word("mistake.other"))
	if mistake.Text != "" {
		advice = p.word("quoted", excerpt(mistake.Text), advice)
	}
	for _, row := range mistake.Rows {
		advice += " " + p.rowName(row) + "."
	}
	return advice
}

// excerpt cuts a text of the file to what a page can show.
func excerpt(text string) string {
	const most = 130
	count := 0
	for i := range text {
		count++
		if count > most {
			return text[:i] + "…"
		}
	}
	return text
}

// joined puts a dot between the texts that are not empty.
func joined(texts ...string) string {
	return visittext.Join(" · ", texts...)
}
