// Package photos keeps the photos on businesses' pages. They are no part of a
// business's entry, so the market's copies never carry them.
package photos

import (
	"bytes"
	"context"
	"embed"
	"encoding/hex"
	"image/jpeg"
	"slices"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// maxPhotos is how many one business may have.
const maxPhotos = 20

//go:embed migrations
var migrations embed.FS

// Server is the PhotoService.
type Server struct {
	directoryv1.UnimplementedPhotoServiceServer
	db *database.DB
}

// New migrates the tables of photos, and returns the service. The database must have the directory's tables.
func New(ctx context.Context, db *database.DB) (*Server, error) {
	return &Server{db: db}, db.Migrate(ctx, "photos", migrations)
}

// ListPhotos implements the RPC.
func (s *Server) ListPhotos(ctx context.Context, req *directoryv1.ListPhotosRequest) (*directoryv1.ListPhotosResponse, error) {
	photos, err := database.All(ctx, s.db, scanPhoto,
		`SELECT id, caption, width, height FROM photos WHERE business = $1 ORDER BY position`, req.GetBusiness())
	return &directoryv1.ListPhotosResponse{Photos: photos, Limit: maxPhotos}, err
}

func scanPhoto(row database.Row) (*directoryv1.Photo, error) {
	photo := new(directoryv1.Photo)
	return photo, row.Scan(&photo.Id, &photo.Caption, &photo.Width, &photo.Height)
}

// GetPicture implements the RPC.
func (s *Server) GetPicture(ctx context.Context, req *directoryv1.GetPictureRequest) (*directoryv1.GetPictureResponse, error) {
	column := "full_jpeg"
	if req.GetSmall() {
		column = "small_jpeg"
	}
	file, err := database.One(ctx, s.db, apierror.NotFound, database.Column[[]byte], `
		SELECT `+column+` FROM photos
		JOIN pictures ON pictures.photo = photos.id
		JOIN businesses ON businesses.id = photos.business
		WHERE photos.id = $1 AND (NOT businesses.suspended OR businesses.id = $2)`, req.GetId(), req.GetOwner())
	return &directoryv1.GetPictureResponse{Jpeg: file}, err
}

// AddPhoto implements the RPC.
func (s *Server) AddPhoto(ctx context.Context, req *directoryv1.AddPhotoRequest) (*directoryv1.AddPhotoResponse, error) {
	size, err := jpeg.DecodeConfig(bytes.NewReader(req.GetFull()))
	if err != nil {
		return nil, apierror.InvalidField("full", "must be a JPEG file")
	}
	id := photoID(req.GetBusiness(), req.GetFull())
	response := &directoryv1.AddPhotoResponse{}
	return response, s.db.Write(ctx, func(tx database.Tx) error {
		order, err := lockOrder(ctx, tx, req.GetBusiness())
		if err != nil || slices.Contains(order, id) {
			return err
		}
		response.NoRoom = len(order) >= maxPhotos
		if response.GetNoRoom() {
			return nil
		}
		tx.Queue(`INSERT INTO photos (id, business, position, caption, width, height)
			VALUES ($1, $2, (SELECT coalesce(max(position) + 1, 0) FROM photos WHERE business = $2), '', $3, $4)`,
			id, req.GetBusiness(), size.Width, size.Height)
		tx.Queue(`INSERT INTO pictures (photo, small_jpeg, full_jpeg) VALUES ($1, $2, $3)`, id, req.GetSmall(), req.GetFull())
		return nil
	})
}

// photoID follows from the picture. So a photo that is sent twice is stored once, and an id never names another picture.
func photoID(business string, picture []byte) string {
	return hex.EncodeToString(ids.Digest(business + " " + string(picture))[:16])
}

// EditPhotos implements the RPC.
func (s *Server) EditPhotos(ctx context.Context, req *directoryv1.EditPhotosRequest) (*directoryv1.EditPhotosResponse, error) {
	response := &directoryv1.EditPhotosResponse{}
	return response, s.db.Write(ctx, func(tx database.Tx) error {
		order, err := lockOrder(ctx, tx, req.GetBusiness())
		if err != nil {
			return err
		}
		for id, caption := range req.GetCaptions() {
			if slices.Contains(order, id) {
				tx.Queue(`UPDATE photos SET caption = $2 WHERE id = $1`, id, caption)
			} else if id != req.GetRemove() {
				response.SomeGone = true
			}
		}
		if slices.Contains(order, req.GetMove()) {
			move(tx, order, req.GetMove(), int(req.GetPosition()))
		} else if req.Move != nil {
			response.SomeGone = true
		}
		if slices.Contains(order, req.GetRemove()) {
			tx.Queue(`DELETE FROM photos WHERE id = $1`, req.GetRemove())
			tx.Queue(`DELETE FROM pictures WHERE photo = $1`, req.GetRemove())
		}
		return nil
	})
}

// lockOrder takes the lock on a business's photos, and returns their ids in order.
func lockOrder(ctx context.Context, tx database.Tx, business string) ([]string, error) {
	tx.Lock("photos of " + business)
	return database.All(ctx, tx, database.Column[string], `SELECT id FROM photos WHERE business = $1 ORDER BY position`, business)
}

func move(tx database.Tx, order []string, moved string, to int) {
	others := slices.DeleteFunc(slices.Clone(order), func(id string) bool { return id == moved })
	for position, id := range slices.Insert(others, min(to, len(others)), moved) {
		tx.Queue(`UPDATE photos SET position = $2 WHERE id = $1`, id, position)
	}
}
