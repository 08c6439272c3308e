package owner

import (
	"google.golang.org/grpc"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// Ledger is the ledger's services for owners.
type Ledger struct {
	Agenda    ledgerv1.AgendaServiceClient
	Customers ledgerv1.CustomerServiceClient
	Delivery  ledgerv1.DeliveryServiceClient
	Ratings   ledgerv1.RatingServiceClient
	Results   ledgerv1.ResultServiceClient
	Stranded  ledgerv1.StrandedServiceClient
	Strangers ledgerv1.StrangerServiceClient
	Unseen    ledgerv1.UnseenServiceClient
}

// NewLedger reaches them all through one connection.
func NewLedger(conn grpc.ClientConnInterface) *Ledger {
	return &Ledger{
		Agenda:    ledgerv1.NewAgendaServiceClient(conn),
		Customers: ledgerv1.NewCustomerServiceClient(conn),
		Delivery:  ledgerv1.NewDeliveryServiceClient(conn),
		Ratings:   ledgerv1.NewRatingServiceClient(conn),
		Results:   ledgerv1.NewResultServiceClient(conn),
		Stranded:  ledgerv1.NewStrandedServiceClient(conn),
		Strangers: ledgerv1.NewStrangerServiceClient(conn),
		Unseen:    ledgerv1.NewUnseenServiceClient(conn),
	}
}
