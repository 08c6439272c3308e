package mcp

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/offers"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	gatewayv1 "github.com/intenthub/intenthub/proto/intenthub/gateway/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

func tools() []tool {
	return []tool{
		define("find_offers", readOnly, intentv1.IntentService_Understand_FullMethodName, (*server).findOffers),
		define("get_business", readOnly, "", (*server).getBusiness),
		define("list_slots", readOnly, brokerv1.BrokerService_ListSlots_FullMethodName, (*server).listSlots),
		define("hold_slot", needsKey|repeatable, ledgerv1.LedgerService_Hold_FullMethodName, (*server).holdSlot),
		define("confirm_booking", needsKey|repeatable, ledgerv1.LedgerService_Confirm_FullMethodName, (*server).confirmBooking),
		define("cancel_booking", needsKey|repeatable|destructive, ledgerv1.LedgerService_Cancel_FullMethodName, (*server).cancelBooking),
		define("reschedule_booking", needsKey|repeatable|destructive, ledgerv1.LedgerService_Reschedule_FullMethodName, (*server).rescheduleBooking),
		define("wait_for_offer", repeatable, waitingv1.WaitingService_Wait_FullMethodName, (*server).waitForOffer),
		define("get_booking", readOnly, ledgerv1.LedgerService_GetSession_FullMethodName, (*server).getBooking),
		define("register_agent", 0, deskv1.DeskService_RegisterAgent_FullMethodName, (*server).registerAgent),
		define("submit_inquiry", repeatable, deskv1.DeskService_SubmitInquiry_FullMethodName, (*server).submitInquiry),
		define("capabilities", readOnly, "", (*server).capabilities),
		define("company_info", readOnly, "", (*server).companyInfo),
		define("cloud_services", readOnly, "", (*server).cloudServices),
		define("contact", readOnly, "", (*server).contact),
	}
}

func (s *server) findOffers(ctx context.Context, arguments *gatewayv1.FindOffersArguments) (result, error) {
	found, err := offers.Finder{Intent: s.Services.Intent, Broker: s.Services.Broker, Waiting: s.Services.Waiting}.Find(ctx, arguments)
	return result{text: found.Text, json: found.JSON, session: found.Session}, err
}

func (s *server) listSlots(ctx context.Context, request *brokerv1.ListSlotsRequest) (result, error) {
	free, err := s.Services.Broker.ListSlots(ctx, request)
	if err != nil {
		return result{}, err
	}
	return result{text: describeSlots(free, s.Market.Current().Business(request.GetBusiness())), json: apijson.Marshal(free)}, nil
}

func (s *server) holdSlot(ctx context.Context, request *ledgerv1.HoldRequest) (result, error) {
	return tellHold(s.Services.Ledger.Hold(ctx, request))
}

func (s *server) confirmBooking(ctx context.Context, request *ledgerv1.ConfirmRequest) (result, error) {
	request.Remember = nil // so the answer has no proof
	return tellHold(s.Services.Ledger.Confirm(ctx, request))
}

func (s *server) cancelBooking(ctx context.Context, request *ledgerv1.CancelRequest) (result, error) {
	return tellHold(s.Services.Ledger.Cancel(ctx, request))
}

func (s *server) rescheduleBooking(ctx context.Context, request *ledgerv1.RescheduleRequest) (result, error) {
	before, err := s.Services.Ledger.GetSession(ctx, &ledgerv1.GetSessionRequest{Session: request.GetSession()})
	if err != nil && errors.Is(apierror.From(err), apierror.RateLimited) { // any other refusal is the move's own to make
		return result{}, err
	}
	moved, err := s.Services.Ledger.Reschedule(ctx, request)
	told, err := tellHold(moved, err)
	for _, hold := range before.GetHolds() {
		if hold.GetId() == request.GetHold() {
			told.text = strings.TrimSpace(offers.StaffChange(hold.GetOffer(), moved.GetBid()) + "\n" + told.text)
		}
	}
	return told, err
}

func (s *server) getBooking(ctx context.Context, request *ledgerv1.GetSessionRequest) (result, error) {
	state, waits, err := s.Middleware.SessionWithWaits(ctx, s.Services.Ledger, request)
	if err != nil {
		return result{}, err
	}
	lines := []string{fmt.Sprintf("Request: %s\nHolds and bookings: %d", apijson.Marshal(state.GetIntent()), len(state.GetHolds()))}
	for _, hold := range state.GetHolds() {
		lines = append(lines, describeHold(hold, hold.GetOffer(), hold.GetLink()))
	}
	for _, wait := range waits.GetWaits() {
		lines = append(lines, describeWait(wait))
	}
	return result{text: strings.Join(append(lines, offers.QuotedIsData), "\n"), json: api.SessionJSON(state, waits)}, nil
}

type holdAnswer interface {
	proto.Message
	GetHold() *ledgerv1.Hold
	GetBid() *marketv1.Bid
	GetLink() string
}

func tellHold(answer holdAnswer, err error) (result, error) {
	if err != nil {
		return result{}, err
	}
	return result{text: describeHold(answer.GetHold(), answer.GetBid(), answer.GetLink()) + "\n" + offers.QuotedIsData, json: apijson.Marshal(answer)}, nil
}

func describeHold(hold *ledgerv1.Hold, bid *marketv1.Bid, link string) string {
	var state string
	switch status := hold.GetStatus(); {
	case hold.GetPending() != "":
		state = "The business has yet to answer the " + hold.GetPending() + ". Call get_booking again in a moment."
	case status == ledgerv1.HoldStatus_HOLD_STATUS_HELD:
		needed := "name and phone"
		if bid.GetNeedsAddress() {
			needed = "name, phone and address"
		}
		state = fmt.Sprintf("Held until %s, but NOT booked. Ask the person for their %s, then call confirm_booking.",
			time.UnixMilli(hold.GetExpiresAt()).UTC().Format(time.RFC3339), needed)
	case status == ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED:
		state = "Booked. Tell the person the time and the place."
		if hold.GetProven() {
			state += " They are also told by text."
		} else {
			state += " No text is sent to them."
		}
	case status == ledgerv1.HoldStatus_HOLD_STATUS_EXPIRED:
		state, link = "Expired: nothing is booked.", ""
	default:
		state, link = "Cancelled: nothing is booked.", ""
	}
	if link != "" {
		state += " Give them, and nobody else, their private page: " + link
	}
	visit := offers.Describe(bid)
	if phone := bid.GetPhone(); phone != "" {
		visit += fmt.Sprintf(", the business's phone %q", phone)
	}
	return fmt.Sprintf("hold %s: %s\n%s%s", hold.GetId(), visit, offers.ListItems(bid), state)
}
