// Package intent turns what a person says, over one message or several, into an intent.
package intent

import (
	"cmp"
	"slices"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/translate"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent/parser"
	"github.com/intenthub/intenthub/services/intent/parser/when"
)

const (
	fieldTrade = "trade"
	fieldTown  = "town"
	fieldDate  = "date"

	defaultLanguage = "pl"
)

// required is what a complete intent has, in the order of asking.
var required = [...]string{fieldTrade, fieldTown, fieldDate}

// Dialogue holds the rules of a conversation, and no conversation's state. It is
// safe for concurrent use.
type Dialogue struct {
	lexicon   *lexicon.Lexicon
	parser    *parser.Parser
	reader    *pricelist.Reader
	questions *translate.Catalog
	served    atomic.Pointer[servedTowns]
}

// servedTowns is the gazetteer of the markets that have one layout.
type servedTowns struct {
	layout market.Version
	towns  *lexicon.Gazetteer
}

// NewDialogue makes a dialogue in the lexicon's words.
func NewDialogue(lex *lexicon.Lexicon) *Dialogue {
	return &Dialogue{lexicon: lex, parser: parser.New(lex), reader: pricelist.NewReader(lex), questions: loadQuestions()}
}

// Turn is one message and its circumstances.
type Turn struct {
	Text      string
	Selection *intentv1.Selection    // may be nil
	Set       *intentv1.IntentFields // may be nil
	Market    *market.Market
	Now       time.Time
}

// Continue gives the conversation after a turn; before is nil for the first, and
// is never modified. It fails only for a faulty selection or field.
func (d *Dialogue) Continue(before *marketv1.Conversation, turn Turn) (*marketv1.Conversation, error) {
	intent := &marketv1.Intent{}
	proto.Merge(intent, before.GetIntent())
	selected, err := findSelection(turn.Market, turn.Selection)
	if err != nil {
		return nil, err
	}
	selected.apply(intent)
	context, err := d.context(intent, before.GetMissing(), turn)
	if err != nil {
		return nil, err
	}
	said := d.parser.Read(turn.Text, context)
	settleNamesakes(&said, turn.Text, before.GetRivalTowns())
	d.findTrade(&said, intent, before.GetWording(), turn.Market)
	d.dropRefusedJob(&said, intent)
	revise(intent, said)
	wording := wordingAfter(before, intent, said.Wording)
	isOtherWork := d.isOtherWork(before, intent, wording, turn.Market)
	if !isOtherWork && len(before.GetMissing()) == 0 {
		wording = before.GetWording()
	}
	if selected.business != nil {
		selected.apply(intent)
	} else {
		d.reviewSelection(intent, turn.Market, said, isOtherWork)
	}
	if err := setFields(intent, turn.Set, schedule.DateOf(context.Now(intent.GetTown()))); err != nil {
		return nil, err
	}
	if isOtherWork || !proto.Equal(intent, before.GetIntent()) {
		intent.Id = ids.New()
	}
	language, missing := cmp.Or(said.Language, before.GetLanguage(), defaultLanguage), missingFrom(intent)
	after := &marketv1.Conversation{Language: language, Intent: intent, Missing: missing, Question: d.question(language, missing, said), Wording: wording}
	if intent.GetTown() == "" {
		after.RivalTowns = said.Town.Wanted[:min(len(said.Town.Wanted), maxOptions)]
	}
	return after, nil
}

func (d *Dialogue) context(intent *marketv1.Intent, asked []string, turn Turn) (parser.Context, error) {
	home, err := market.Zone(market.DefaultTimezone)
	return parser.Context{
		Now: func(named string) time.Time {
			if town := turn.Market.Town(cmp.Or(named, intent.GetTown())); town != nil {
				return turn.Now.In(town.Zone)
			}
			return turn.Now.In(home)
		},
		Served:    d.servedBy(turn.Market),
		Trade:     intent.GetTrade(),
		TownAsked: slices.Index(asked, fieldTown) == 0,
		When: when.Earlier{
			DayAsked: slices.Index(asked, fieldDate) == 0,
			Window:   when.Window{At: intent.GetTime(), From: intent.GetTimeFrom(), To: intent.GetTimeTo()},
		},
	}, err
}

func (d *Dialogue) servedBy(m *market.Market) *lexicon.Gazetteer {
	if cached := d.served.Load(); cached != nil && cached.layout == m.Versions().Layout {
		return cached.towns
	}
	var names []string
	for _, town := range m.Towns() {
		names = append(names, town.Name)
	}
	fresh := &servedTowns{m.Versions().Layout, d.lexicon.Towns().Of(names)}
	d.served.Store(fresh)
	return fresh.towns
}

func missingFrom(intent *marketv1.Intent) (missing []string) {
	for i, value := range [...]string{intent.GetTrade(), intent.GetTown(), intent.GetDate()} {
		if value == "" {
			missing = append(missing, required[i])
		}
	}
	return missing
}
