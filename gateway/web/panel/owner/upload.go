package owner

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/connlimit"
)

const (
	// maxUpload is the size of a form with files. It is kept in memory.
	maxUpload = 24 << 20
	// uploadTime is how long it may take to arrive, over a phone's connection.
	uploadTime = 3 * time.Minute
	// A gateway takes so many at once, and so many from one business.
	maxUploads, maxUploadsOfBusiness = 6, 2
)

var errUploadTooLarge = &pageRefusal{http.StatusRequestEntityTooLarge, "upload-too-large"}

// HandleUpload is [Auth.Handle] for a page whose form may carry files. It finds them in the request's MultipartForm.
func (a *Auth) HandleUpload(mux *http.ServeMux, path string, serve Handler) {
	mount(mux, path, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := r.Body // signing in cuts it to the size of a plain form
		a.signedIn(forOwners(a.receiving(body, serve))).ServeHTTP(w, r)
	}))
}

// receiving reads a form with files before it serves the page.
func (a *Auth) receiving(body io.ReadCloser, serve Handler) Handler {
	return func(w http.ResponseWriter, r *http.Request, req *Request) error {
		if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
			return serve(w, r, req)
		}
		if !a.uploads.take(req.Business) {
			return apierror.RateLimited
		}
		defer a.uploads.release(req.Business)
		if err := readFiles(w, r, body); err != nil {
			return err
		}
		if err := req.checkBinding(r); err != nil {
			return err
		}
		// The call's time limit starts again, now that the files are here.
		ctx, cancel := a.Middleware.Enter(r.WithContext(context.WithoutCancel(r.Context())))
		defer cancel()
		return serve(w, r.WithContext(ctx), req)
	}
}

func readFiles(w http.ResponseWriter, r *http.Request, body io.ReadCloser) error {
	connlimit.Exempt(r.Context())
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(uploadTime)) // where it cannot be moved, the server's own stands
	_ = connection.SetWriteDeadline(time.Now().Add(uploadTime + time.Minute))
	r.Body = http.MaxBytesReader(w, body, maxUpload)
	err := r.ParseMultipartForm(maxUpload) //nolint:gosec // the line above bounds the body
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		return errUploadTooLarge
	}
	if err != nil {
		return apierror.InvalidInput
	}
	return nil
}

// uploadSlots counts the uploads in progress.
type uploadSlots struct {
	mu         sync.Mutex
	all        int
	byBusiness map[string]int
}

func (u *uploadSlots) take(business string) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.all == maxUploads || u.byBusiness[business] == maxUploadsOfBusiness {
		return false
	}
	if u.byBusiness == nil {
		u.byBusiness = map[string]int{}
	}
	u.all++
	u.byBusiness[business]++
	return true
}

func (u *uploadSlots) release(business string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.all--
	u.byBusiness[business]--
	if u.byBusiness[business] == 0 {
		delete(u.byBusiness, business)
	}
}
