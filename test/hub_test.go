package test

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var watchAllHubs = flag.Bool("hubs.race", false, "with -race, watch every hub, and not only those that are called from several sides at once")

// watchedBinary is the hub with the race detector if the tests have it. Otherwise it is binary.
var binary, watchedBinary, exampleAgent string

func TestMain(m *testing.M) {
	flag.Parse()
	dir, err := os.MkdirTemp("", "intenthub-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary, exampleAgent = filepath.Join(dir, "intenthub"), filepath.Join(dir, "agent")
	build("-o", dir, "../cmd/intenthub", "../examples/agent")
	watchedBinary = binary
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		watchedBinary = filepath.Join(dir, "intenthub-race")
		build("-race", "-o", watchedBinary, "../cmd/intenthub")
	}
	if *watchAllHubs {
		binary = watchedBinary
	}
	defer removeStoredMarkets()
	defer stopChromium()
	m.Run()
}

func build(args ...string) {
	if output, err := exec.CommandContext(context.Background(), "go", append([]string{"build"}, args...)...).CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
}

// settings are variables, without INTENTHUB_.
type settings map[string]string

// object is a JSON object.
type object = map[string]any

// hub is one process of the real binary.
type hub struct {
	t        testing.TB
	settings settings
	services []string
	process  *testbed.Process
	// program and environment are for a binary, and variables, that are not the hub's own.
	program     string
	environment []string
}

// salon is a hairdresser in Łódź, open every day, with an hour's cut on a half-hour grid.
func salon(id string, changes object) object {
	hours := object{}
	for day := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		hours[day] = []string{"09:00-17:00"}
	}
	business := object{
		"id": id, "name": "Fikcyjny " + id, "town": "Łódź", "address": "Zmyślona 1", "hours": hours, "openOnHolidays": true, "stepMin": 30,
		"services": []object{{"id": "cut", "name": "Strzyżenie", "trade": "hairdresser", "durationMin": 60, "price": "80.00"}},
	}
	maps.Copy(business, changes)
	return business
}

func catalogOf(t testing.TB, businesses ...object) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "catalog.json")
	text, err := json.Marshal(object{"businesses": businesses})
	testbed.Must(t, err)
	testbed.Must(t, os.WriteFile(path, text, 0o600))
	return path
}

// newHub prepares a process on free ports, with a data folder of its own. A service that runs apart is watched.
func newHub(t testing.TB, given settings, services ...string) *hub {
	t.Helper()
	h := &hub{t: t, services: services, settings: settings{
		"LISTEN": testbed.FreeAddress(t), "GRPC_LISTEN": testbed.FreeAddress(t), "OPS_LISTEN": testbed.FreeAddress(t),
		"DATA_DIR": filepath.Join(t.TempDir(), "data"), "TRUSTED_PROXIES": "127.0.0.1/32", "ALLOW_PRIVATE_TARGETS": "127.0.0.1/32",
		"BUDGET_STRANGERS": "1000000/24h", // tests fill diaries from one network
	}}
	maps.Copy(h.settings, given)
	if len(services) > 0 {
		return h.watched()
	}
	return h
}

// watched runs a hub under the race detector, if the tests are. That makes its start six
// times slower, so it is for hubs whose callers or background work overlap.
func (h *hub) watched() *hub {
	h.program = watchedBinary
	return h
}

func startHub(t testing.TB, businesses ...object) *hub {
	t.Helper()
	return newHub(t, settings{"CATALOG": catalogOf(t, businesses...)}).start()
}

func (h *hub) origin() string { return "http://" + h.settings["LISTEN"] }

func (h *hub) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(context.WithoutCancel(h.t.Context()), cmp.Or(h.program, binary), args...)
	command.Dir = h.t.TempDir()
	command.Env = append([]string{"PUBLIC_ORIGIN=" + h.origin(), "GORACE=halt_on_error=1 atexit_sleep_ms=0"}, h.environment...)
	for name, value := range h.settings {
		command.Env = append(command.Env, strings.Replace("INTENTHUB_"+name, "INTENTHUB_PUBLIC_", "PUBLIC_", 1)+"="+value)
	}
	return command
}

func (h *hub) start() *hub {
	h.t.Helper()
	h.process = testbed.Start(h.t, h.command(append([]string{"serve"}, h.services...)...), os.Kill, func() bool {
		reply, err := send(h.t.Context(), http.MethodGet, "http://"+h.settings["OPS_LISTEN"]+"/readyz", "", nil)
		return err == nil && reply.status == http.StatusOK
	})
	process := h.process
	h.t.Cleanup(func() {
		if _, log := process.Stop(os.Kill); h.t.Failed() || strings.Contains(log, "DATA RACE") || strings.Contains(log, rpc.ChangedMessage) {
			h.t.Errorf("the log of serve %v:\n%s", h.services, log)
		}
	})
	return h
}

// kill ends the process as a crash would, and returns its log.
func (h *hub) kill() string {
	_, log := h.process.Stop(os.Kill)
	return log
}

// run runs a command with the hub's settings, and returns all that it printed.
func (h *hub) run(input string, args ...string) (string, error) {
	command := h.command(args...)
	command.Stdin = strings.NewReader(input)
	output, err := command.CombinedOutput()
	return string(output), err
}

// services are in an order in which they can start.
var services = strings.Fields("limiter session directory desk ledger intent broker gateway")

// cluster has each service in a process of its own, on real servers.
type cluster struct {
	processes map[string]*hub
	shared    settings
	postgres  *testbed.Postgres
	redis     *testbed.Redis
}

func newCluster(t testing.TB, given settings) *cluster {
	t.Helper()
	return newClusterOn(t, testbed.StartPostgres(t), given)
}

func newClusterOn(t testing.TB, postgres *testbed.Postgres, given settings) *cluster {
	t.Helper()
	c := &cluster{processes: map[string]*hub{}, postgres: postgres, redis: testbed.StartRedis(t)}
	c.shared = settings{"DATABASE_URL": c.postgres.NewDatabase(t), "REDIS_URL": c.redis.URL, "CLUSTER_TOKEN": clusterToken}
	maps.Copy(c.shared, given)
	for _, name := range services {
		c.processes[name] = newHub(t, c.shared, name)
		c.shared[strings.ToUpper(name)+"_ADDR"] = c.processes[name].settings["GRPC_LISTEN"]
	}
	return c
}

func (c *cluster) start(environment ...string) *cluster {
	for _, name := range services {
		c.processes[name].environment = environment
		c.processes[name].start()
	}
	return c
}
