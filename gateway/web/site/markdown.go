package site

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"text/template"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// parseSources reads the Markdown templates. They escape nothing by
// themselves: any text from outside goes through `text` or `address`.
func parseSources() (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"text": escape, "address": address, "dialable": dialable, "period": period, "day": day, "join": strings.Join,
	}).ParseFS(files, "sources/*.md")
}

// source is the dot of a Markdown template.
type source struct {
	*facts
	site     *Site
	Language string
	Data     any
}

// T is a word in the source's language.
func (s source) T(key string, args ...any) (string, error) {
	return s.site.set.Word(s.Language, key, args...)
}

func (s *Site) write(name, language string, data any) ([]byte, error) {
	var markdown bytes.Buffer
	err := s.sources.ExecuteTemplate(&markdown, name, source{s.facts.in(language), s, language, data})
	return markdown.Bytes(), err
}

var (
	inlineMarkup = regexp.MustCompile("[\\\\`*_\\[\\]<>&|#~]")
	listMarker   = regexp.MustCompile(`^(\d*)([-+=.)])`)
	notDialled   = regexp.MustCompile(`[^+\d]`)
	webAddress   = regexp.MustCompile(`^https?://[\w.-]+(:\d+)?([/?#][\w./?#&=%+~:@,;!-]*)?$`)
)

// escape makes Markdown that reads as the text itself, on one line.
func escape(plain string) string {
	plain = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, plain)
	line := strings.Join(strings.Fields(plain), " ")
	return listMarker.ReplaceAllString(inlineMarkup.ReplaceAllString(line, `\$0`), `$1\$2`)
}

// address links a plain http or https URL under its own name. Anything else stays text.
func address(url string) string {
	if webAddress.MatchString(url) {
		return "<" + url + ">"
	}
	return escape(url)
}

// dialable keeps of a phone number what a tel: link takes.
func dialable(phone string) string { return notDialled.ReplaceAllString(phone, "") }

// converter drops raw HTML and script URLs. It aligns cells by attribute,
// since the pages' policy forbids inline style.
var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(extension.Strikethrough, extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	)
})

// scrollable lets a keyboard reach what may be wider than a phone.
var scrollable = strings.NewReplacer("<table>", `<div class="table" tabindex="0"><table>`, "</table>", "</table></div>", "<pre>", `<pre tabindex="0">`)

// toHTML renders Markdown. Links under base become relative, so that a page
// works by whichever name the hub was reached, and bare addresses are nofollow.
func toHTML(markdown []byte, base string) (string, error) {
	parsing := parser.NewContext()
	parsing.IDs().Put([]byte("main")) // the layout has it
	tree := converter().Parser().Parse(text.NewReader(markdown), parser.WithContext(parsing))
	_ = ast.Walk(tree, func(node ast.Node, isEntering bool) (ast.WalkStatus, error) { // the walker never fails
		if !isEntering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			if bytes.HasPrefix(node.Destination, []byte(base+"/")) {
				node.Destination = node.Destination[len(base):]
			}
		case *ast.AutoLink:
			node.SetAttributeString("rel", []byte("nofollow ugc"))
		case *tables.Table:
			labelCells(node, markdown)
		}
		return ast.WalkContinue, nil
	})
	var html strings.Builder
	err := converter().Renderer().Render(&html, markdown, tree)
	return scrollable.Replace(html.String()), err
}

// labelCells gives each cell its column's heading as data-label, which a narrow screen shows beside it.
func labelCells(table *tables.Table, markdown []byte) {
	header := table.FirstChild()
	for row := header.NextSibling(); row != nil; row = row.NextSibling() {
		heading := header.FirstChild()
		for cell := row.FirstChild(); cell != nil && heading != nil; cell = cell.NextSibling() {
			cell.SetAttributeString("data-label", bytes.Trim(heading.Lines().Value(markdown), "`*"))
			heading = heading.NextSibling()
		}
	}
}
