package test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// signIn opens a business's panel by the operator's link.
func (b *browser) signIn(h *hub, business string) {
	b.t.Helper()
	link, err := h.run("", "invite", business)
	testbed.Must(b.t, err)
	b.visit(h.origin() + strings.TrimSpace(link[strings.LastIndex(link, "/panel/"):]))
	b.click("main button")
	b.on(".panel-head", "true")
}

func TestAFormIsSavedOnlyIntoTheBusinessThatDrewIt(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("ola", nil), salon("luna", nil))
	olas, lunas := h.owner("ola"), h.owner("luna")
	for _, path := range []string{"/panel/new", "/panel/phones", "/panel/services/add", "/panel/hours", "/panel/business"} {
		drawn := olas.page(path).ok().body
		testbed.Same(t, "bound forms at "+path, strings.Count(drawn, `name="business" value="ola"`), strings.Count(drawn, `method="post"`))
	}

	refused := lunas.submit("/panel/phones", "business", "ola", "action", "block", "phone", "601234567")
	testbed.Same(t, "status", refused.status, http.StatusConflict)
	testbed.Same(t, "the other business has it", strings.Contains(lunas.page("/panel/phones").ok().body, "601234567"), false)
}

func TestNothingTypedIsLostToAnotherLanguageButtonOrConnection(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("ola", nil))
	b := openBrowser(t)
	b.signIn(h, "ola")

	b.visit(h.origin() + "/panel/new?date=" + day)
	b.fill("#name", "Jan Wymyślony")
	b.click("#other-language")
	b.waitFor("Sign out")
	testbed.Same(t, "the name", b.value("#name"), "Jan Wymyślony")
	testbed.Same(t, "the address keeps the day", strings.Contains(b.eval("location.search"), day), true)

	b.declines.Store(true)
	b.click(".panel-head button")
	testbed.Same(t, "questions before signing out", b.asked.Load(), 1)
	testbed.Same(t, "the name", b.value("#name"), "Jan Wymyślony")

	b.visit(strings.Replace(h.origin(), "127.0.0.1", "hub.localhost", 1) + "/dolacz")
	b.offline(true)
	b.click("main form button.button")
	b.waitFor("niczego nie wysłaliśmy")
}
