package test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var signInLink = regexp.MustCompile(`/panel/signin/[a-z0-9]+`)

// startTeamHub starts a hub that mails, with the salon "a" of Kasia and Ola, and a second salon of the same owner.
func startTeamHub(t *testing.T) (*hub, map[string]chan string) {
	t.Helper()
	address := testbed.FreeAddress(t)
	inbox := serveMail(t, address, "salon@example.com", "ola@example.com")
	team := []object{{"id": "kasia", "name": "Kasia"}, {"id": "ola", "name": "Ola"}}
	return newHub(t, settings{"SMTP_URL": "smtp://" + address, "MAIL_FROM": "hub@example.com", "CATALOG": catalogOf(t,
		salon("a", object{"email": "salon@example.com", "staff": team}),
		salon("b", object{"email": "salon@example.com", "town": "Kraków"}),
	)}).start(), inbox
}

// signIn is a visitor who has pressed the button of a link.
func (h *hub) signIn(link string) visitor {
	h.t.Helper()
	request, err := http.NewRequestWithContext(h.t.Context(), http.MethodPost, h.origin()+link, nil)
	testbed.Must(h.t, err)
	answer, err := http.DefaultTransport.RoundTrip(request) // a client would follow the redirect without the cookie
	testbed.Must(h.t, err)
	defer answer.Body.Close()
	testbed.Same(h.t, "signing in", answer.StatusCode, http.StatusSeeOther)
	v := h.visitor()
	for _, cookie := range answer.Cookies() {
		v.header.Set("Cookie", cookie.Name+"="+cookie.Value)
	}
	return v
}

// staff is a visitor to whom this owner has handed a link.
func (v visitor) staff(person, scope string) visitor {
	return v.hub.signIn(signInLink.FindString(v.submit("/panel/access", "staff", person, "scope", scope).ok().body))
}

func TestAnOwnerSignsInOnceByEachMailedLink(t *testing.T) {
	t.Parallel()
	h, inbox := startTeamHub(t)
	v := h.visitor()
	ask := func(address string) reply { return v.submit("/panel/signin", "email", address) }
	testbed.Same(t, "a bad address", ask("salon").status, http.StatusBadRequest)
	testbed.Same(t, "the answer for an unknown address", ask("nobody@example.com").ok().body, ask(" Salon@Example.com").ok().body)
	links := signInLink.FindAllString(receive(t, inbox["salon@example.com"]), -1)
	testbed.Same(t, "links", len(links), 2)

	mentions(t, v.page(links[0]).ok().body, "Fikcyjny a")
	mentions(t, v.page(links[1]).ok().body, "Fikcyjny b")
	owner := h.signIn(links[0])
	mentions(t, owner.page("/panel/business").ok().body, "Fikcyjny a")
	again := v.submit(links[0])
	testbed.Same(t, "a second use", again.status, http.StatusUnauthorized)
	mentions(t, again.body, "Ten link nie działa")

	invited := h.owner("a")
	owner.submit("/panel/signout")
	invited.submit("/panel/signout")
	testbed.Same(t, "after signing out", []int{owner.page("/panel").status, invited.page("/panel").status}, []int{401, 200})
	_, err := h.run("", "revoke", "b")
	testbed.Must(t, err)
	testbed.Same(t, "a revoked link", v.submit(links[1]).status, http.StatusUnauthorized)
}

func TestAskingForLinksIsBudgetedByAddressAndByClient(t *testing.T) {
	t.Parallel()
	h, _ := startTeamHub(t)
	v := h.visitor()
	var statuses []int
	for name := range strings.FieldsSeq("a a a A b c d") {
		statuses = append(statuses, v.submit("/panel/signin", "email", name+"@example.com").status)
	}
	testbed.Same(t, "statuses", statuses, []int{200, 200, 200, 429, 200, 200, 429})
}

func TestAHubWithoutMailSaysSo(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"email": "salon@example.com", "staff": []object{{"id": "ola", "name": "Ola"}}}))
	v, owner := h.visitor(), h.owner("a")
	for _, page := range []reply{
		v.page("/panel"), v.submit("/panel/signin", "email", "salon@example.com"),
		owner.submit("/panel/access", "staff", "ola", "email", "ola@example.com"),
	} {
		mentions(t, page.body, "nie może wysyłać e-maili", `!name="email"`)
	}
	owner.staff("ola", "agenda").page("/panel").ok()
}

