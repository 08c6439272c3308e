package photos

import (
	"bytes"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// cacheForADay is also how long a removed photo may still be seen from a cache.
const cacheForADay = "public, max-age=86400"

func (s *server) serveToAnyone(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := s.auth.Middleware.Enter(r)
	defer cancel()
	picture, err := s.fetchMetered(ctx, r.PathValue("file"))
	if err != nil {
		refused := apierror.Settle(ctx, r.Pattern, err)
		w.Header().Set("Cache-Control", "no-store")
		middleware.SetRetryAfter(w.Header(), refused)
		s.auth.Shell.Fail(w, r, refused.Status)
		return
	}
	w.Header().Set("Cache-Control", cacheForADay)
	send(w, r, picture)
}

// fetchMetered charges a second `requests` of the visitor's, so that a gallery uses up nothing of what their pages need.
func (s *server) fetchMetered(ctx context.Context, name string) ([]byte, error) {
	if err := s.auth.Middleware.MeterAs(ctx, budget.Payer("viewer", rpc.Client(ctx)), budget.Requests); err != nil {
		return nil, err
	}
	return s.fetch(ctx, name, nil)
}

// serveToOwner shows the owner of a suspended business its photos, so that they can remove the right one.
func (s *server) serveToOwner(w http.ResponseWriter, r *http.Request, req *owner.Request) error {
	picture, err := s.fetch(r.Context(), r.PathValue("file"), &req.Business)
	if err != nil {
		return err
	}
	send(w, r, picture)
	return nil
}

// fetch returns the file ID.jpg or ID-small.jpg. business is nil for a visitor.
func (s *server) fetch(ctx context.Context, name string, business *string) ([]byte, error) {
	stem, isJPEG := strings.CutSuffix(name, ".jpg")
	id, small := strings.CutSuffix(stem, "-small")
	if !isJPEG || !ids.Valid(id) {
		return nil, apierror.NotFound
	}
	picture, err := s.directory.GetPicture(ctx, &directoryv1.GetPictureRequest{Id: id, Small: small, Owner: business})
	return picture.GetJpeg(), err
}

// send tags a picture with its name, which never names another.
func send(w http.ResponseWriter, r *http.Request, picture []byte) {
	w.Header().Set("Content-Type", "image/jpeg")
	w.Header().Set("ETag", `"`+r.PathValue("file")+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(picture))
}
