package site

import (
	"cmp"
	"html/template"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// article is a page in both its forms.
type article struct {
	html, markdown *page.Document
	// hasBadQuery is set on a page that goes on without a parameter of its request.
	hasBadQuery bool
}

// heading is what a page's HTML needs beside its Markdown.
type heading struct {
	Path, Title, Language string
	// Monolingual pages have one language whatever the reader's.
	Monolingual bool
	// Description is for search engines, and Schema is the page's JSON-LD. Both are optional.
	Description string
	Schema      any
	// Chat puts the booking conversation before the page's first section.
	Chat *chat
}

// compose writes a page from one of the sources.
func (s *Site) compose(head heading, sourceName string, data any) (*article, error) {
	markdown, err := s.write(sourceName, head.Language, data)
	if err != nil {
		return nil, err
	}
	return s.newArticle(head, markdown)
}

func (s *Site) newArticle(head heading, markdown []byte) (*article, error) {
	body, err := toHTML(markdown, s.config.Base)
	if err != nil {
		return nil, err
	}
	lead := len(body)
	if section := strings.Index(body, "<h2"); section >= 0 {
		lead = section
	}
	html, err := s.set.Render("article", page.View{Language: head.Language, Monolingual: head.Monolingual, Data: struct {
		heading
		Lead, Sections template.HTML
	}{head, template.HTML(body[:lead]), template.HTML(body[lead:])}}) //nolint:gosec // toHTML lets no raw HTML through
	return &article{html: page.NewDocument(page.HTML, html), markdown: page.NewDocument(page.Markdown, markdown)}, err
}

// renderArticles makes the pages that never change.
func (s *Site) renderArticles() (err error) {
	s.articles = map[string]*article{}
	for sourceName, head := range map[string]heading{
		"dla-agentow.md": {Path: agentsPath, Language: "pl", Monolingual: true},
		"developers.md":  {Path: developersPath, Language: "en", Monolingual: true},
	} {
		if head.Title, err = s.set.Word(head.Language, "title."+sourceName); err != nil {
			return err
		}
		if s.articles[head.Path], err = s.compose(head, sourceName, nil); err != nil {
			return err
		}
	}
	if err := s.renderNotes(); err != nil {
		return err
	}
	return s.renderLegal()
}

// renderNotes makes one page of a note with one text, and else a page for each language.
func (s *Site) renderNotes() (err error) {
	for i, note := range s.facts.Notes {
		path := notesPath + note.Slug
		if note == s.facts.In("pl").Notes[i] {
			head := heading{Path: path, Title: note.Title, Language: languageOf(note.Markdown), Monolingual: true}
			if s.articles[path], err = s.newArticle(head, []byte(note.Markdown)); err != nil {
				return err
			}
			continue
		}
		for _, language := range page.Languages() {
			version := s.facts.In(language).Notes[i]
			head := heading{Path: path, Title: version.Title, Language: language}
			if s.articles[versionKey(path, language)], err = s.newArticle(head, []byte(version.Markdown)); err != nil {
				return err
			}
		}
	}
	return nil
}

// versionKey stands for a path among the articles, where that page has a version in each language.
func versionKey(path, language string) string { return language + ":" + path }

func (s *Site) findFixed(r *http.Request) (*article, error) {
	if found := cmp.Or(s.articles[r.URL.Path], s.articles[versionKey(r.URL.Path, page.Language(r))]); found != nil {
		return found, nil
	}
	return nil, apierror.NotFound
}

// languageOf takes prose for Polish if one letter in fifty is Polish only. A
// few names of towns in an English note stay below that.
func languageOf(prose string) string {
	polish := 0
	for _, letter := range "ąćęłńóśźż" {
		polish += strings.Count(prose, string(letter))
	}
	if polish*50 >= len(prose) {
		return "pl"
	}
	return "en"
}
