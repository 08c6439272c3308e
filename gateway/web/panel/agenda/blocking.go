package agenda

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

type blockPage struct {
	*entryForm
	// AsksOvernight shows the choice to end on the next day.
	AsksOvernight bool
	// InTheWay are the entries because of which the block was refused.
	InTheWay []card
	// Staff is the id of the person whose time it is, once that is known.
	Staff string
}

// newBlock keeps some of one person's time free.
func (c *request) newBlock() error {
	if !c.IsHosted() {
		return apierror.NotSupported
	}
	b := c.inputs()
	p := &blockPage{entryForm: c.timeForm("staff.choose", c.Today().String(), "",
		b.Input("hidden", "key", ids.New()),
		b.Input("time", "until").For("end"),
		b.Checkbox("wholeDay", false),
		b.Checkbox("overnight", false),
		limited(b.Input("textarea", "note"), maxNote),
	)}
	p.Staff = p.Value("staff")
	if !p.HasStaff {
		p.Staff = cmp.Or(c.OnlyStaff, c.Listing.Schedule.Staff[0].ID)
	}
	if c.Posted() {
		if err := c.block(p); err != nil {
			return err
		}
		if p.isDone() {
			return c.Redirect("/panel?date=" + p.Value("date"))
		}
	}
	return c.Show(p.status(), "block", p)
}

func (c *request) block(p *blockPage) error {
	span := p.span()
	if p.Staff == "" {
		p.Input("staff").Refuse()
	}
	if p.Refused() {
		return nil
	}
	_, err := c.ledger.Agenda.BlockTime(c.R.Context(), &ledgerv1.BlockTimeRequest{
		Business: c.Business, OnlyStaff: c.OnlyStaff, Key: p.Value("key"), Staff: p.Staff, Start: span.Start, End: span.End, Note: p.Value("note"),
	})
	if err != nil && errors.Is(apierror.From(err), apierror.SlotTaken) {
		p.InTheWay = c.inTheWay(p.Staff, span)
	}
	if len(p.InTheWay) > 0 && p.Input("wholeDay").Ticked() { // the form has no time to show the error beside
		p.refusedWith = http.StatusConflict
		p.Input("date").Error = p.words.Word("field.date.taken")
		return nil
	}
	return p.ShowError(err)
}

// span reads the block's time. An end at 00:00 is the day's end. Any other
// end that is not after the start lies in the next day only if the owner says so.
func (p *blockPage) span() schedule.Span {
	day := p.day()
	if p.Input("wholeDay").Ticked() {
		return day.Span()
	}
	from, until := p.clock("time"), p.clock("until")
	isReadable := p.Input("time").Error == "" && p.Input("until").Error == ""
	p.AsksOvernight = isReadable && until != 0 && until <= from
	if p.AsksOvernight && !p.Input("overnight").Ticked() {
		p.Input("until").Error = p.words.Word("field.until.early")
	}
	if until <= from {
		until += schedule.EndOfDay
	}
	return schedule.Span{Start: day.At(from), End: day.At(until)}
}

// inTheWay lists a person's entries within a span. They only explain a refusal, so a failure leaves none.
func (c *request) inTheWay(staff string, span schedule.Span) []card {
	listed, _ := c.ledger.Agenda.ListEntries(c.R.Context(), &ledgerv1.ListEntriesRequest{
		Business: c.Business, OnlyStaff: staff, From: span.Start, To: span.End, EntriesOnly: true,
	})
	return c.cards(listed.GetEntries())
}

// HasVisitsInTheWay is false where only other blocks are.
func (p *blockPage) HasVisitsInTheWay() bool {
	return slices.ContainsFunc(p.InTheWay, func(other card) bool { return entries.KindOf(other.Entry) != "block" })
}
