package customers

import (
	"context"
	"encoding/base64"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

const (
	listPage    = 50
	exportPage  = 250 // with the longest notes, it still fits a gRPC message
	historyPage = 200
	// exportCost is how many of the panel's requests an export counts as. A business has a bucket for its exports alone.
	exportCost = 100
	// prepareLimit is well within the deadline of a page.
	prepareLimit = 2 * time.Second
)

// Server is the CustomerService.
type Server struct {
	ledgerv1.UnimplementedCustomerServiceServer

	Book   *Book
	Quotas budget.Quotas
	// EraseBooking erases one booking's contact. Its rating stays.
	EraseBooking func(context.Context, *booking.Booking) (*booking.Booking, error)
}

// PrepareCustomers implements the RPC.
func (s *Server) PrepareCustomers(ctx context.Context, req *ledgerv1.PrepareCustomersRequest) (*ledgerv1.PrepareCustomersResponse, error) {
	waiting, err := s.Book.CatchUpUntil(ctx, req.GetBusiness(), time.Now().Add(prepareLimit))
	if err != nil {
		return nil, err
	}
	return &ledgerv1.PrepareCustomersResponse{Waiting: waiting}, nil
}

// ListCustomers implements the RPC.
func (s *Server) ListCustomers(ctx context.Context, req *ledgerv1.ListCustomersRequest) (*ledgerv1.ListCustomersResponse, error) {
	customers, next, err := s.page(ctx, req.GetBusiness(), req.GetAfter(), listPage)
	if err != nil {
		return nil, err
	}
	return &ledgerv1.ListCustomersResponse{Customers: withoutNotes(customers), Next: next}, nil
}

// ExportCustomers implements the RPC.
func (s *Server) ExportCustomers(ctx context.Context, req *ledgerv1.ExportCustomersRequest) (*ledgerv1.ExportCustomersResponse, error) {
	if req.GetAfter() == "" {
		bucket := &budget.Bucket{Budget: budget.Panel, Payer: budget.Payer("exports", req.GetBusiness()), Scale: 1}
		if _, wait := s.Quotas.SpendAmount(ctx, exportCost, bucket); wait > 0 {
			return nil, apierror.RateLimited.By(budget.Panel).After(wait)
		}
	}
	customers, next, err := s.page(ctx, req.GetBusiness(), req.GetAfter(), exportPage)
	if err != nil {
		return nil, err
	}
	return &ledgerv1.ExportCustomersResponse{Customers: customers, Next: next}, nil
}

// page takes and gives positions in the form that clients see.
func (s *Server) page(ctx context.Context, business, after string, size int) (customers []*ledgerv1.Customer, next string, err error) {
	position, err := base64.RawURLEncoding.DecodeString(after)
	if err != nil || !utf8.Valid(position) || strings.ContainsRune(string(position), 0) {
		return nil, "", apierror.InvalidField("after", "must be a page's `next`")
	}
	records, next, err := s.Book.list(ctx, business, string(position), size)
	if err != nil {
		return nil, "", err
	}
	customers, err = s.Book.withCounts(ctx, records...)
	return customers, base64.RawURLEncoding.EncodeToString([]byte(next)), err
}

func withoutNotes(customers []*ledgerv1.Customer) []*ledgerv1.Customer {
	for _, customer := range customers {
		customer.Note = ""
	}
	return customers
}

// SearchCustomers implements the RPC.
func (s *Server) SearchCustomers(ctx context.Context, req *ledgerv1.SearchCustomersRequest) (*ledgerv1.SearchCustomersResponse, error) {
	q := parseQuery(req.GetQuery())
	records, more, err := s.Book.search(ctx, req.GetBusiness(), q, int(req.GetLimit()))
	if err != nil {
		return nil, err
	}
	customers, err := s.Book.withCounts(ctx, records...)
	if err != nil {
		return nil, err
	}
	for _, customer := range customers {
		customer.MatchedName = q.matchedName(append([]string{customer.GetName()}, customer.GetOtherNames()...))
	}
	return &ledgerv1.SearchCustomersResponse{Customers: withoutNotes(customers), More: more}, nil
}

// FindCustomer implements the RPC.
func (s *Server) FindCustomer(ctx context.Context, req *ledgerv1.FindCustomerRequest) (*ledgerv1.FindCustomerResponse, error) {
	entry, err := s.Book.Store.ByID(ctx, req.GetEntry())
	if err != nil {
		return nil, err
	}
	if entry == nil || entry.Business() != req.GetBusiness() {
		return nil, apierror.NotFound
	}
	if err := s.Book.catchUp(ctx, req.GetBusiness()); err != nil {
		return nil, err
	}
	records, err := s.Book.byKeys(ctx, []string{keyOfBooking(entry)})
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, apierror.NotFound
	}
	return &ledgerv1.FindCustomerResponse{Customer: records[0].GetId()}, nil
}

