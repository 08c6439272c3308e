package directory

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler)) // a log line would break a benchmark's in two
	m.Run()
}

var builtInLexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Load() })

// fixture is a server, and a client that reaches it over loopback.
type fixture struct {
	*Server
	client    directoryv1.DirectoryServiceClient
	announced atomic.Int32
}

func start(t testing.TB, db *database.DB) *fixture {
	t.Helper()
	lex, err := builtInLexicon()
	testbed.Must(t, err)
	f := new(fixture)
	f.Server, err = New(t.Context(), db, lex, func(context.Context) error {
		f.announced.Add(1)
		return nil
	})
	testbed.Must(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testbed.Must(t, err)
	server := grpc.NewServer()
	directoryv1.RegisterDirectoryServiceServer(server, f.Server)
	go server.Serve(listener) //nolint:errcheck // a failure shows in the calls
	conn, err := grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	testbed.Must(t, err)
	t.Cleanup(func() {
		conn.Close()
		server.Stop()
	})
	f.client = directoryv1.NewDirectoryServiceClient(conn)
	return f
}

// run starts the background work, and returns what stops it.
func (f *fixture) run(t *testing.T) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	go f.Run(ctx) //nolint:errcheck // it returns only nil
	stop = func() {
		cancel()
		<-f.stopped
	}
	t.Cleanup(stop)
	return stop
}

func salon(id string) *directoryv1.Business {
	return &directoryv1.Business{
		Id: id, Name: `Salon "Ola", Łódź`, Town: "lodz", Hours: &directoryv1.Hours{Mon: []string{"09:00-17:00"}},
		Services: []*directoryv1.Service{{Id: "cut", Name: "Strzyżenie męskie", Trade: "hairdresser", DurationMin: new(int32(30)), Price: "80.00"}},
	}
}

// salons makes businesses in order of id, each with that many services.
func salons(prefix string, count, services int) []*directoryv1.Business {
	businesses := make([]*directoryv1.Business, count)
	for i := range businesses {
		businesses[i] = salon(fmt.Sprintf("%s%05d", prefix, i))
		for n := 1; n < services; n++ {
			service := proto.CloneOf(businesses[i].GetServices()[0])
			service.Id = fmt.Sprint("cut-", n)
			businesses[i].Services = append(businesses[i].Services, service)
		}
	}
	return businesses
}

func written(t testing.TB, format catalogfile.Format, businesses ...*directoryv1.Business) string {
	t.Helper()
	var out bytes.Buffer
	testbed.Must(t, catalogfile.Write(&out, format, businesses))
	return out.String()
}

func saved(t testing.TB, source string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	testbed.Must(t, os.WriteFile(path, []byte(source), 0o600))
	return path
}

// importText does what `intenthub import` does.
func (f *fixture) importText(ctx context.Context, source string) (*directoryv1.ImportResponse, error) {
	file, err := catalogfile.Read("file", strings.NewReader(source), "")
	if err != nil {
		return nil, err
	}
	return file.Import(ctx, f.client, catalogfile.ImportOptions{})
}

func (f *fixture) mustImport(t *testing.T, businesses ...*directoryv1.Business) *directoryv1.ImportResponse {
	t.Helper()
	result, err := f.importText(t.Context(), written(t, catalogfile.JSON, businesses...))
	testbed.Must(t, err)
	return result
}

func (f *fixture) exported(t *testing.T) []*directoryv1.Business {
	t.Helper()
	businesses, err := catalogfile.Export(t.Context(), f.client)
	testbed.Must(t, err)
	return businesses
}

// editStored changes a business as its owner would, leaving the last import as it was.
func (f *fixture) editStored(t *testing.T, business *directoryv1.Business) {
	t.Helper()
	entry, err := proto.Marshal(business)
	testbed.Must(t, err)
	testbed.Must(t, f.store.edit(t.Context(), func(e *edit) error {
		_, err := e.tx.Exec(t.Context(), `UPDATE businesses SET entry = $1, revision = $2 WHERE id = $3`, entry, e.nextRevision(), business.GetId())
		return err
	}))
}

func wantEqual[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, protocmp.Transform()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func wantError(t *testing.T, err error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got %.2000v\nwant an error with %q", err, text)
		}
	}
}
