package test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestAPlainRoleBooksThroughPgBouncer(t *testing.T) {
	t.Parallel()
	server := testbed.StartPostgres(t)
	for _, mode := range []string{"session", "transaction"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			url, role := server.NewDatabase(t), "plain_"+mode
			name, _, _ := strings.Cut(path.Base(url), "?")
			testbed.Exec(t, url, "REVOKE ALL ON DATABASE "+name+" FROM PUBLIC; REVOKE ALL ON SCHEMA public FROM PUBLIC; CREATE ROLE "+role+" LOGIN")
			testbed.Exec(t, url, "GRANT CONNECT ON DATABASE "+name+" TO "+role+"; GRANT USAGE, CREATE ON SCHEMA public TO "+role)
			pooled := testbed.StartPgBouncer(t, strings.Replace(url, "hub@", role+"@", 1), mode, 20)
			h := newHub(t, settings{"DATABASE_URL": pooled, "CATALOG": catalogOf(t, salon("a", nil))}).start()
			booked := h.visitor().book("")
			h.kill()
			h.start()
			testbed.Same(t, "the next start", clock(h.visitor().book("").text("bid.start")), "10:00")
			h.visitor().cancel(booked).ok()
		})
	}
}

func TestAHubSaysThatItsDatabaseIsReadOnly(t *testing.T) {
	t.Parallel()
	url := testbed.StartPostgres(t).NewDatabase(t)
	h := newHub(t, settings{"DATABASE_URL": url, "CATALOG": catalogOf(t, salon("a", nil))}).start()
	setReadOnly := func(value string, readiness int) {
		testbed.Exec(t, url, "ALTER SYSTEM SET default_transaction_read_only = "+value)
		testbed.Exec(t, url, "SELECT pg_reload_conf()")
		testbed.Eventually(t, "/readyz follows", func() bool {
			answer, err := send(t.Context(), http.MethodGet, "http://"+h.settings["OPS_LISTEN"]+"/readyz", "", nil)
			return err == nil && answer.status == readiness
		})
	}
	setReadOnly("on", http.StatusServiceUnavailable)
	status := h.visitor().page("/status.json").ok()
	testbed.Same(t, "the status", status.text("status"), "degraded")
	for _, check := range status.get("hub").([]any) {
		id := check.(object)["id"]
		testbed.Same(t, id.(string)+" is down", check.(object)["status"] == "down", id == "ledger" || id == "directory" || id == "desk" || id == "waiting")
	}
	setReadOnly("off", http.StatusOK)
	h.visitor().book("")
}