// GetCustomer implements the RPC.
func (s *Server) GetCustomer(ctx context.Context, req *ledgerv1.GetCustomerRequest) (*ledgerv1.GetCustomerResponse, error) {
	customer, ids, err := s.withBookings(ctx, req.GetBusiness(), req.GetCustomer())
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.GetCustomerResponse{Customer: customer.Customer}
	ids = ids[min(len(ids), int(req.GetSkip())):]
	if len(ids) > historyPage {
		ids, response.Next = ids[:historyPage], req.GetSkip()+historyPage
	}
	bookings, err := s.Book.Store.ByIDs(ctx, ids)
	if err != nil {
		return nil, err
	}
	for _, b := range slices.Backward(bookings) {
		response.Visits = append(response.Visits, &ledgerv1.Entry{Hold: b.Proto(), Visit: b.Bid, Note: b.Note, NoShow: b.NoShow})
	}
	return response, nil
}

// withBookings returns a customer with the figures of their visits, and the ids of those, from the latest.
func (s *Server) withBookings(ctx context.Context, business, id string) (record, []string, error) {
	customer, err := s.Book.find(ctx, business, id)
	if err != nil {
		return record{}, nil, err
	}
	if _, err := s.Book.withCounts(ctx, customer); err != nil {
		return record{}, nil, err
	}
	ids, err := s.Book.bookingsOf(ctx, customer.key)
	return customer, ids, err
}

// SetCustomerNote implements the RPC.
func (s *Server) SetCustomerNote(ctx context.Context, req *ledgerv1.SetCustomerNoteRequest) (*ledgerv1.SetCustomerNoteResponse, error) {
	customer, err := s.Book.find(ctx, req.GetBusiness(), req.GetCustomer())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.SetCustomerNoteResponse{}, s.Book.setNote(ctx, customer, req.GetNote(), req.GetPrevious())
}

// EraseCustomer implements the RPC. If it fails midway, the customer remains and a repeat goes on.
func (s *Server) EraseCustomer(ctx context.Context, req *ledgerv1.EraseCustomerRequest) (*ledgerv1.EraseCustomerResponse, error) {
	customer, ids, err := s.withBookings(ctx, req.GetBusiness(), req.GetCustomer())
	if err != nil {
		return nil, err
	}
	bookings, err := s.Book.Store.ByIDs(ctx, ids)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(bookings, isToCome) {
		return nil, apierror.InvalidField("customer", "has a visit that is not over: cancel it first")
	}
	if err := s.Book.Store.SetBlocked(ctx, req.GetBusiness(), customer.GetPhone(), false); err != nil {
		return nil, err
	}
	for _, b := range bookings {
		if _, err := s.EraseBooking(ctx, b); err != nil {
			return nil, err
		}
	}
	_ = s.Book.Store.Scrub(ctx) // or else the hourly expiry does it
	return &ledgerv1.EraseCustomerResponse{}, nil
}

func isToCome(b *booking.Booking) bool {
	return b.ErasureEffect(time.Now(), booking.Owner()) != booking.ErasesOnly
}
