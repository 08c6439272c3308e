package test

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var newFormat = flag.String("format.write", "", "a new folder, such as testdata/format-2, for what this version stores")

// keys open what a stored database holds.
type keys struct {
	Session, Link, Owner, AgentKey, Feed, Start string
	// Studio is nil in format 1.
	Studio *studioKeys `json:",omitempty"`
}

// studioKeys are the sessions that booked at the studio on the day of Start, and its owner's cookie.
type studioKeys struct{ Items, Rooms, Seats, Home, Owner string }

// lasting keeps a stored database's contacts and messages however old it gets.
func lasting(t testing.TB, more settings) *hub {
	more["KEEP_CONTACTS"] = "876000h"
	return newHub(t, more)
}

func storedSalon(webhook object) object {
	return salon("a", object{"staff": []object{{"id": "ola", "name": "Ola"}}, "webhook": webhook})
}

func storedStudio() object { return studio(object{"town": "Kraków"}) }

// fillStudio books everything that format 1 could not store.
func fillStudio(h *hub) *studioKeys {
	book := func(at string, people int, services ...string) (session string) {
		v := h.visitor()
		session = v.api("intent", object{
			"text": "", "selection": object{"business": "studio", "services": services}, "set": object{"date": day, "time": at, "people": people},
		}).ok().text("session")
		held := v.hold(v.api("bids", object{"session": session}).ok()).ok()
		confirm := object{"session": session, "hold": held.text("hold.id"), "contact": anna}
		if services[0] == "home" {
			confirm["address"] = homeAddress
		}
		testbed.Same(h.t, "the start", clock(v.api("confirm", confirm).ok().text("bid.start")), at)
		return session
	}
	visits := filepath.Join(h.t.TempDir(), "visits.csv")
	rows := "business,start,service,staff,name,phone,email,note\nstudio," + day + " 16:00,cut,ola,Ida Przeniesiona,500100300,,Ze starego kalendarza\n"
	testbed.Must(h.t, os.WriteFile(visits, []byte(rows), 0o600))
	h.must("import", "--visits", visits)
	return &studioKeys{
		Seats: book("09:00", 2, "class"), Items: book("10:00", 1, "cut", "colour"), Rooms: book("13:00", 2, "laser"), Home: book("15:00", 1, "home"),
		Owner: h.owner("studio").header.Get("Cookie"),
	}
}

// TestWriteFormat stores one of everything, in SQLite and in PostgreSQL.
func TestWriteFormat(t *testing.T) {
	if *newFormat == "" {
		t.Skip("needs -format.write")
	}
	testbed.Must(t, os.Mkdir(*newFormat, 0o750))
	url := testbed.StartPostgres(t).NewDatabase(t)
	for store, given := range map[string]settings{"sqlite": {}, "postgres": {"DATABASE_URL": url}} {
		given["CATALOG"] = catalogOf(t, storedSalon(object{"secret": secret, "url": serveMock(t, http.NotFound)}), storedStudio())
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
			Studio:   fillStudio(h),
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
			owner := h.visitor()
			owner.header.Set("Cookie", k.Owner)
			k.checkRecords(t, owner)
			if k.Studio != nil {
				k.Studio.check(t, h, k.date())
			}
			events := k.checkWaitingMessages(t, h, string(unpacked(t, dump)))
			k.checkTakenTime(t, owner, events)
		})
	}
}

func (k keys) date() string { return k.Start[:len(time.DateOnly)] }

// isAhead reports whether the stored visits are still far enough ahead for a customer's doors and mail. An owner's doors work after that too.
func isAhead(date string) bool { return date > time.Now().AddDate(0, 0, 1).Format(time.DateOnly) }

// hold is the id of Anna's booking, with which its link begins.
func (k keys) hold() string { return strings.TrimPrefix(k.Link, "/b/")[:len(ids.New())] }

