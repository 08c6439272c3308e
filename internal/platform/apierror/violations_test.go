package apierror

import (
	"errors"
	"io"
	"slices"
	"testing"
)

type blamed string

func (b blamed) Error() string                      { return string(b) }
func (b blamed) Violation() (field, problem string) { return string(b), "is required" }

func TestViolationsSurviveGRPC(t *testing.T) {
	t.Parallel()
	sent := From(FromFault(errors.Join(blamed("contact.name"), blamed("contact.phone"))))
	received := From(sent.GRPCStatus().Err())

	want := []Violation{{"contact.name", "is required"}, {"contact.phone", "is required"}}
	if !errors.Is(received, InvalidInput) || !slices.Equal(received.Violations, want) {
		t.Errorf("got %v with %v, want invalid-input with %v", received, received.Violations, want)
	}
	if want := "contact.name: is required; contact.phone: is required"; received.Detail != want {
		t.Errorf("detail is %q, want %q", received.Detail, want)
	}
}

func TestFromFaultLeavesOtherErrorsAlone(t *testing.T) {
	t.Parallel()
	if err := FromFault(nil); err != nil {
		t.Errorf("nil became %v", err)
	}
	if err := FromFault(errors.Join(blamed("name"), io.EOF)); !errors.Is(err, io.EOF) {
		t.Errorf("a failure was hidden behind %v", err)
	}
}
