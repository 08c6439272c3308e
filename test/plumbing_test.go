package test

import (
	"bufio"
	"compress/gzip"
	"context"
	"database/sql"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestAnswersAreCompressedForClientsThatAsk(t *testing.T) {
	t.Parallel()
	h := startHub(t, salons(t, 30)...)
	session := fmt.Sprintf(`{"session":%q}`, h.visitor().round("").text("session"))
	cookie := h.owner("s0").header.Get("Cookie")
	mcp := http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	for name, c := range map[string]struct {
		method, path, body string
		header             http.Header
		encoding, text     string
	}{
		"a round":            {"POST", "/api/bids", session, nil, "gzip", `"outranked"`},
		"a stream":           {"POST", "/api/bids/stream", session, nil, "gzip", `{"type":"end"`},
		"MCP":                {"POST", "/mcp", `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`, mcp, "gzip", "find_offers"},
		"a page":             {"GET", "/", "", nil, "gzip", "</html>"},
		"a range":            {"GET", "/openapi.json", "", http.Header{"Range": {"bytes=0-9"}}, "gzip", "/api/bids"},
		"an owner's click":   {"GET", "/panel/hours", "", http.Header{"Cookie": {cookie}, "Sec-Fetch-Site": {"same-origin"}}, "gzip", "</html>"},
		"another site's try": {"GET", "/panel/hours", "", http.Header{"Cookie": {cookie}, "Sec-Fetch-Site": {"cross-site"}}, "", "</html>"},
		"a small answer":     {"POST", "/api/bids", "{}", nil, "", "invalid"},
		"a refusal of gzip":  {"POST", "/api/bids", session, http.Header{"Accept-Encoding": {"gzip;q=0"}}, "", `"outranked"`},
	} {
		v := h.visitor()
		v.header.Set("Accept-Encoding", "gzip")
		maps.Copy(v.header, c.header)
		got := v.request(c.method, c.path, c.body)
		varies := strings.Count(strings.Join(got.header.Values("Vary"), ","), "Accept-Encoding")
		testbed.Same(t, name, []any{got.header.Get("Content-Encoding"), varies}, []any{c.encoding, 1})
		mustContain(t, plainText(got), c.text)
	}

	v := h.visitor()
	v.header.Set("Accept-Encoding", "gzip")
	page, head := v.request("GET", "/", "").ok(), v.request("HEAD", "/", "").ok()
	testbed.Same(t, "HEAD's length", head.header.Get("Content-Length"), fmt.Sprint(len(page.body)))
	v.header.Set("If-None-Match", page.header.Get("ETag"))
	testbed.Same(t, "the status of a page that is held", v.request("GET", "/", "").status, http.StatusNotModified)
}

func plainText(r reply) string {
	if r.header.Get("Content-Encoding") == "" {
		return r.body
	}
	reader, err := gzip.NewReader(strings.NewReader(r.body))
	testbed.Must(r.t, err)
	text, err := io.ReadAll(reader)
	testbed.Must(r.t, err)
	return string(text)
}

func TestACompressedStreamsLinesDoNotWaitForASlowAgent(t *testing.T) {
	t.Parallel()
	hostedBidSeen := make(chan struct{})
	h := startHub(t, salon("hosted", nil), remote("own", serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-hostedBidSeen:
			offering(nil)(w, r)
		case <-t.Context().Done():
		}
	})))
	session := h.visitor().api("intent", object{"text": "fryzjer w Łodzi " + day}).ok().text("session")
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, h.origin()+"/api/bids/stream", strings.NewReader(`{"session":"`+session+`"}`))
	testbed.Must(t, err)
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := web.Do(request)
	testbed.Must(t, err)
	defer response.Body.Close()
	text, err := gzip.NewReader(response.Body)
	testbed.Must(t, err)
	var types []string
	for lines := bufio.NewScanner(text); lines.Scan(); {
		types = append(types, reply{t: t, body: lines.Text()}.text("type"))
		if len(types) == 2 {
			close(hostedBidSeen)
		}
	}
	testbed.Same(t, "lines", types, []string{"start", "bid", "bid", "end"})
}

