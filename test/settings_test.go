package test

import (
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestAnEditThatStrandsAVisitLeadsToTheList(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	h.visitor().book("o 10:00")
	ola := h.owner("a")
	mentions(t, ola.save("/panel/hours", "close", "closed.first", "2099-01-05").ok().body, `id="form-week"`)
	mentions(t, ola.save("/panel/hours", "close", "closed.first", day).ok().body, "Anna Zmyślona")
	mentions(t, ola.save("/panel/hours", "close", "closed.first", "2099-01-06").ok().body, `id="form-week"`)
}

func TestSettingHoursAPinAndARotaInABrowser(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"staff": []object{{"id": "ola", "name": "Ola"}}}))
	b := openBrowser(t)
	b.signIn(h, "a")

	b.visit(h.origin() + "/panel/business")
	b.allowLocation(h.origin(), cdpbrowser.PermissionSettingGranted)
	b.standAt(emulation.SetGeolocationOverrideParams{Latitude: new(51.757), Longitude: new(19.532), Accuracy: new(10.0)})
	b.click("#locate")
	b.waitFor("Mamy położenie")
	b.click("#form-public button")
	b.waitFor("Zapisano")
	testbed.Same(t, "the pin", b.value("#location"), "51.757, 19.532")
	b.shoot("settings-business")

	b.visit(h.origin() + "/panel/staff/ola/edit?lang=en")
	b.click("#form-rota summary")
	b.fill(`[id="rota.length"]`, "2")
	b.click("#form-rota .stack > details:nth-of-type(2) summary")
	b.fill(`[id="week2.mon"]`, "2-6")
	b.click("#form-rota button")
	b.waitFor("mean 14:00-18:00 or 02:00-06:00?")
	b.shoot("settings-person")

	b.visit(h.origin() + "/panel/hours?lang=pl")
	b.fill("#mon", "9:30-1:30, 2:30-6:30")
	b.fill("#sat", "10pm-2am")
	b.fill(`[id="closed.first"]`, "2099-01-05")
	b.tabTo("#noticeMin")
	b.pressEnter()
	b.waitFor("pon. 09:30–13:30, 14:30–18:30")
	b.waitFor("5 stycznia 2099")
	b.shoot("settings-hours")
	b.resize(320, 640)
	testbed.Same(t, "hours with a break fit", b.on("#mon", "element.scrollWidth <= element.clientWidth"), "true")
	testbed.Same(t, "the page fits", b.eval("document.documentElement.scrollWidth <= innerWidth"), "true")
}
