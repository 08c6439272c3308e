package photos_test

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"strings"
	"sync"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	"github.com/intenthub/intenthub/services/directory"
	"github.com/intenthub/intenthub/services/directory/photos"
)

var builtInLexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Load() })

// album is the photos of the business "luna". Each is known by its width.
type album struct {
	*photos.Server
	t  *testing.T
	db *database.DB
}

func newAlbum(t *testing.T, db *database.DB, widths ...int) album {
	t.Helper()
	lex, err := builtInLexicon()
	testbed.Must(t, err)
	_, err = directory.New(t.Context(), db, lex, func(context.Context) error { return nil })
	testbed.Must(t, err)
	server, err := photos.New(t.Context(), db)
	testbed.Must(t, err)
	a := album{server, t, db}
	a.exec(`INSERT INTO businesses (id, revision, entry, imported) VALUES ('luna', 1, $1, $1)`, []byte("-"))
	for _, width := range widths {
		a.add(width)
	}
	return a
}

func (a album) exec(query string, args ...any) {
	testbed.Must(a.t, a.db.Write(a.t.Context(), func(tx database.Tx) error {
		tx.Queue(query, args...)
		return nil
	}))
}

func (a album) add(width int) (noRoom bool) {
	var file bytes.Buffer
	testbed.Must(a.t, jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, width, 1)), nil))
	added, err := a.AddPhoto(a.t.Context(), &directoryv1.AddPhotoRequest{Business: "luna", Full: file.Bytes(), Small: []byte("small")})
	testbed.Must(a.t, err)
	return added.GetNoRoom()
}

func (a album) list() []*directoryv1.Photo {
	listed, err := a.ListPhotos(a.t.Context(), &directoryv1.ListPhotosRequest{Business: "luna"})
	testbed.Must(a.t, err)
	return listed.GetPhotos()
}

// String gives each photo's width and caption, such as "1front 2".
func (a album) String() string {
	var all []string
	for _, photo := range a.list() {
		all = append(all, string('0'+photo.GetWidth())+photo.GetCaption())
	}
	return strings.Join(all, " ")
}

func (a album) edit(request *directoryv1.EditPhotosRequest) (someGone bool) {
	edited, err := a.EditPhotos(a.t.Context(), request)
	testbed.Must(a.t, err)
	return edited.GetSomeGone()
}

func TestPhotos(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"racing uploads store each once and keep to the limit": func(t *testing.T, db *database.DB) {
			a := newAlbum(t, db, 1, 1)
			testbed.Same(t, "after a repeat", a.String(), "1")
			var uploads sync.WaitGroup
			for i := range 50 {
				uploads.Go(func() { a.add(1 + i/2) })
			}
			uploads.Wait()
			testbed.Same(t, "photos", len(a.list()), 20)
			testbed.Same(t, "a new one is refused", a.add(99), true)
			testbed.Same(t, "a repeat is refused", a.add(1), false)
		},
		"an edit can be repeated": func(t *testing.T, db *database.DB) {
			a := newAlbum(t, db, 1, 2, 3)
			was := a.list()
			for range 2 {
				a.edit(&directoryv1.EditPhotosRequest{Business: "luna", Move: &was[2].Id, Remove: &was[1].Id, Captions: map[string]string{was[0].GetId(): "front"}})
				testbed.Same(t, "photos", a.String(), "3 1front")
			}
			a.add(4)
			a.edit(&directoryv1.EditPhotosRequest{Business: "luna", Move: &was[2].Id, Position: 9})
			testbed.Same(t, "photos", a.String(), "1front 4 3")
			_, err := a.GetPicture(t.Context(), &directoryv1.GetPictureRequest{Id: was[1].GetId()})
			testbed.Fails(t, err, apierror.NotFound)
		},
		"another business changes nothing": func(t *testing.T, db *database.DB) {
			a := newAlbum(t, db, 1, 2)
			was := a.list()
			gone := a.edit(&directoryv1.EditPhotosRequest{Business: "other", Move: &was[1].Id, Remove: &was[0].Id, Captions: map[string]string{was[1].GetId(): "x"}})
			testbed.Same(t, "some gone", gone, true)
			testbed.Same(t, "photos", a.String(), "1 2")
		},
		"only its owner sees a suspended business's": func(t *testing.T, db *database.DB) {
			a := newAlbum(t, db, 1)
			a.exec(`UPDATE businesses SET suspended = $1`, true)
			request := &directoryv1.GetPictureRequest{Id: a.list()[0].GetId(), Small: true}
			_, err := a.GetPicture(t.Context(), request)
			testbed.Fails(t, err, apierror.NotFound)
			request.Owner = new("luna")
			picture, err := a.GetPicture(t.Context(), request)
			testbed.Must(t, err)
			testbed.Same(t, "picture", string(picture.GetJpeg()), "small")
		},
	})
}
