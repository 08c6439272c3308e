package pricelist

import (
	"sync"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
)

// maxRemembered bounds the lines that a reader keeps for businesses to share.
const maxRemembered = 100_000

// Reader reads lines and messages with one lexicon. It is safe for concurrent use.
type Reader struct {
	lexicon *lexicon.Lexicon
	mu      sync.Mutex
	lines   map[Listing]*Line
}

// Listing is what a catalogue says about a line.
type Listing struct {
	Trade, Job, Name string
	Minutes          int // 0 if not known
}

// NewReader returns a reader.
func NewReader(lex *lexicon.Lexicon) *Reader {
	return &Reader{lexicon: lex, lines: map[Listing]*Line{}}
}

// trade finds a trade. One that the lexicon has lost has no terms, so its lines are compared by their words alone.
func (r *Reader) trade(id string) lexicon.Trade {
	if trade, known := r.lexicon.Trade(id); known {
		return trade
	}
	return lexicon.Trade{ID: id, Terms: r.lexicon.CommonTerms()}
}

// Line reads a line of a price list.
func (r *Reader) Line(listing Listing) *Line {
	r.mu.Lock()
	defer r.mu.Unlock()
	if line := r.lines[listing]; line != nil {
		return line
	}
	name := listing.Name
	if listing.Job != "" && listing.Job != r.lexicon.Classify(listing.Trade, name) { // the owner has set it
		name = r.jobName(listing.Trade, listing.Job) + ": " + name
	}
	if len(r.lines) == maxRemembered {
		clear(r.lines)
	}
	line := readLine(r.trade(listing.Trade), name, listing.Minutes)
	line.job = listing.Job
	r.lines[listing] = line
	return line
}

func (r *Reader) jobName(trade, id string) string {
	for _, job := range r.trade(trade).Jobs {
		if job.ID == id {
			return job.Name.PL
		}
	}
	return ""
}
