package operator

import (
	"net/http"
	"net/url"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

type photosView struct {
	// Of is the business's id.
	Of, Name   string
	Photos     []*directoryv1.Photo
	HasRemoved bool
}

func (s *server) showPhotos(w http.ResponseWriter, r *http.Request, language string) error {
	id := field(r, "of")
	listed, err := s.Photos.ListPhotos(r.Context(), &directoryv1.ListPhotosRequest{Business: id})
	if err != nil {
		return err
	}
	business := s.Market.Current().Business(id)
	if business == nil {
		return apierror.NotFound
	}
	view := photosView{Of: id, Name: business.Name, Photos: listed.GetPhotos(), HasRemoved: field(r, "done") == "removed"}
	return s.write(w, r, language, "photos", view)
}

// removePhoto removes one photo with its caption, and returns to the business's others.
func (s *server) removePhoto(w http.ResponseWriter, r *http.Request, _ string) error {
	business := field(r, "of")
	_, err := s.Photos.EditPhotos(r.Context(), &directoryv1.EditPhotosRequest{Business: business, Remove: new(field(r, "id"))})
	if err != nil {
		return err
	}
	back := url.Values{"of": {business}, "done": {"removed"}}
	http.Redirect(w, r, photosPath+"?"+back.Encode(), http.StatusSeeOther)
	return nil
}

// servePhoto also shows those of a suspended business, which the public address does not.
func (s *server) servePhoto(w http.ResponseWriter, r *http.Request, _ string) error {
	picture, err := s.Photos.GetPicture(r.Context(), &directoryv1.GetPictureRequest{Id: r.PathValue("id"), Small: true, Owner: new(field(r, "of"))})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/jpeg")
	_, _ = w.Write(picture.GetJpeg()) // fails only if the client has left
	return nil
}
