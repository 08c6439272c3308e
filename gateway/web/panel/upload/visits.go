package upload

import (
	"bytes"
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// visitsTimeout is for checking and storing a file together. The largest needs
// more than a request's usual limit on a busy server, so this replaces that limit.
const visitsTimeout = 25 * time.Second

// visits serves the form for a file of visits, its preview, and its saving.
func (s *server) visits(e *owner.Exchange) error {
	p := newPreview(e, "visits")
	p.Limits = p.word("limits.visits", maxFileMiB, catalogfile.MaxVisits)
	if !e.IsHosted() {
		p.Unavailable = p.word("own-agent")
		return p.show()
	}
	if !e.Posted() {
		if count, err := strconv.Atoi(e.Param("stored")); err == nil {
			p.Done = p.word("done.visits", count)
		}
		return p.show()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(e.R.Context()), visitsTimeout)
	defer cancel()
	checked, err := s.checkVisits(ctx, p)
	if err != nil {
		return err
	}
	if checked == nil || !p.isConfirmed() {
		return p.show()
	}
	stored, err := s.ledger.Agenda.ImportVisits(ctx, &ledgerv1.ImportVisitsRequest{Visits: checked.Sound})
	if err != nil {
		return err
	}
	if len(stored.GetFaults()) > 0 {
		p.refuseAsChanged() // the next press shows which rows
		return p.show()
	}
	return e.Redirect(visitsPath + "?stored=" + strconv.Itoa(int(stored.GetAdded()+stored.GetUnchanged())))
}

// checkVisits reads the posted file, and fills in the preview. Its result is nil if the file could not be read.
func (s *server) checkVisits(ctx context.Context, p *preview) (*catalogfile.VisitPreview, error) {
	ok, err := s.receive(p)
	if !ok {
		return nil, err
	}
	read, err := catalogfile.ReadOwnVisits(business{p.exchange.Request}, bytes.NewReader(p.File.content), p.File.Encoding)
	if err != nil {
		p.refuseFile(err)
		return nil, nil //nolint:nilnil // the page says why
	}
	checked, err := read.Preview(ctx, s.ledger.Agenda)
	if err != nil {
		return nil, err
	}
	p.setUnread(read.Unread())
	p.listVisits(checked)
	p.Digest, err = digest(checked.Sound)
	return checked, err
}

func (p *preview) listVisits(checked *catalogfile.VisitPreview) {
	lines := map[string][]line{}
	for _, row := range checked.Lines {
		fate, shown := "added", p.visitLine(row)
		switch {
		case row.Mistake != nil:
			fate, shown.Mistakes = "faulty", []string{p.describe(*row.Mistake)}
		case row.Unchanged:
			fate = "same"
		}
		lines[fate] = append(lines[fate], shown)
	}
	p.setParts(lines, "faulty", "added", "same")
	if checked.Added > 0 {
		p.Save = p.word("save.visits", checked.Added)
	}
}

func (p *preview) visitLine(row catalogfile.VisitLine) line {
	shown, visit := line{Row: p.rowName(row.Row)}, row.Visit
	if visit == nil {
		return shown
	}
	contact, staff := visit.GetContact(), excerpt(visit.GetStaff())
	if p.exchange.Listing.ListsStaff {
		staff = cmp.Or(staff, p.word("whoever-is-free"))
	}
	shown.Title = joined(p.when(visit.GetStart()), excerpt(contact.GetName()))
	shown.Detail = joined(excerpt(visit.GetService()), staff, excerpt(contact.GetPhone()), excerpt(contact.GetEmail()), excerpt(visit.GetNote()))
	return shown
}

// when words a row's start, which is a time on the business's clock or else an instant.
func (p *preview) when(start string) string {
	at, err := time.Parse("2006-01-02 15:04", start)
	if err != nil {
		at, _ = time.Parse(time.RFC3339, start) // the reader gives no third form
		at = at.In(p.exchange.Zone())
	}
	return locale.Of(p.exchange.Language).When(at.Format(time.RFC3339))
}
