package apijson_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

func TestMessagesAreWrittenAsPublished(t *testing.T) {
	t.Parallel()
	for want, message := range map[string]proto.Message{
		`{"id":"a\"b","status":"held","createdAt":1800000000000,"expiresAt":0}`: &ledgerv1.Hold{
			Id: `a"b`, Status: ledgerv1.HoldStatus_HOLD_STATUS_HELD, CreatedAt: 1_800_000_000_000,
		},
		`{"complete":false,"missing":[],"bids":[],"holds":[]}`: &ledgerv1.GetSessionResponse{},
		`{"type":"outcome","outcome":{"status":"no-slot"}}`: &brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_Outcome{
			Outcome: &brokerv1.OutcomeLine{Outcome: &brokerv1.Outcome{Status: brokerv1.OutcomeStatus_OUTCOME_STATUS_NO_SLOT}},
		}},
	} {
		if got := string(apijson.Append(nil, message)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAFaultNamesItsField(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		``:                                "body: must be a JSON object",
		`null`:                            "body: must be a JSON object, not null",
		`{"hold":"a"} {}`:                 "body: has more",
		`{"hold":null}`:                   "hold: must be a string, not null",
		`{"hold":"a","hold":"b"}`:         "hold: is not valid JSON",
		`{"Hold":"a"}`:                    "Hold: is not a known field; the fields are session, hold, contact, note",
		`{"contact":{"phone":601234567}}`: "contact.phone: must be a string",
		`{"contact":[]}`:                  "contact: must be an object",
		`{"note":"\ud800"}`:               "note: is not valid JSON",
		"{\"note\":\"\xff\"}":             "note: is not valid JSON",
	} {
		if err := apijson.Unmarshal([]byte(body), &ledgerv1.ConfirmRequest{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", body, err, want)
		}
	}
}

func FuzzWhatIsReadSurvivesARoundTrip(f *testing.F) {
	f.Add([]byte(`{"session":"ż","complete":true,"missing":["town"],"holds":[{"status":"expired","releasedAt":5,"contact":{"email":""}}]}`))
	f.Add([]byte(`{"missing":[1,`))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, second := &ledgerv1.GetSessionResponse{}, &ledgerv1.GetSessionResponse{}
		if apijson.Unmarshal(data, first) != nil {
			return
		}
		if err := apijson.Unmarshal(apijson.Append(nil, first), second); err != nil || !proto.Equal(first, second) {
			t.Errorf("%v became %v: %v", first, second, err)
		}
	})
}
