package photos

import (
	"context"
	"errors"
	"io"
	"mime/multipart"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/gateway/web/panel/photos/picture"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	// maxFileBytes is what the panel's limit on a whole form leaves for one file. The page's script sends each by itself.
	maxFileBytes = 25_000_000
	// convertTime is how long the files of one form may wait for their turns.
	convertTime = 50 * time.Second
)

var errNoRoom = errors.New("the business has as many photos as it may")

// upload stores each file that it can, and says what is wrong with each other one.
func (s *server) upload(e *owner.Exchange) (problems []problem, err error) {
	uploads := e.R.MultipartForm.File["photos"]
	if len(uploads) == 0 {
		return []problem{{Word: "no-file"}}, nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(e.R.Context()), convertTime)
	defer cancel()
	for _, upload := range uploads {
		if err := s.add(ctx, e.Business, upload); err != nil {
			found := problemOf(ctx, err)
			found.File = form.Clean(upload.Filename)
			problems = append(problems, found)
		}
	}
	e.R = e.R.WithContext(context.WithoutCancel(ctx)) // the page must list the problems, however long this took
	return problems, nil
}

// add spends the budget first, since a file costs as much to read whether or not it is kept.
func (s *server) add(ctx context.Context, business string, upload *multipart.FileHeader) error {
	if err := s.auth.Middleware.MeterAs(ctx, budget.Payer("business", business), budget.Photos); err != nil {
		return err
	}
	sizes, err := s.convert(ctx, upload)
	if err != nil {
		return err
	}
	added, err := s.directory.AddPhoto(ctx, &directoryv1.AddPhotoRequest{Business: business, Full: sizes.Full, Small: sizes.Small})
	if added.GetNoRoom() {
		return errNoRoom
	}
	return err
}

func (s *server) convert(ctx context.Context, upload *multipart.FileHeader) (picture.Sizes, error) {
	if err := s.converting.Acquire(ctx, 1); err != nil {
		return picture.Sizes{}, err
	}
	defer s.converting.Release(1)
	file, err := upload.Open()
	if err != nil {
		return picture.Sizes{}, err
	}
	defer file.Close()
	content := make([]byte, upload.Size)
	if _, err := io.ReadFull(file, content); err != nil {
		return picture.Sizes{}, err
	}
	return picture.Convert(content)
}

func problemOf(ctx context.Context, err error) problem {
	if tooLarge, is := errors.AsType[*picture.TooLargeError](err); is {
		return problem{Word: "many-pixels", Limit: tooLarge.Limit}
	}
	switch {
	case errors.Is(err, picture.ErrHEIC):
		return problem{Word: "heic"}
	case errors.Is(err, picture.ErrFormat):
		return problem{Word: "format"}
	case errors.Is(err, picture.ErrDamaged):
		return problem{Word: "damaged"}
	case errors.Is(err, errNoRoom):
		return problem{Word: "no-room"}
	case errors.Is(apierror.Settle(ctx, pagePath, err), apierror.RateLimited):
		return problem{Word: "too-many"}
	}
	return problem{Word: "failed"}
}
