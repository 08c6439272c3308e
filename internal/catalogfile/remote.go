package catalogfile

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

// ImportOptions vary an import.
type ImportOptions struct {
	// DryRun stores nothing, and lists what would change.
	DryRun bool
	// Overwrite makes the file win over edits made in the hub.
	Overwrite bool
	// Progress, unless nil, hears how many businesses have been sent so far.
	Progress func(sent int)
}

// Import sends the file to a directory. If either side finds a fault, nothing
// is imported and the error lists them all.
func (f *File) Import(ctx context.Context, to directoryv1.DirectoryServiceClient, options ImportOptions) (*directoryv1.ImportResponse, error) {
	result, err := f.send(ctx, to, options)
	if err != nil {
		return nil, errors.Join(err, f.Explain(nil))
	}
	return result, f.Explain(result.GetFaults())
}

// Request is the whole file as one part.
func (f *File) Request() *directoryv1.ImportRequest {
	return &directoryv1.ImportRequest{Businesses: f.Businesses, CheckOnly: !f.WellFormed(), Omitted: f.omitted}
}

func (f *File) send(ctx context.Context, to directoryv1.DirectoryServiceClient, options ImportOptions) (*directoryv1.ImportResponse, error) {
	stream, err := to.Import(ctx)
	if err != nil {
		return nil, err
	}
	for sent := 0; sent < len(f.Businesses); {
		part := f.Request()
		part.Businesses = firstPart(f.Businesses[sent:])
		part.Overwrite = options.Overwrite
		// CheckOnly keeps a directory that knows no dry run from storing it.
		part.DryRun, part.CheckOnly = options.DryRun, options.DryRun || part.CheckOnly
		if err := stream.Send(part); errors.Is(err, io.EOF) {
			break // the directory has refused, and CloseAndRecv says why
		} else if err != nil {
			return nil, err
		}
		sent += len(part.Businesses)
		if options.Progress != nil {
			options.Progress(sent)
		}
	}
	return stream.CloseAndRecv()
}

func firstPart(businesses []*directoryv1.Business) []*directoryv1.Business {
	count := 0
	for size := 0; count < len(businesses) && size < partBytes; count++ {
		size += proto.Size(businesses[count])
	}
	return businesses[:count]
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
