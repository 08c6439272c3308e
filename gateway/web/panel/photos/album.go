package photos

import (
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/gateway/web/panel/photos/picture"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// maxCaption is in characters, as the directory has it.
const maxCaption = 200

// problem is why something was not done.
type problem struct {
	// File is the name of the file that it concerns, if any.
	File string
	// Word is its message, and Limit the number in it, if it has one.
	Word  string
	Limit int
}

type albumView struct {
	Photos   []photoView
	Problems []problem
	Done     string
	// Folder is the path under which the pictures are served.
	Folder                                         string
	MaxPhotos, MaxBytes, MaxMegapixels, MaxCaption int
}

type photoView struct {
	*directoryv1.Photo
	// Typed is the caption as the owner last had it.
	Typed string
	// Number counts from 1. Earlier and Later are the positions that the arrows lead to, or -1.
	Number, Earlier, Later int
}

func (s *server) album(e *owner.Exchange) error {
	if !e.Posted() {
		return s.show(e, http.StatusOK, nil)
	}
	act, done := s.edit, "saved"
	if e.R.MultipartForm != nil {
		act, done = s.upload, "added"
	} else if e.Param("remove") != "" {
		done = "removed"
	}
	problems, err := act(e)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		return s.show(e, http.StatusUnprocessableEntity, problems)
	}
	if moved, _, isMove := strings.Cut(e.Param("move"), " "); isMove {
		return e.Redirect(pagePath + "#photo-" + moved)
	}
	return e.Redirect(pagePath + "?done=" + done)
}

func (s *server) show(e *owner.Exchange, status int, problems []problem) error {
	listed, err := s.directory.ListPhotos(e.R.Context(), &directoryv1.ListPhotosRequest{Business: e.Business})
	if err != nil {
		return err
	}
	view := albumView{
		Problems: problems, Done: e.Param("done"), Folder: "/photos",
		MaxPhotos: int(listed.GetLimit()), MaxBytes: maxFileBytes, MaxMegapixels: picture.MaxMegapixels, MaxCaption: maxCaption,
	}
	if e.Listing.Suspended {
		view.Folder = pagePath
	}
	changed := changedCaptions(e)
	for i, photo := range listed.GetPhotos() {
		row := photoView{Photo: photo, Typed: photo.GetCaption(), Number: i + 1, Earlier: i - 1, Later: i + 1}
		if caption, isChanged := changed[photo.GetId()]; isChanged {
			row.Typed = caption
		}
		if row.Later == len(listed.GetPhotos()) {
			row.Later = -1
		}
		view.Photos = append(view.Photos, row)
	}
	return e.Show(status, "photos", view)
}

// edit saves the captions, along with the move or the removal whose button was pressed.
func (s *server) edit(e *owner.Exchange) ([]problem, error) {
	request := &directoryv1.EditPhotosRequest{Business: e.Business, Captions: changedCaptions(e)}
	for _, caption := range request.GetCaptions() {
		if utf8.RuneCountInString(caption) > maxCaption {
			return []problem{{Word: "long-caption", Limit: maxCaption}}, nil
		}
	}
	if id, to, isMove := strings.Cut(e.Param("move"), " "); isMove {
		position, err := strconv.ParseInt(to, 10, 32)
		if err != nil {
			return nil, apierror.InvalidInput
		}
		request.Move, request.Position = &id, int32(position)
	}
	if id := e.Param("remove"); id != "" {
		request.Remove = &id
	}
	edited, err := s.directory.EditPhotos(e.R.Context(), request)
	if edited.GetSomeGone() {
		return []problem{{Word: "gone"}}, nil
	}
	return nil, err
}

// changedCaptions are those that differ from what the form was drawn with, by their photos' ids.
func changedCaptions(e *owner.Exchange) map[string]string {
	captions := map[string]string{}
	for field := range e.R.PostForm {
		id, isCaption := strings.CutPrefix(field, "caption.")
		if isCaption && e.Param(field) != e.Param("was."+id) {
			captions[id] = strings.Join(strings.Fields(e.Param(field)), " ")
		}
	}
	return captions
}
