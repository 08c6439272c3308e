package test

import (
	"cmp"
	"context"
	"net"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// workload is a container, as a manifest or the compose file describes it.
type workload struct {
	args    []string
	env     map[string]string
	folders map[string]string // on this machine, by the path that they are mounted at
	probes  []endpoint
}

// endpoint is a port of a named workload, with a path if it is a probe's.
type endpoint struct {
	workload string
	port     int
	path     string
}

// stage runs workloads as plain processes. It changes only their hosts, ports and paths.
type stage struct {
	t         *testing.T
	workloads map[string]workload
	routes    map[string]endpoint // by the HOST:PORT that other workloads use
	public    endpoint

	local    map[endpoint]string
	reserved map[string][]net.Listener // keeps a workload's ports until it starts
}

func newStage(t *testing.T) *stage {
	return &stage{
		t: t, workloads: map[string]workload{}, routes: map[string]endpoint{},
		local: map[endpoint]string{}, reserved: map[string][]net.Listener{},
	}
}

// imageEnv is what the last stage of the Dockerfile sets.
func imageEnv(t *testing.T) map[string]string {
	file, env := deployFile(t, "deploy/Dockerfile"), map[string]string{}
	mustContain(t, file, `ENTRYPOINT ["intenthub"]`)
	last := strings.ReplaceAll(file[strings.LastIndex(file, "\nFROM "):], "\\\n", "")
	for _, line := range regexp.MustCompile(`(?m)^ENV (.*)$`).FindAllStringSubmatch(last, -1) {
		for pair := range strings.FieldsSeq(line[1]) {
			name, value, _ := strings.Cut(pair, "=")
			env[name] = value
		}
	}
	return env
}

// run starts the stores and the services, runs any import, and returns a visitor of the gateway.
func (s *stage) run() visitor {
	s.startStores()
	services := strings.Fields("directory limiter session desk ledger intent broker waiting gateway")
	for _, name := range services {
		s.reserve(name)
	}
	s.start(services[0])
	if _, ok := s.workloads["import"]; ok {
		mustContain(s.t, string(outputOf(s.t, s.command("import"))), "1 added")
	}
	for _, name := range services[1:] {
		s.start(name)
	}
	origin, err := url.Parse(s.workloads["gateway"].env["PUBLIC_ORIGIN"])
	testbed.Must(s.t, err)
	v := (&hub{t: s.t, settings: settings{"LISTEN": s.address(s.public)}}).visitor()
	v.header.Set("Host", origin.Host)
	return v
}

// startStores gives PostgreSQL the user and database that its image would make.
func (s *stage) startStores() {
	ctx, env := s.t.Context(), s.workloads["postgres"].env
	database := testbed.StartPostgres(s.t).NewDatabase(s.t)
	conn, err := pgx.Connect(ctx, database)
	testbed.Must(s.t, err)
	defer conn.Close(ctx)
	user := env["POSTGRES_USER"]
	for _, statement := range []string{"CREATE USER " + user, "CREATE DATABASE " + cmp.Or(env["POSTGRES_DB"], user) + " OWNER " + user} {
		_, err = conn.Exec(ctx, statement)
		testbed.Must(s.t, err)
	}
	// The server here asks for no password.
	mustContain(s.t, s.workloads["ledger"].env["INTENTHUB_DATABASE_URL"], ":"+env["POSTGRES_PASSWORD"]+"@")
	s.local[endpoint{workload: "postgres", port: 5432}] = conn.PgConn().Conn().RemoteAddr().String()
	s.local[endpoint{workload: "redis", port: 6379}] = strings.TrimPrefix(testbed.StartRedis(s.t).URL, "redis://")
}

func (s *stage) reserve(name string) {
	for variable, value := range s.workloads[name].env {
		if strings.HasSuffix(variable, "_LISTEN") {
			listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
			testbed.Must(s.t, err)
			s.local[s.listening(name, value)], s.reserved[name] = listener.Addr().String(), append(s.reserved[name], listener)
		}
	}
}

// listening fails for an address with a host, which other containers might not reach.
func (s *stage) listening(name, address string) endpoint {
	port, err := strconv.Atoi(strings.TrimPrefix(address, ":"))
	testbed.Must(s.t, err)
	return endpoint{workload: name, port: port}
}

func (s *stage) address(at endpoint) string {
	address, ok := s.local[endpoint{workload: at.workload, port: at.port}]
	if !ok {
		s.t.Fatalf("nothing listens at %+v", at)
	}
	return address
}

func (s *stage) route(hostPort string) string {
	target, ok := s.routes[hostPort]
	if !ok {
		s.t.Fatalf("%s leads nowhere", hostPort)
	}
	return s.address(target)
}

func (s *stage) start(name string) {
	probes := s.workloads[name].probes
	if len(probes) == 0 {
		s.t.Fatalf("%s has no probe", name)
	}
	for _, listener := range s.reserved[name] {
		testbed.Must(s.t, listener.Close())
	}
	passes := func(probe endpoint) func() bool { return answersOK(s.t, "http://"+s.address(probe)+probe.path) }
	process := testbed.Start(s.t, s.command(name), os.Kill, passes(probes[0]))
	s.t.Cleanup(func() {
		if _, log := process.Stop(os.Kill); s.t.Failed() {
			s.t.Logf("the log of %s:\n%s", name, log)
		}
	})
	for _, probe := range probes {
		testbed.Same(s.t, name+" passes "+probe.path, passes(probe)(), true)
	}
}

func (s *stage) command(name string) *exec.Cmd {
	w := s.workloads[name]
	command := exec.CommandContext(context.WithoutCancel(s.t.Context()), binary)
	command.Dir, command.Env = s.t.TempDir(), []string{"GORACE=halt_on_error=1 atexit_sleep_ms=0"}
	for _, arg := range w.args {
		command.Args = append(command.Args, w.onDisk(arg))
	}
	for variable, value := range w.env {
		switch {
		case strings.HasSuffix(variable, "_LISTEN") && name == "import": // it listens on nothing
			continue
		case strings.HasSuffix(variable, "_LISTEN"):
			value = s.address(s.listening(name, value))
		case strings.HasSuffix(variable, "_ADDR"):
			value = s.route(value)
		case strings.HasSuffix(variable, "_URL"):
			link, err := url.Parse(value)
			testbed.Must(s.t, err)
			link.Host = s.route(link.Host)
			value = link.String()
		default:
			value = w.onDisk(value)
		}
		command.Env = append(command.Env, variable+"="+value)
	}
	return command
}

// onDisk moves a path within a mount to its folder, and leaves any other text alone.
func (w workload) onDisk(text string) string {
	for mount, folder := range w.folders {
		if strings.HasPrefix(text+"/", mount+"/") {
			return folder + strings.TrimPrefix(text, mount)
		}
	}
	return text
}
