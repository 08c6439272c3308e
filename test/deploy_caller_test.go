package test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func TestExampleCallerBooksAndItsTokenOpensNothingElse(t *testing.T) {
	t.Parallel()
	const token = "only-for-the-example-caller"
	program := filepath.Join(t.TempDir(), "caller")
	outputOf(t, exec.CommandContext(t.Context(), "go", "build", "-o", program, "../examples/caller"))
	h := newHub(t, settings{"CATALOG": catalogOf(t, salon("ola", nil)), "CALLER_TOKEN": token}).start()
	call := func(token, sentence string, wantExit int) string {
		command := exec.CommandContext(t.Context(), program, "-hub", h.settings["GRPC_LISTEN"], "-name", "Anna Zmyślona", "-phone", "500 100 200", sentence)
		command.Env = []string{"INTENTHUB_CALLER_TOKEN=" + token}
		output, _ := command.CombinedOutput()
		testbed.Same(t, "the exit code after "+string(output), command.ProcessState.ExitCode(), wantExit)
		return string(output)
	}

	mustContain(t, call(token, "fryzjer w Łodzi "+day, 0), "booked Strzyżenie at Fikcyjny ola, "+day+"T09:00", h.origin())
	testbed.Same(t, "the first free time", clock(h.visitor().round("").text("bids.0.start")), "10:00")
	mustContain(t, call(token, "fryzjer", 1), "leaves a question open")
	mustContain(t, call(token, "fryzjer w Gdańsku "+day, 1), "no business made an offer")
	mustContain(t, call("some-other-long-token", "fryzjer w Łodzi "+day, 1), "unauthenticated: ")

	conn, err := rpc.Dial(h.settings["GRPC_LISTEN"], token, nil)
	testbed.Must(t, err)
	defer conn.Close()
	_, err = directoryv1.NewDirectoryServiceClient(conn).Export(t.Context(), &directoryv1.ExportRequest{})
	testbed.Fails(t, err, apierror.Forbidden)
}
