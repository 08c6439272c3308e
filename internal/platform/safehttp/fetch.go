package safehttp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

const maxRedirects = 5

// Fetch opens a file, such as a calendar, for the caller to bound and close.
// Calendar hosts redirect, so it follows them, and checks each hop like the first.
// Errors are fit for the business to read: they quote no URL and no address.
func (c *Client) Fetch(ctx context.Context, address string) (io.ReadCloser, error) {
	if scheme, rest, _ := strings.Cut(address, ":"); strings.EqualFold(scheme, "webcal") {
		address = "https:" + rest
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("the URL is not valid")
	}
	request.Header.Set("User-Agent", userAgent)
	response, err := (&http.Client{Transport: c, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		next.Header.Del("Referer") // the first address is a secret
		if len(earlier) > maxRedirects {
			return http.ErrUseLastResponse
		}
		return nil
	}}).Do(request)
	switch {
	case errors.Is(err, ErrForbidden):
		return nil, ErrForbidden
	case err != nil:
		return nil, errors.New("its server could not be reached")
	case response.StatusCode != http.StatusOK:
		return nil, errors.Join(fmt.Errorf("its server answered %d", response.StatusCode), response.Body.Close())
	}
	return response.Body, nil
}