func (k keys) checkRecords(t *testing.T, owner visitor) {
	h, v := owner.hub, owner.hub.visitor()
	session := v.api("session", object{"session": k.Session}).ok()
	mentions(t, session.body, k.hold(), `"confirmed"`, k.Start, "Anna Zmyślona", "+48500100200", "Strzyżenie", "Ola", "80.00")
	mentions(t, v.page(k.Link).ok().body, "Fikcyjny a", "Anna")
	testbed.Same(t, "a link without its secret", v.page("/b/"+k.hold()+ids.New()).status, http.StatusNotFound)
	mentions(t, v.page(k.Link+".ics").ok().body, "UID:"+k.hold()+"@intenthub\r\n", "SEQUENCE:0")
	feed := v.page(k.Feed).ok().body
	mentions(t, feed, "BEGIN:VCALENDAR")
	if isAhead(k.date()) {
		mentions(t, feed, "UID:"+k.hold()+"@intenthub\r\n", "Inny Klient", "Wymyślony")
	}
	mentions(t, owner.page("/panel?date="+k.date()).ok().body, "Inny Klient", "Uwaga od Anna", "Wymyślony")
	mentions(t, owner.page("/panel/phones").ok().body, "48500100200")
	mentions(t, v.tool("cancel_booking", object{"session": k.Session, "hold": "none", "agent_key": k.AgentKey}).body, "unknown-hold")
	mentions(t, h.must("export"), "noticeMin: 45", "Ola", secret)
	mentions(t, h.must("inquiries", "list")+h.must("applications", "list")+h.must("guestbook", "list"), "szef@example.com", "Nowy Salon", "Próbny")
}

// checkWaitingMessages gives the stored messages receivers that work, and returns the webhook's later calls.
func (k keys) checkWaitingMessages(t *testing.T, h *hub, dump string) <-chan reply {
	testbed.Eventually(t, "the waiting webhooks are listed", func() bool { return strings.Count(h.must("outbox", "list"), " webhook ") == 3 })
	webhook, events := receiver(t, accept)
	h.must("import", catalogOf(t, storedSalon(webhook)))
	if !strings.Contains(h.must("export"), webhook["url"].(string)) {
		t.Fatal("the import has kept the stored webhook")
	}
	h.kill()
	smtpAddress := testbed.FreeAddress(t)
	inbox := serveMail(t, smtpAddress, "Anna@example.com")
	maps.Copy(h.settings, settings{"ALLOW_PRIVATE_TARGETS": "127.0.0.1/32", "SMTP_URL": "smtp://" + smtpAddress, "MAIL_FROM": "hub@example.com"})
	h.start().must("outbox", "retry", "--all")

	heard := map[string]string{}
	for range 3 {
		event := receive(t, events)
		testbed.Same(t, "the webhook's id is a stored one", strings.Contains(dump, event.header.Get("Webhook-Id")), true)
		mentions(t, event.body, "booking.confirmed", `"ola"`, "80.00")
		heard[clock(event.text("data.start"))] = event.text("data.contact.name")
	}
	testbed.Same(t, "the webhooks", heard, map[string]string{"09:00": "Inny Klient", "10:00": "Anna Zmyślona", "15:00": "Jan <b>Wymyślony"})
	if isAhead(k.date()) {
		mentions(t, receive(t, inbox["Anna@example.com"]), k.Link, "10:00")
	}
	return events
}