func TestStaffReachOnlyWhatTheyWereGiven(t *testing.T) {
	t.Parallel()
	h, _ := startTeamHub(t)
	owner := h.owner("a")
	ola, kasia := owner.staff("ola", "column"), owner.staff("kasia", "agenda")
	for page := range strings.FieldsSeq("services hours staff business results feed phones strangers strangers/visits access") {
		path := "/panel/" + page
		testbed.Same(t, path, []int{kasia.page(path).status, kasia.submit(path).status, ola.page(path).status}, []int{403, 403, 403})
		mentions(t, kasia.page("/panel").ok().body, `!"`+path+`"`)
	}

	add := func(v visitor, staff, name string) reply {
		return v.submit("/panel/new", "key", ids.New(), "service", "cut", "date", day, "time", "10:00", "staff", staff, "name", name, "phone", "500100200")
	}
	block := func(staff string) reply {
		return ola.submit("/panel/block", "key", ids.New(), "date", day, "time", "14:00", "until", "15:00", "staff", staff)
	}
	entryIn := regexp.MustCompile(`/panel/entry/[a-z0-9]+`).FindString
	testbed.Same(t, "adding for a colleague", add(ola, "kasia", "Obca").status, http.StatusForbidden)
	own := entryIn(add(ola, "", "Własna").ok().body)
	other := entryIn(add(kasia, "kasia", "Cudza").ok().body)
	block("kasia").ok()
	mentions(t, kasia.page("/panel?staff=ola&date="+day).ok().body, "Własna", "14:00–15:00")
	mentions(t, ola.page("/panel?view=week&staff=kasia&date="+day).ok().body, "Własna", "!Cudza")
	mentions(t, ola.page(own).ok().body, "!Cudza", `!value="block"`)

	otherID := strings.TrimPrefix(other, "/panel/entry/")
	testbed.Same(t, "a colleague's entry", []int{
		ola.page(other).status,
		ola.submit(other, "action", "cancel").status,
		ola.submit(other, "action", "move", "date", day, "time", "12:00").status,
		ola.page(own + "?done=cancel&told=" + otherID).status,
	}, []int{404, 404, 404, 404})
	testbed.Same(t, "moving to a colleague", ola.submit(own, "action", "move", "date", day, "time", "12:00", "staff", "kasia").status, http.StatusForbidden)
	testbed.Same(t, "moving onto her own block", ola.submit(own, "action", "move", "date", day, "time", "14:00").status, http.StatusConflict)
	testbed.Same(t, "blocking a phone", kasia.submit(own, "action", "block").status, http.StatusForbidden)
	ola.submit(own, "action", "move", "date", day, "time", "12:00").ok()
	ola.submit(own, "action", "cancel", "also", otherID)
	mentions(t, owner.page("/panel?date="+day).ok().body, "Cudza", "!Własna")
}

func TestSigningInAndGivingAccessInABrowser(t *testing.T) {
	t.Parallel()
	h, inbox := startTeamHub(t)
	b := openBrowser(t)
	b.visit(h.origin() + "/dolacz")
	b.click(`footer a[href^="/panel"]`)
	b.waitFor("E-mail firmy")
	b.fill("#email", "salon@example.com")
	b.click("#ask")
	b.waitFor("wyślemy na niego link")
	b.shoot("ask")
	b.visit(h.origin() + signInLink.FindString(receive(t, inbox["salon@example.com"])))
	b.doubleClick("#signin")
	b.waitFor("Ustawienia")

	h.owner("a")
	b.visit(h.origin() + "/panel/access")
	b.fill("#staff", "ola")
	b.fill("#email", "ola@example.com")
	b.click("#give")
	b.waitFor("Wyślemy link")
	b.click("#give")
	b.waitFor("link do przekazania")
	b.shoot("access")
	handed := signInLink.FindString(b.text("#new-link"))
	b.click("#links button")
	b.waitFor("kto nadal ma dostęp")
	testbed.Same(t, "an ended link", h.visitor().page(handed).status, http.StatusUnauthorized)

	b.visit(h.origin() + signInLink.FindString(receive(t, inbox["ola@example.com"])))
	b.click("#signin")
	b.waitFor("Ola · Fikcyjny a")
	b.shoot("staff-agenda")
}

func TestAnUnusedLinkIsDisclosedUntilItIsErased(t *testing.T) {
	t.Parallel()
	h, _ := startTeamHub(t)
	h.owner("a").submit("/panel/access", "staff", "ola", "scope", "agenda", "email", "Ola@example.com").ok()
	mentions(t, h.output("disclose", "ola@example.com"), `"staff": "ola"`)
	mentions(t, h.output("disclose", "la@example.com"), `!"staff": "ola"`)
	h.output("erase", "ola@example.com")
	mentions(t, h.output("disclose", "ola@example.com"), `!"staff": "ola"`)
}
