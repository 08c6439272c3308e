package test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestRunningServicesFollowARestoredDatabase(t *testing.T) {
	t.Parallel()
	c := newCluster(t, settings{"CATALOG": catalogOf(t, salon("a", nil))}).start()
	gateway, url := c.processes["gateway"], c.shared["DATABASE_URL"]
	run := func(program string, args ...string) {
		t.Helper()
		if output, err := exec.CommandContext(t.Context(), testbed.Program(t, program), args...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", program, err, output)
		}
	}
	restore := func(dump string) {
		t.Helper()
		testbed.Eventually(t, "the dump is restored", func() bool { // it can lose a deadlock with a running service
			output, err := exec.CommandContext(t.Context(), testbed.Program(t, "psql"), "--single-transaction", "--set=ON_ERROR_STOP=1", "--quiet", "--output", os.DevNull, "--file", dump, url).CombinedOutput()
			t.Logf("%s", output)
			return err == nil
		})
	}
	importer := newHub(t, c.shared, "directory") // a second directory, so that the first learns everything from the database
	delete(importer.settings, "DIRECTORY_ADDR")
	importer.start()
	importAll := func(businesses ...object) {
		t.Helper()
		_, err := importer.run("", "import", catalogOf(t, businesses...))
		testbed.Must(t, err)
	}
	isListed := func(id string) bool { return gateway.visitor().page("/firma/"+id).status == http.StatusOK }
	firstStart := func() string { return clock(gateway.visitor().roundAt("a", day).text("bids.0.start")) }

	gateway.visitor().book("")
	dump := filepath.Join(t.TempDir(), "hub.sql")
	run("pg_dump", "--clean", "--if-exists", "--file", dump, url)

	// Only the diary differs from the dump.
	gateway.visitor().book("")
	testbed.Same(t, "the first start before the restore", firstStart(), "11:00")
	restore(dump)
	testbed.Same(t, "the first start after the restore", firstStart(), "10:00")

	importAll(salon("a", object{"name": "Przemianowany"}), salon("lost", nil))
	testbed.Eventually(t, "the later business is listed", func() bool { return isListed("lost") })

	// The directory is frozen until the revisions have passed those that were lost, so only the generation tells.
	c.processes["directory"].process.Pause()
	restore(dump)
	run("psql", "--command", "UPDATE businesses SET revision = 100", url)
	c.processes["directory"].process.Resume()
	testbed.Eventually(t, "the gateway has dropped the later business", func() bool { return !isListed("lost") })
	testbed.Eventually(t, "the broker has dropped it too", func() bool { return gateway.visitor().round("").get("bids.1") == nil })
	mentions(t, gateway.visitor().page("/firma/a").ok().body, "Fikcyjny a", "!Przemianowany")
	mentions(t, gateway.visitor().page("/sitemap.xml").ok().body, "/firma/a", "!/firma/lost")
	testbed.Same(t, "the start that is booked again", clock(gateway.visitor().book("").text("bid.start")), "10:00")

	// Rows that are put back in place leave the generation as it is, so only the revision tells.
	importAll(salon("undone", nil))
	testbed.Eventually(t, "the next business is listed", func() bool { return isListed("undone") })
	run("psql", "--command", "DELETE FROM businesses WHERE id = 'undone'", url)
	testbed.Eventually(t, "the gateway has dropped it", func() bool { return !isListed("undone") })
}
