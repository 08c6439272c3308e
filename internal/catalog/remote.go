package catalog

import (
	"context"
	"errors"
	"io"

	"google.golang.org/protobuf/proto"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// partBytes, and one more business of the most that Read lets through, fit
// gRPC's 4 MiB.
const partBytes = 512 << 10

// Import sends the file to a directory. If either side finds a fault, nothing
// is imported and the error lists them all.
func (f *File) Import(ctx context.Context, to directoryv1.DirectoryServiceClient) (*directoryv1.ImportResponse, error) {
	result, err := f.send(ctx, to)
	if err != nil {
		return nil, errors.Join(err, f.Explain(nil))
	}
	return result, f.Explain(result.GetFaults())
}

func (f *File) send(ctx context.Context, to directoryv1.DirectoryServiceClient) (*directoryv1.ImportResponse, error) {
	stream, err := to.Import(ctx)
	if err != nil {
		return nil, err
	}
	for rest := f.Businesses; len(rest) > 0; {
		count := 0
		for size := 0; count < len(rest) && size < partBytes; count++ {
			size += proto.Size(rest[count])
		}
		err := stream.Send(&directoryv1.ImportRequest{Businesses: rest[:count], CheckOnly: !f.WellFormed()})
		if errors.Is(err, io.EOF) {
			break // the directory has refused, and CloseAndRecv says why
		} else if err != nil {
			return nil, err
		}
		rest = rest[count:]
	}
	return stream.CloseAndRecv()
}

// Export fetches every business of a directory, in order of id.
func Export(ctx context.Context, from directoryv1.DirectoryServiceClient) ([]*directoryv1.Business, error) {
	var all []*directoryv1.Business
	for after := ""; ; after = all[len(all)-1].GetId() {
		page, err := from.Export(ctx, &directoryv1.ExportRequest{After: after})
		if err != nil {
			return nil, err
		}
		if len(page.GetBusinesses()) == 0 {
			return all, nil
		}
		all = append(all, page.GetBusinesses()...)
	}
}
