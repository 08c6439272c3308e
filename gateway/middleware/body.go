package middleware

import (
	"errors"
	"io"
	"net/http"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// MaxBody is the most bytes that a request may carry.
const MaxBody = 64 << 10

// ReadBody reads a request's body, and refuses one that is too large.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, apierror.TooLarge
	}
	if err != nil {
		return nil, apierror.InvalidInput.Withf("body: did not arrive whole")
	}
	return body, nil
}
