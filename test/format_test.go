package test

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var newFormat = flag.String("format.write", "", "a new folder, such as testdata/format-2, for what this version stores")

// keys open what a stored database holds.
type keys struct{ Session, Link, Owner, AgentKey, Feed, Start string }

// lasting keeps a stored database's contacts and messages however old it gets.
func lasting(t *testing.T, more settings) *hub {
	more["KEEP_CONTACTS"] = "876000h"
	return newHub(t, more)
}

// TestWriteFormat stores one of everything, in SQLite and in PostgreSQL.
func TestWriteFormat(t *testing.T) {
	if *newFormat == "" {
		t.Skip("needs -format.write")
	}
	testbed.Must(t, os.Mkdir(*newFormat, 0o750))
	url := testbed.StartPostgres(t).NewDatabase(t)
	for store, given := range map[string]settings{"sqlite": {}, "postgres": {"DATABASE_URL": url}} {
		given["CATALOG"] = catalogOf(t, salon("a", object{"staff": []object{{"id": "ola", "name": "Ola"}}, "webhook": object{"secret": secret, "url": serveMock(t, http.NotFound)}}))
		h := lasting(t, given).start()
		owner := h.owner("a")
		booked := leaveTraces(h, owner)
		owner.walkIn("15:00").ok()
		owner.save("/panel/hours", "rules", "noticeMin", "45").ok()
		h.visitor().api("hello", object{"agent": "Próbny"}).ok()
		opened, _ := json.MarshalIndent(keys{
			Session: booked.text("session"), Link: booked.text("link")[len(h.origin()):], Start: booked.text("bid.start"), Owner: owner.header.Get("Cookie"),
			AgentKey: h.visitor().tool("register_agent", object{"name": "Próbny"}).text("key"),
			Feed:     regexp.MustCompile(`/feed/\w+\.ics`).FindString(owner.submit("/panel/feed", "action", "new").ok().body),
		}, "", "  ")
		dump := filepath.Join(t.TempDir(), "dump")
		if store == "sqlite" {
			h.must("backup", dump)
		} else {
			testbed.Must(t, exec.CommandContext(t.Context(), testbed.Program(t, "pg_dump"), "--inserts", "--no-owner", "--file", dump, url).Run())
		}
		packed, err := exec.CommandContext(t.Context(), "gzip", "-9nc", dump).Output()
		testbed.Must(t, err)
		testbed.Must(t, os.WriteFile(filepath.Join(*newFormat, store+".gz"), packed, 0o600))
		testbed.Must(t, os.WriteFile(filepath.Join(*newFormat, store+".json"), opened, 0o600))
	}
}

func TestEveryStoredFormatOpensWhole(t *testing.T) {
	t.Parallel()
	dumps, _ := filepath.Glob("testdata/format-*/*.gz")
	testbed.Same(t, "there are dumps", len(dumps) > 0, true)
	for _, dump := range dumps {
		t.Run(dump, func(t *testing.T) {
			t.Parallel()
			var k keys
			opened, err := os.ReadFile(strings.TrimSuffix(dump, "gz") + "json")
			testbed.Must(t, err)
			testbed.Must(t, json.Unmarshal(opened, &k))
			h := restored(t, dump).start()
			v, owner := h.visitor(), h.visitor()
			owner.header.Set("Cookie", k.Owner)
			mentions(t, v.api("session", object{"session": k.Session}).ok().body, `"confirmed"`, k.Start, "Anna Zmyślona", "+48500100200")
			mentions(t, v.page(k.Link).ok().body, "Fikcyjny a", "Anna")
			mentions(t, owner.page("/panel?date="+k.Start[:10]).ok().body, "Inny Klient", "Uwaga od Anna", "Wymyślony")
			mentions(t, owner.page("/panel/phones").ok().body+v.page(k.Feed).ok().body, "48500100200", "BEGIN:VCALENDAR")
			mentions(t, v.tool("cancel_booking", object{"session": k.Session, "hold": "none", "agent_key": k.AgentKey}).body, "unknown-hold")
			mentions(t, h.must("export"), "noticeMin: 45", "Ola", secret)
			mentions(t, h.must("inquiries", "list")+h.must("applications", "list")+h.must("guestbook", "list"), "szef@example.com", "Nowy Salon", "Próbny")
			testbed.Eventually(t, "the waiting webhooks are listed", func() bool { return strings.Count(h.must("outbox", "list"), " webhook ") == 3 })
		})
	}
}

func restored(t *testing.T, dump string) *hub {
	packed, err := os.Open(dump)
	testbed.Must(t, err)
	defer packed.Close()
	reader, err := gzip.NewReader(packed)
	testbed.Must(t, err)
	content, err := io.ReadAll(reader)
	testbed.Must(t, err)
	if filepath.Base(dump) == "sqlite.gz" {
		h, file := lasting(t, settings{"ALLOW_PRIVATE_TARGETS": ""}), filepath.Join(t.TempDir(), "backup.db")
		testbed.Must(t, os.WriteFile(file, content, 0o600))
		h.must("restore", file)
		return h
	}
	url := testbed.StartPostgres(t).NewDatabase(t)
	conn, err := pgx.Connect(t.Context(), url)
	testbed.Must(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), regexp.MustCompile(`(?m)^\\.*$`).ReplaceAllString(string(content), "")) // without psql's own commands
	testbed.Must(t, err)
	return lasting(t, settings{"DATABASE_URL": url, "ALLOW_PRIVATE_TARGETS": ""})
}
