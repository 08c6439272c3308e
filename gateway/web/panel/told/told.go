// Package told says how a customer learns of a change that the business has made, or else whom to ring.
package told

import (
	"embed"
	"html/template"
	"strings"
	"sync"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/locale"
	"github.com/intenthub/intenthub/internal/platform/translate"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

//go:embed words
var files embed.FS

var catalog = sync.OnceValue(func() *translate.Catalog { return translate.MustLoad(files) })

var markup = template.Must(template.New("").Parse(
	`<p class="notice{{if .IsWarning}} warning{{end}}">{{.Text}}{{with .Phone}} <a href="tel:{{.}}">{{.}}</a>{{end}}</p>`))

type paragraph struct {
	Text, Phone string
	// IsWarning is set where the owner has something left to do.
	IsWarning bool
}

// Notice is a paragraph about an entry that has just been added, moved, corrected or cancelled.
// It is empty where there is nothing to say, as for a block.
func Notice(language string, entry *ledgerv1.Entry, changed bool) template.HTML {
	if entry == nil || entry.GetKind() == ledgerv1.EntryKind_ENTRY_KIND_BLOCK {
		return ""
	}
	var html strings.Builder
	_ = markup.Execute(&html, describe(language, entry, changed)) // a fixed template, written to memory
	return template.HTML(html.String())                           //nolint:gosec // html/template has escaped it
}

func describe(language string, entry *ledgerv1.Entry, changed bool) paragraph {
	words, contact, obstacle := catalog().In(language), entry.GetHold().GetContact(), entry.GetObstacle()
	switch {
	case obstacle == ledgerv1.Obstacle_OBSTACLE_AGENT_PENDING:
		return paragraph{Text: words.Text(keyOf(obstacle)), IsWarning: true}
	case !changed:
		return describeRepeat(language, entry)
	case needsNoCall(obstacle):
		return paragraph{Text: words.Text(keyOf(obstacle))}
	case contact == nil:
		return paragraph{Text: words.Text("erased"), IsWarning: true}
	case entry.GetMailed() && entry.GetTexted():
		return paragraph{Text: words.Text("both", contact.GetName())}
	case entry.GetTexted():
		return paragraph{Text: words.Text("text", contact.GetName())}
	case entry.GetMailed():
		return paragraph{Text: words.Text("mail", contact.GetName())}
	default:
		return askToRing(language, entry)
	}
}

// describeRepeat is for a form that changed nothing. The answer to a cancel may have
// been lost, so its repeat still says whom to ring.
func describeRepeat(language string, entry *ledgerv1.Entry) paragraph {
	words := catalog().In(language)
	isUntold := !entry.GetMailed() && !entry.GetTexted() && !needsNoCall(entry.GetObstacle())
	switch {
	case entry.GetCancelledBy() == "":
		return paragraph{Text: words.Text("unchanged")}
	case entry.GetCancelledBy() == "business" && isUntold && entry.GetHold().GetContact() != nil:
		return askToRing(language, entry)
	default:
		return paragraph{Text: words.Text("already-cancelled")}
	}
}

func needsNoCall(obstacle ledgerv1.Obstacle) bool {
	return obstacle == ledgerv1.Obstacle_OBSTACLE_PAST || obstacle == ledgerv1.Obstacle_OBSTACLE_UNCONFIRMED ||
		obstacle == ledgerv1.Obstacle_OBSTACLE_NO_NEWS
}

func askToRing(language string, entry *ledgerv1.Entry) paragraph {
	words, contact := catalog().In(language), entry.GetHold().GetContact()
	sentences := []string{words.Text("untold", contact.GetName(), locale.Of(language).When(entry.GetVisit().GetStart()))}
	if key := keyOf(entry.GetObstacle()); key != "" {
		sentences = append(sentences, words.Text(key))
	}
	if contact.GetPhone() == "" {
		sentences = append(sentences, words.Text("no-phone"))
	} else {
		sentences = append(sentences, words.Text("ring"))
	}
	return paragraph{Text: strings.Join(sentences, " "), Phone: contact.GetPhone(), IsWarning: true}
}

// keyOf names an obstacle's words. It is empty where a ledger of another release gives none that is known here.
func keyOf(obstacle ledgerv1.Obstacle) string {
	value := obstacle.Descriptor().Values().ByNumber(obstacle.Number())
	if value == nil || obstacle == ledgerv1.Obstacle_OBSTACLE_UNSPECIFIED {
		return ""
	}
	return apijson.EnumName(value)
}

// NeedsCall reports whether the [Notice] of a changed entry leaves the business something to do.
func NeedsCall(entry *ledgerv1.Entry) bool { return describe("en", entry, true).IsWarning }
