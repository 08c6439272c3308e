package directory

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestAnEditThatWinsIsReportedUntilItIsOverwritten(t *testing.T) {
	t.Parallel()
	f := start(t, testbed.SQLite(t))
	f.mustImport(t, salon("ola"))
	edited := salon("ola")
	edited.Services[0].Price, edited.Email = "90.00", "ola@example.com"
	f.editStored(t, edited)

	result := f.mustImport(t, salon("ola"))
	wantEqual(t, []*directoryv1.ImportChange{{Id: "ola", Fields: []string{"email", "services[cut].price"}}}, result.GetKeptEdits())
	wantEqual(t, edited, f.exported(t)[0])

	overwrite := func(source string) {
		file, err := catalogfile.Read("file", strings.NewReader(source), "")
		testbed.Must(t, err)
		result, err := file.Import(t.Context(), f.client, catalogfile.ImportOptions{Overwrite: true})
		testbed.Must(t, err)
		wantEqual(t, &directoryv1.ImportResponse{Updated: 1}, result)
	}
	overwrite("business id;service id;price\nola;cut;80\n")
	edited.Services[0].Price = "80.00" // the email has no column, and stays
	wantEqual(t, edited, f.exported(t)[0])
	overwrite(written(t, catalogfile.YAML, salon("ola")))
	wantEqual(t, salon("ola"), f.exported(t)[0])
}

func TestABusinessThatNoFileHasHadIsComparedWithWhatIsStored(t *testing.T) {
	t.Parallel()
	f := start(t, testbed.SQLite(t))
	joined := salon("ola")
	joined.Hours.Sat = []string{"09:00-13:00"}
	entry, err := proto.Marshal(joined)
	testbed.Must(t, err)
	unimported, err := proto.Marshal(&directoryv1.Business{Id: "ola"})
	testbed.Must(t, err)
	testbed.Must(t, f.store.edit(t.Context(), func(e *edit) error {
		return e.save(t.Context(), []record{{id: "ola", revision: e.nextRevision(), entry: entry, imported: unimported}})
	}))

	wantEqual(t, &directoryv1.ImportResponse{Updated: 1}, f.mustImport(t, salon("ola")))
	wantEqual(t, salon("ola"), f.exported(t)[0])
}