// roundsOn is 16 clients' rounds on one route, with an Accept-Encoding. The others' CPU counts too.
func (h *hub) roundsOn(route, encoding string, others ...*testbed.Process) load {
	idle := make(chan string, 16)
	for range cap(idle) {
		idle <- fmt.Sprintf(`{"session":%q}`, h.visitor().round("").text("session"))
	}
	return func() cost {
		return h.drive(cap(idle), func(int) {
			session, v := <-idle, h.visitor()
			v.header.Set("Accept-Encoding", encoding)
			answer := v.request(http.MethodPost, route, session).ok()
			if encoding == "identity" && !strings.Contains(answer.body, `"outcomes":[{`) {
				h.t.Errorf("the round did not end: %.300s", answer.body)
			}
			idle <- session
		}, others...)
	}
}

// BenchmarkStreamedRound compares a streamed round with a plain one.
func BenchmarkStreamedRound(b *testing.B) {
	for _, size := range []int{300, 1000} {
		b.Run(fmt.Sprint("embedded/", size), func(b *testing.B) {
			h := startHub(b, salons(b, size)...)
			compare(b, h.roundsOn("/api/bids/stream", "identity"), h.roundsOn("/api/bids", "identity"))
		})
		b.Run(fmt.Sprint("split/", size), func(b *testing.B) {
			c := newCluster(b, settings{"CATALOG": catalogOf(b, salons(b, size)...)}).start()
			h := c.processes["gateway"]
			var others []*testbed.Process
			for _, name := range services {
				if name != "gateway" {
					others = append(others, c.processes[name].process)
				}
			}
			compare(b, h.roundsOn("/api/bids/stream", "identity", others...), h.roundsOn("/api/bids", "identity", others...))
		})
	}
}

// BenchmarkCompressedRound compares a gzipped round over 300 businesses with a plain one.
func BenchmarkCompressedRound(b *testing.B) {
	h := startHub(b, salons(b, 300)...)
	compare(b, h.roundsOn("/api/bids", "gzip"), h.roundsOn("/api/bids", "identity"))
	v := h.visitor()
	plain := v.round("")
	v.header.Set("Accept-Encoding", "gzip")
	packed := v.api("bids", object{"session": plain.text("session")}).ok()
	b.ReportMetric(float64(len(packed.body))/float64(len(plain.body)), "size-ratio")
}

// backlog describes messages that are stuck: their channel, and in SQL over their number n,
// their receiver and in how many milliseconds they are due.
type backlog struct {
	name, channel, receiver, dueIn string
	// settle is how long the worker gets to find out that the receivers are down.
	settle time.Duration
}

// insert is a statement that adds so many messages to a table, two to a topic.
// No booking has such a topic, so the ledger fails every attempt at them.
func (with backlog) insert(table string, count int) string {
	return fmt.Sprintf(`WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %d)
		INSERT INTO %s (id, channel, topic, receiver, created_at, due_at, expires_at)
		SELECT 'msg_' || n, '%s', 'topic' || (n / 2), %s, now_ms() + %[5]s, now_ms() + %[5]s, now_ms() + 864000000 FROM numbers`,
		count, table, with.channel, with.receiver, with.dueIn)
}

