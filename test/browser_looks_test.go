package test

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// axeScript is installed by `npm ci`.
const axeScript = "../node_modules/axe-core/axe.min.js"

// preferDark sets the colour scheme.
func (b *browser) preferDark() {
	b.t.Helper()
	b.isDark = true
	b.setColours("dark")
}

func (b *browser) setColours(scheme string) {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	testbed.Must(b.t, err)
}

// checkAccessibility fails the test for each rule of WCAG 2.2 AA that axe-core finds broken, and if the page scrolls sideways.
// Where axe-core is not installed, it is left out and the test goes on. It cannot run in a tab without scripts.
func (b *browser) checkAccessibility() {
	b.t.Helper()
	script, err := os.ReadFile(axeScript)
	if err != nil {
		testbed.GoWithout(b.t, "axe-core")
		return
	}
	if b.isScriptless {
		return
	}
	b.finishAnimations()
	if b.eval("typeof axe") == "undefined" {
		inBrowser(b, "loading axe-core", chromedp.Evaluate[bool](string(script)+";true"))
	}
	broken := b.eval(`axe.run({preload: false, resultTypes: ["violations"], runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}).then(found =>
		found.violations.map(rule => rule.help + ": " + rule.nodes.slice(0, 3).map(node => node.html + " " + node.failureSummary).join("; ")).join("\n"))`)
	if broken != "" {
		b.t.Errorf("axe-core, at %s:\n%s", b.eval("location.pathname"), broken)
	}
	if b.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") == "true" {
		b.t.Errorf("%s is wider than the screen", b.eval("location.pathname"))
	}
}

func (b *browser) finishAnimations() {
	b.t.Helper()
	b.eval("document.getAnimations().forEach(a => a.effect.getComputedTiming().endTime < Infinity && a.finish())")
}

// shoot checks the page's accessibility. Where SCREENSHOTS names a folder, it also writes
// NAME-desktop.png, NAME-phone.png and NAME-dark.png there, and checks each of those views.
func (b *browser) shoot(name string) {
	b.t.Helper()
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" {
		b.checkAccessibility()
		return
	}
	testbed.Must(b.t, os.MkdirAll(folder, 0o750))
	save := func(view string, width, height int64) {
		b.resize(width, height)
		b.finishAnimations()
		image := inBrowser(b, "taking a screenshot", chromedp.FullScreenshot(100))
		testbed.Must(b.t, os.WriteFile(filepath.Join(folder, name+"-"+view+".png"), image, 0o600))
		b.checkAccessibility()
	}
	save("desktop", desktopWidth, desktopHeight)
	save("phone", phoneWidth, phoneHeight)
	if !b.isDark {
		b.setColours("dark")
		save("dark", phoneWidth, phoneHeight)
		b.setColours("light")
	}
}
