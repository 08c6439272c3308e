package upload

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"io"
	"net/http"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
)

const (
	maxFileMiB   = 4
	maxFileBytes = maxFileMiB << 20
)

// file is what was uploaded.
type file struct {
	Name string
	// Encoding is the one that the owner has named. Empty means Unicode.
	Encoding string
	content  []byte
}

// Carried is the content as a form carries it from one page to the next.
func (f *file) Carried() string { return base64.StdEncoding.EncodeToString(f.content) }

// business lets a reader know the rows that are the signed-in business's own.
type business struct{ *owner.Request }

func (b business) GetId() string   { return b.Business } //nolint:revive // as the protos spell it
func (b business) GetName() string { return b.Listing.Name }

// receive charges for a posted file and takes it in. It reports false, having said why on the page, if there is none to read.
func (s *server) receive(p *preview) (ok bool, err error) {
	received, err := postedFile(p.exchange)
	if err != nil {
		return false, err
	}
	switch {
	case len(received.content) == 0:
		p.refuse(http.StatusUnprocessableEntity, p.word("file.none"))
		return false, nil
	case len(received.content) > maxFileBytes:
		p.refuse(http.StatusRequestEntityTooLarge, p.word("file.too-large", maxFileMiB))
		return false, nil
	}
	err = s.auth.Middleware.MeterAs(p.exchange.R.Context(), budget.Payer("business", p.exchange.Business), budget.Uploads)
	if errors.Is(err, apierror.RateLimited) {
		p.refuse(http.StatusTooManyRequests, p.word("file.too-many"))
		return false, nil
	}
	p.File = received
	return err == nil, err
}

// postedFile is the one that was chosen, or else the one that a preview carries. It is cut a byte past the limit.
func postedFile(e *owner.Exchange) (*file, error) {
	chosen, header, err := e.R.FormFile("file")
	if err != nil {
		content, err := base64.StdEncoding.DecodeString(e.R.PostForm.Get("carried"))
		if err != nil {
			return nil, apierror.InvalidInput
		}
		return &file{Name: excerpt(e.Param("name")), Encoding: e.Param("encoding"), content: content}, nil
	}
	defer chosen.Close()
	content, err := io.ReadAll(io.LimitReader(chosen, maxFileBytes+1))
	return &file{Name: excerpt(form.Clean(header.Filename)), content: content}, err
}

// digest tells one list of messages from any other.
func digest[M proto.Message](messages []M) (string, error) {
	sum := sha256.New()
	for _, message := range messages {
		encoded, err := proto.MarshalOptions{Deterministic: true}.Marshal(message)
		if err != nil {
			return "", err
		}
		one := sha256.Sum256(encoded)
		sum.Write(one[:])
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}