// bookingsBehind starts a hub with so many messages stuck. The load holds, confirms and
// cancels at a salon whose webhook works, and waits for both events.
func bookingsBehind(b *testing.B, store string, with backlog, count int) load {
	webhook, events := receiver(b, accept)
	hanging := object{"secret": secret, "url": serveMock(b, hang)}
	h := newHub(b, settings{"CATALOG": catalogOf(b, salon("a", object{"webhook": webhook}), salon("hanging", object{"webhook": hanging}))})
	if with.channel == "reminder" {
		h.settings["SMTP_URL"], h.settings["MAIL_FROM"] = "smtp://"+testbed.FreeAddress(b), "hub@example.com"
	}
	driver, source := "sqlite", filepath.Join(h.settings["DATA_DIR"], "hub.db")
	var servers []*testbed.Process
	if store == "postgres" {
		server := testbed.StartPostgres(b)
		driver, source, servers = "pgx", server.NewDatabase(b), append(servers, server.Process)
		h.settings["DATABASE_URL"] = source
	}
	h.start().kill()
	db, err := sql.Open(driver, source)
	testbed.Must(b, err)
	defer db.Close()
	exec := func(statement string) {
		_, err := db.ExecContext(b.Context(), statement)
		testbed.Must(b, err)
	}
	if count > 0 && with.receiver == "'hanging'" { // real bookings go first, and take all of its calls
		h.start()
		for range 8 {
			v := h.visitor()
			v.confirm(v.hold(v.roundAt("hanging", day)).ok()).ok()
		}
		h.kill()
		exec(`UPDATE ledger_outbox SET due_at = 0`)
	}
	if count > 0 {
		exec(with.insert("ledger_outbox", count))
	}
	if store == "postgres" {
		exec(`ANALYZE ledger_outbox`) // as autovacuum soon would
	}
	h.start()
	if count > 0 {
		time.Sleep(with.settle)
	}
	return func() cost {
		return h.drive(1, func(int) {
			v := h.visitor()
			v.cancel(v.confirm(v.hold(v.roundAt("a", day)).ok()).ok()).ok()
			receive(b, events)
			receive(b, events)
		}, servers...)
	}
}

// BenchmarkStuckOutbox compares a booking on a hub that has 100,000 messages stuck with one on a hub that has none.
func BenchmarkStuckOutbox(b *testing.B) {
	for _, store := range []string{"sqlite", "postgres"} {
		for _, with := range []backlog{
			{"one-dead", "webhook", "'dead'", "0", 0},
			{"one-hanging", "webhook", "'hanging'", "0", 0},
			{"300-dead", "webhook", "'dead' || (n / 2 % 300)", "0", 10 * time.Second},
			{"no-smtp", "customer-mail", "'mail'", "0", 0},
			{"reminders", "reminder", "'mail'", "3600000 + n", 0},
		} {
			b.Run(store+"/"+with.name, func(b *testing.B) {
				none := bookingsBehind(b, store, with, 0)
				compare(b, bookingsBehind(b, store, with, 100_000), none)
			})
		}
	}
}

// BenchmarkDrainOutbox compares the time that each of 100,000 messages for one receiver takes with that for each of 10,000.
func BenchmarkDrainOutbox(b *testing.B) {
	for store, open := range map[string]func() *database.DB{
		"sqlite": func() *database.DB { return testbed.SQLite(b) },
		"postgres": func() *database.DB {
			db, err := database.OpenPostgres(b.Context(), testbed.StartPostgres(b).NewDatabase(b), "")
			testbed.Must(b, err)
			b.Cleanup(func() { _ = db.Close() })
			return db
		},
	} {
		b.Run(store, func(b *testing.B) {
			few, many := drain(b, open(), 10_000), drain(b, open(), 100_000)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(many.Microseconds()), "µs/message")
			b.ReportMetric(float64(many)/float64(few), "ratio")
		})
	}
}

// drain returns the time for each of so many waiting messages, to a receiver that takes none.
func drain(b *testing.B, db *database.DB, count int) time.Duration {
	testbed.Must(b, db.Migrate(b.Context(), "desk", os.DirFS("../services/desk")))
	testbed.Must(b, db.Write(b.Context(), func(tx database.Tx) error {
		tx.Queue(backlog{channel: "webhook", receiver: "'mended'", dueIn: "0"}.insert("desk_outbox", count))
		return nil
	}))
	ctx, stop := context.WithTimeout(b.Context(), 5*time.Minute)
	defer stop()
	var delivered atomic.Int64
	box := outbox.New(db, "desk", map[string]outbox.Channel{"webhook": {Deliver: func(context.Context, *outbox.Message) error {
		if delivered.Add(1) == int64(count) {
			stop()
		}
		return nil
	}}})
	began := time.Now()
	testbed.Must(b, box.Run(ctx))
	testbed.Same(b, "messages delivered", delivered.Load(), int64(count))
	return time.Since(began) / time.Duration(count)
}
