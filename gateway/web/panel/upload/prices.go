package upload

import (
	"bytes"
	"net/http"
	"regexp"
	"slices"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/finding"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const servicesPath = "/panel/services"

// prices serves the form for a price list, its preview, and its saving.
func (s *server) prices(e *owner.Exchange) error {
	stored, err := s.auth.Owners.GetBusiness(e.R.Context(), &directoryv1.GetBusinessRequest{Business: e.Business})
	if err != nil {
		return err
	}
	p := newPreview(e, "prices")
	p.Limits = p.word("limits.prices", maxFileMiB, catalogfile.MaxServices)
	p.Staff = staffInput(p, stored.GetBusiness())
	if !e.Posted() {
		return p.show()
	}
	merged, err := s.mergePrices(p, stored.GetBusiness())
	if err != nil {
		return err
	}
	if merged == nil || !p.isConfirmed() {
		return p.show()
	}
	return s.savePrices(p, merged, stored)
}

// staffInput asks about the people who have lists of services. The others do every new one.
func staffInput(p *preview, stored *directoryv1.Business) *form.Input {
	var options []form.Option
	for _, person := range stored.GetStaff() {
		if len(person.GetServices()) > 0 {
			options = append(options, form.Option{Value: person.GetId(), Label: person.GetName()})
		}
	}
	if len(options) == 0 {
		return nil
	}
	return p.exchange.Inputs("").Options("checkboxes", "staff", options, p.exchange.R.PostForm["staff"]...)
}

// mergePrices reads the posted file, and fills in the preview. Its result is nil if the file could not be read.
func (s *server) mergePrices(p *preview, stored *directoryv1.Business) (*catalogfile.Merged, error) {
	ok, err := s.receive(p)
	if !ok {
		return nil, err
	}
	list, err := catalogfile.ReadPriceList(stored, bytes.NewReader(p.File.content), p.File.Encoding)
	if err != nil {
		p.refuseFile(err)
		return nil, nil //nolint:nilnil // the page says why
	}
	finder, trades := finding.New(s.lex), tradesOf(stored)
	merged := list.Merge(s.lex, stored, catalogfile.Defaults{
		Trade: func(name string) string { return finder.TradeOf(excerpt(name), trades) },
		Staff: p.exchange.R.PostForm["staff"],
	})
	p.setUnread(list.Unread())
	priceWording{p, s.lex}.fill(merged)
	refuseFaults(p, merged.Business, merged.Faults)
	var results []*directoryv1.Service
	for _, row := range merged.Lines {
		if row.After != nil {
			results = append(results, row.After)
		}
	}
	p.Digest, err = digest(results)
	return merged, err
}

func tradesOf(stored *directoryv1.Business) (trades []string) {
	for _, service := range stored.GetServices() {
		if !slices.Contains(trades, service.GetTrade()) {
			trades = append(trades, service.GetTrade())
		}
	}
	return trades
}

// savePrices stores the merged business, without the missing services that were shown, if the owner has asked for that.
func (s *server) savePrices(p *preview, merged *catalogfile.Merged, stored *directoryv1.GetBusinessResponse) error {
	e, edited := p.exchange, merged.Business
	removes := e.Param("remove") != ""
	edited.Services = slices.DeleteFunc(edited.Services, func(service *directoryv1.Service) bool {
		return removes && slices.Contains(p.Missing, service.GetId()) && slices.Contains(e.R.PostForm["missing"], service.GetId())
	})
	answer, err := s.update(e, edited, stored)
	switch {
	case err != nil:
		return err
	case answer.GetStale():
		p.refuseAsChanged()
		return p.show()
	case len(answer.GetFaults()) > 0:
		refuseFaults(p, edited, answer.GetFaults())
		return p.show()
	}
	_ = s.auth.Market.Refresh(e.R.Context()) // if this fails, the replica still follows in a moment
	if removes && s.hasStranded(e) {
		return e.Redirect("/panel/stranded?saved")
	}
	return e.Redirect(servicesPath + "?saved")
}

// update stores an edit. One that another tap has stored already counts as stored.
func (s *server) update(e *owner.Exchange, edited *directoryv1.Business, stored *directoryv1.GetBusinessResponse) (*directoryv1.UpdateBusinessResponse, error) {
	if proto.Equal(edited, stored.GetBusiness()) {
		return &directoryv1.UpdateBusinessResponse{}, nil
	}
	answer, err := s.auth.Owners.UpdateBusiness(e.R.Context(), &directoryv1.UpdateBusinessRequest{Business: edited, Revision: stored.GetRevision()})
	if err != nil || !answer.GetStale() {
		return answer, err
	}
	latest, err := s.auth.Owners.GetBusiness(e.R.Context(), &directoryv1.GetBusinessRequest{Business: e.Business})
	isEqual := func(a, b *directoryv1.Service) bool { return proto.Equal(a, b) }
	if slices.EqualFunc(latest.GetBusiness().GetServices(), edited.GetServices(), isEqual) {
		return &directoryv1.UpdateBusinessResponse{}, err
	}
	return answer, err
}

// hasStranded is false where the ledger cannot say: the agenda warns of such visits too.
func (s *server) hasStranded(e *owner.Exchange) bool {
	stranded, _ := s.ledger.Stranded.CountStranded(e.R.Context(), &ledgerv1.CountStrandedRequest{Business: e.Business})
	return stranded.GetCount() > 0
}

var faultyItem = regexp.MustCompile(`^(services|staff)\[(\d+)]`)

// refuseFaults words the faults that are no single row's.
func refuseFaults(p *preview, edited *directoryv1.Business, faults []*directoryv1.Fault) {
	for _, fault := range faults {
		problem := p.word("whole.size", catalogfile.MaxServices)
		if parts := faultyItem.FindStringSubmatch(fault.GetField()); parts != nil {
			position, _ := strconv.Atoi(parts[2]) // the pattern admits only digits
			if parts[1] == "staff" {
				problem = p.word("whole.person", edited.GetStaff()[position].GetName())
			} else {
				problem = p.word("whole.service", edited.GetServices()[position].GetName())
			}
		} else if field := fault.GetField(); field != "" && field != "services" {
			problem = p.word("whole.settings", field)
		}
		p.refuse(http.StatusUnprocessableEntity, problem)
	}
}
