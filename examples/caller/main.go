// Command caller books the best offer for a sentence over gRPC, as one of the
// operator's own programs would. It reads its token from INTENTHUB_CALLER_TOKEN.
//
//	go run ./examples/caller -name "Anna Zmyślona" -phone "500 100 200" "fryzjer w Łodzi jutro"
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

func main() {
	log.SetFlags(0)
	address := flag.String("hub", "127.0.0.1:9090", "the gRPC address of a hub that runs as one process")
	intent := flag.String("intent", "", "the intent service's address, if it runs apart")
	broker := flag.String("broker", "", "the broker's address, if it runs apart")
	ledger := flag.String("ledger", "", "the ledger's address, if it runs apart")
	name := flag.String("name", "", "the customer's name")
	phone := flag.String("phone", "", "the customer's phone number")
	flag.Parse()
	token := os.Getenv("INTENTHUB_CALLER_TOKEN")
	if token == "" || *name == "" || *phone == "" || flag.NArg() != 1 {
		log.Fatal("set INTENTHUB_CALLER_TOKEN, and give -name, -phone and one sentence")
	}
	h := hub{
		token:  token,
		intent: intentv1.NewIntentServiceClient(dial(cmp.Or(*intent, *address))),
		broker: brokerv1.NewBrokerServiceClient(dial(cmp.Or(*broker, *address))),
		ledger: ledgerv1.NewLedgerServiceClient(dial(cmp.Or(*ledger, *address))),
	}
	booked, err := h.book(context.Background(), flag.Arg(0), &marketv1.Contact{Name: *name, Phone: *phone})
	if err != nil {
		log.Fatal(explain(err))
	}
	fmt.Printf("booked %s at %s, %s\n", booked.GetBid().GetServiceName(), booked.GetBid().GetBusinessName(), booked.GetBid().GetStart())
	if link := booked.GetLink(); link != "" {
		fmt.Println(link)
	}
}

// dial spreads calls over every replica that the name resolves to. A hub with
// mutual TLS needs credentials.NewTLS here, with a certificate from its authority.
func dial(address string) *grpc.ClientConn {
	conn, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultServiceConfig(`{"loadBalancingConfig": [{"round_robin": {}}]}`))
	if err != nil {
		log.Fatal(err)
	}
	return conn
}

// hub is the three services of the booking sequence.
type hub struct {
	token  string
	intent intentv1.IntentServiceClient
	broker brokerv1.BrokerServiceClient
	ledger ledgerv1.LedgerServiceClient
}

// book understands the sentence, runs a round, and holds and confirms its best bid.
func (h hub) book(ctx context.Context, sentence string, contact *marketv1.Contact) (*ledgerv1.ConfirmResponse, error) {
	ctx, cancel := context.WithTimeout(metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+h.token), 30*time.Second)
	defer cancel()

	understood, err := h.intent.Understand(ctx, &intentv1.UnderstandRequest{Text: &sentence})
	if err != nil {
		return nil, err
	}
	if !understood.GetComplete() {
		return nil, fmt.Errorf("the sentence leaves a question open: %s", understood.GetQuestion())
	}
	session := understood.GetSession()
	round, err := h.broker.RunRound(ctx, &brokerv1.RunRoundRequest{Session: session})
	if err != nil {
		return nil, err
	}
	if len(round.GetBids()) == 0 {
		return nil, errors.New("no business made an offer")
	}
	held, err := h.ledger.Hold(ctx, &ledgerv1.HoldRequest{Session: session, Bid: round.GetBids()[0].GetId()})
	if err != nil {
		return nil, err
	}
	return h.ledger.Confirm(ctx, &ledgerv1.ConfirmRequest{Session: session, Hold: held.GetHold().GetId(), Contact: contact})
}

// explain leads with the hub's error code, such as slot-taken, which is what a program should act on.
func explain(err error) string {
	refused := status.Convert(err)
	for _, detail := range refused.Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info.GetReason() + ": " + refused.Message()
		}
	}
	return refused.Message()
}