// checkTakenTime shows that the stored visits keep their time until they are moved or cancelled.
func (k keys) checkTakenTime(t *testing.T, owner visitor, events <-chan reply) {
	v, date := owner.hub.visitor(), k.date()
	owner.save("/panel/hours", "rules", "stepMin", "30", "openOnHolidays", "on").ok()
	mentions(t, owner.hub.must("export"), "openOnHolidays: true")
	for _, at := range []string{"09:00", "10:30", "14:30"} {
		testbed.Same(t, "an entry at "+at, owner.enter("cut", "ola", date, at).status, http.StatusConflict)
	}
	if isAhead(date) {
		testbed.Same(t, "the free starts", v.freeStarts("a", "cut", date), "11:00 11:30 12:00 12:30 13:00 13:30 14:00 16:00")
	}

	later := time.Now().AddDate(0, 0, 30).Format(time.DateOnly)
	owner.submitAnyway("/panel/entry/"+k.hold(), "action", "move", "date", later, "time", "12:00").ok()
	mentions(t, receive(t, events).body, "booking.moved", k.hold(), later+"T12:00", "80.00")
	mentions(t, v.page(k.Link+".ics").ok().body, "UID:"+k.hold()+"@intenthub\r\n", "SEQUENCE:1")
	mentions(t, v.freeStarts("a", "cut", later), "11:00", "!12:00")

	v.api("cancel", object{"session": k.Session, "hold": k.hold()}).ok()
	mentions(t, receive(t, events).body, "booking.cancelled", k.hold())
	mentions(t, v.freeStarts("a", "cut", later), "12:00")
	owner.enter("cut", "ola", date, "10:00").ok()
}

func (k *studioKeys) check(t *testing.T, h *hub, date string) {
	v, owner := h.visitor(), h.visitor()
	owner.header.Set("Cookie", k.Owner)
	for session, want := range map[string][]string{k.Items: {"cut", "colour"}, k.Rooms: {"laser", "laser"}, k.Seats: {"class", "class"}} {
		stored := v.api("session", object{"session": session}).ok()
		testbed.Same(t, "the status", stored.text("holds.0.status"), "confirmed")
		testbed.Same(t, "the items", []string{stored.text("holds.0.offer.items.0.service"), stored.text("holds.0.offer.items.1.service")}, want)
	}
	home := v.api("session", object{"session": k.Home}).ok().text("holds.0.id")
	mentions(t, owner.page("/panel/entry/"+home).ok().body, homeAddress)
	mentions(t, owner.page("/panel?date="+date).ok().body, "Ida Przeniesiona", "Ze starego kalendarza")
	mentions(t, h.must("export"), "count: 2", "seats: 3")

	testbed.Same(t, "an entry over the imported visit", owner.enter("cut", "ola", date, "16:00").status, http.StatusConflict)
	testbed.Same(t, "an entry in a third room", owner.enter("laser", "iza", date, "13:00").status, http.StatusConflict)
	testbed.Same(t, "an entry in the last seat", owner.enter("class", "iza", date, "09:00").status, http.StatusOK)
	testbed.Same(t, "an entry in a full class", owner.enter("class", "iza", date, "09:00").status, http.StatusConflict)
}

// enter has an owner write a visit into the diary.
func (v visitor) enter(service, staff, date, at string) reply {
	return v.submitAnyway("/panel/new", "key", ids.New(), "service", service, "staff", staff, "date", date, "time", at, "name", "Nowy Klient")
}

// freeStarts lists a day's free starts, such as "09:00 09:30".
func (v visitor) freeStarts(business, service, date string) string {
	var starts []string
	slots, _ := v.api("slots", object{"business": business, "services": []string{service}, "date": date}).ok().get("days.0.slots").([]any)
	for _, slot := range slots {
		starts = append(starts, clock(slot.(object)["start"].(string)))
	}
	return strings.Join(starts, " ")
}

func unpacked(t testing.TB, dump string) []byte {
	packed, err := os.Open(dump)
	testbed.Must(t, err)
	defer packed.Close()
	reader, err := gzip.NewReader(packed)
	testbed.Must(t, err)
	content, err := io.ReadAll(reader)
	testbed.Must(t, err)
	return content
}

// restored prepares a hub on a dump. It may call no private address, since the stored webhook's port is now anyone's.
func restored(t testing.TB, dump string) *hub {
	content := unpacked(t, dump)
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
