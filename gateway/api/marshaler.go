package api

import (
	"errors"
	"fmt"
	"io"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/internal/platform/apijson"
)

// marshaler makes grpc-gateway speak the hub's wire format.
type marshaler struct{}

func (marshaler) ContentType(any) string { return middleware.JSON }

func (marshaler) Marshal(value any) ([]byte, error) {
	message, ok := value.(proto.Message)
	if !ok {
		return nil, fmt.Errorf("cannot encode a %T", value)
	}
	return apijson.Marshal(message), nil
}

func (marshaler) Unmarshal(data []byte, value any) error {
	return apijson.Unmarshal(data, value.(proto.Message))
}

func (m marshaler) NewDecoder(r io.Reader) runtime.Decoder {
	return runtime.DecoderFunc(func(value any) error {
		data, err := io.ReadAll(r)
		if err != nil {
			return err
		}
		return m.Unmarshal(data, value)
	})
}

func (marshaler) NewEncoder(io.Writer) runtime.Encoder {
	return runtime.EncoderFunc(func(any) error { return errors.ErrUnsupported }) // the mux uses Marshal
}
