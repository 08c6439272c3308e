package api

import (
	"errors"
	"fmt"
	"io"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	spb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
)

// marshaler makes grpc-gateway speak the hub's wire format.
type marshaler struct{}

func (marshaler) ContentType(any) string { return middleware.JSON }

func (marshaler) StreamContentType(any) string { return "application/x-ndjson" }

// Marshal also takes off the envelopes that grpc-gateway puts on a stream's lines.
func (m marshaler) Marshal(value any) ([]byte, error) {
	switch value := value.(type) {
	case proto.Message:
		return apijson.Marshal(value), nil
	case map[string]any:
		return m.Marshal(value["result"])
	case map[string]proto.Message:
		refused := apierror.From(status.ErrorProto(value["error"].(*spb.Status)))
		return fmt.Appendf(nil, `{"type":"error","error":%q}`, refused.Reason), nil
	default:
		return nil, fmt.Errorf("cannot encode a %T", value)
	}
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
