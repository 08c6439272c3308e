package apierror

import (
	"errors"
	"fmt"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
)

// Violation is what is wrong with one field of a request.
type Violation struct {
	Field   string `json:"field"`   // its path in the request, such as "contact.phone"
	Problem string `json:"problem"` // reads on from the field's name: "is required"
}

// Invalid is an [InvalidInput] whose detail lists the violations as "field: problem".
func Invalid(violations ...Violation) *Error {
	lines := make([]string, len(violations))
	for i, violation := range violations {
		lines[i] = violation.Field + ": " + violation.Problem
	}
	refused := InvalidInput.Withf("%s", strings.Join(lines, "; "))
	refused.Violations = violations
	return refused
}

// InvalidField is an [InvalidInput] about one field.
func InvalidField(field, format string, args ...any) *Error {
	return Invalid(Violation{Field: field, Problem: fmt.Sprintf(format, args...)})
}

// fault is how a package that knows nothing of gRPC blames a field.
type fault interface {
	error
	Violation() (field, problem string)
}

// FromFault turns a domain's fault, such as a contact.Fault, or several joined
// by [errors.Join], into an [InvalidInput]. Any other error, and nil, is returned as it is.
func FromFault(err error) error {
	parts := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		parts = joined.Unwrap()
	}
	violations := make([]Violation, len(parts))
	for i, part := range parts {
		found, ok := errors.AsType[fault](part)
		if !ok {
			return err
		}
		violations[i].Field, violations[i].Problem = found.Violation()
	}
	return Invalid(violations...)
}

func toBadRequest(violations []Violation) *errdetails.BadRequest {
	request := &errdetails.BadRequest{}
	for _, violation := range violations {
		request.FieldViolations = append(request.FieldViolations,
			&errdetails.BadRequest_FieldViolation{Field: violation.Field, Description: violation.Problem})
	}
	return request
}

func fromBadRequest(request *errdetails.BadRequest) []Violation {
	var violations []Violation
	for _, violation := range request.GetFieldViolations() {
		violations = append(violations, Violation{Field: violation.GetField(), Problem: violation.GetDescription()})
	}
	return violations
}
