package test

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const (
	phoneWidth, phoneHeight     = 390, 844
	desktopWidth, desktopHeight = 1280, 860
	browserTimeout              = 30 * time.Second
)

// browser is one tab of a headless Chromium, as wide as a phone, that asks for
// Polish. Its methods take CSS selectors, wait for the element to show, and
// end the test if it does not.
type browser struct {
	t   testing.TB
	tab context.Context //nolint:containedctx // chromedp names a tab by its context
	// asked counts the page's questions, and declines makes the answer no.
	asked                atomic.Int32
	declines             atomic.Bool
	isDark, isScriptless bool
}

// chromium is the one process in which every test has a profile of its own.
var chromium struct {
	once sync.Once
	root context.Context //nolint:containedctx // chromedp names a browser by its context
	stop context.CancelFunc
	err  error
}

func startChromium(program string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("accept-lang", "pl"), chromedp.Flag("hide-scrollbars", true))
	for flag := range strings.FieldsSeq("disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(flag, true))
	}
	process, stop := chromedp.NewExecAllocator(context.Background(), options...)
	chromium.root, _ = chromedp.NewContext(process)
	chromium.stop = stop
	chromium.err = chromedp.Do(chromium.root)
}

func stopChromium() {
	if chromium.stop != nil {
		chromium.stop()
	}
}

// openBrowser opens a tab with no cookies or storage. The test then fails on any console
// error, uncaught exception or breach of the Content-Security-Policy.
func openBrowser(t testing.TB) *browser {
	t.Helper()
	program := testbed.Program(t, "chromium")
	chromium.once.Do(func() { startChromium(program) })
	testbed.Must(t, chromium.err)
	return openTab(t, chromium.root, chromedp.WithNewBrowserContext())
}

// newTab opens another tab, which shares this one's cookies and local storage.
func (b *browser) newTab() *browser {
	b.t.Helper()
	return openTab(b.t, b.tab)
}

func openTab(t testing.TB, parent context.Context, options ...chromedp.ContextOption) *browser { //nolint:revive // a test's helper takes the test first
	t.Helper()
	tab, closeTab := chromedp.NewContext(parent, options...)
	b := &browser{t: t, tab: tab}
	messages, dialogs := chromedp.Console(tab), chromedp.Events(tab, page.JavascriptDialogOpening)
	var watchers sync.WaitGroup
	watchers.Go(func() { b.watchConsole(messages) })
	watchers.Go(func() { b.answerDialogs(dialogs) })
	t.Cleanup(func() {
		closeTab()
		watchers.Wait()
	})
	b.resize(phoneWidth, phoneHeight)
	return b
}

func (b *browser) watchConsole(messages iter.Seq2[chromedp.ConsoleMessage, error]) {
	for message, err := range messages {
		if err != nil {
			return
		}
		if isFault(message) {
			b.t.Errorf("the browser's console, at %s: %s", message.URL, message)
		}
	}
}

// answerDialogs says yes to each question of a page, unless the test has set declines.
func (b *browser) answerDialogs(dialogs iter.Seq2[page.EventJavascriptDialogOpening, error]) {
	for _, err := range dialogs {
		if err != nil {
			return
		}
		b.asked.Add(1)
		_, _ = chromedp.Call(b.tab, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: !b.declines.Load()}) // the tab may have closed
	}
}

// isFault passes over the line that Chromium logs for a 4xx, which is how the
// hub refuses, unless a static file is what is missing. It passes over being offline too.
func isFault(message chromedp.ConsoleMessage) bool {
	refused := message.Source == "network" && strings.Contains(message.Text, "status of 4") && !strings.Contains(message.URL, "/static/")
	offline := strings.Contains(message.Text, "ERR_INTERNET_DISCONNECTED")
	return message.IsException() || message.Type == chromedp.ConsoleError && !refused && !offline
}

// inBrowser runs any chromedp action.
func inBrowser[T any](b *browser, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.tab, browserTimeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v. The page reads:\n%s", what, err, b.pageText())
	}
	return result
}

// pageText is empty while the tab is between pages.
func (b *browser) pageText() string {
	ctx, cancel := context.WithTimeout(b.tab, browserTimeout)
	defer cancel()
	text, _ := chromedp.Run(ctx, chromedp.Evaluate[string](`document.readyState === "complete" ? document.body.innerText : ""`))
	return strings.ReplaceAll(text, "\u00a0", " ")
}

func (b *browser) visit(url string) {
	b.t.Helper()
	inBrowser(b, "visiting "+url, chromedp.Navigate(url))
}

func (b *browser) reload() {
	b.t.Helper()
	inBrowser(b, "reloading", chromedp.Reload())
}

// eval is the value of a JavaScript expression, awaited, as a string.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	return inBrowser(b, expression, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
}

// on evaluates an expression in which `element` is the selector's first match.
func (b *browser) on(selector, expression string) string {
	b.t.Helper()
	inBrowser(b, "waiting for "+selector, chromedp.WaitVisible(chromedp.CSS(selector)))
	return b.eval(fmt.Sprintf("(element => (%s))(document.querySelector(%s))", expression, b.quote(selector)))
}

func (b *browser) quote(text string) []byte {
	quoted, err := json.Marshal(text)
	testbed.Must(b.t, err)
	return quoted
}

// fill replaces the value of an input, a textarea or a select.
func (b *browser) fill(selector, text string) {
	b.t.Helper()
	b.on(selector, fmt.Sprintf(`element.focus(), element.value = %s,
		["input", "change"].map(type => element.dispatchEvent(new Event(type, {bubbles: true})))`, b.quote(text)))
}

// click does not wait for what follows: waitFor does.
func (b *browser) click(selector string) {
	b.t.Helper()
	b.on(selector, `element.scrollIntoView({block: "center", behavior: "instant"})`)
	inBrowser(b, "clicking "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// doubleClick clicks one spot twice, as slowly as a finger does, so that the page can change in between.
func (b *browser) doubleClick(selector string) {
	b.t.Helper()
	x, y := b.scrollTo(selector)
	inBrowser(b, "clicking "+selector, chromedp.MouseClickXY(x, y))
	time.Sleep(200 * time.Millisecond)
	b.clickAgain(x, y)
}

// clickAgain is the second half of a double click.
func (b *browser) clickAgain(x, y float64) {
	b.t.Helper()
	inBrowser(b, "clicking again", chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

// press types keys wherever the focus is: "\t" is Tab, "\r" is Enter, and package kb has the rest.
func (b *browser) press(keys string) {
	b.t.Helper()
	inBrowser(b, "pressing keys", chromedp.KeyEvent(keys))
}

func (b *browser) pressEnter() {
	b.t.Helper()
	b.press("\r")
}

// tabTo presses Tab until the selector's match has the focus.
func (b *browser) tabTo(selector string) {
	b.t.Helper()
	for range 150 {
		if b.eval(fmt.Sprintf("document.activeElement.matches(%s)", b.quote(selector))) == "true" {
			return
		}
		b.press("\t")
	}
	b.t.Fatalf("Tab does not reach %s. The page reads:\n%s", selector, b.pageText())
}

// drag pulls the middle of one element to the middle of another with the mouse.
func (b *browser) drag(from, to string) {
	b.t.Helper()
	x, y := b.scrollTo(from)
	endX, endY := b.middleOf(to)
	inBrowser(b, "dragging "+from, chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	for _, part := range []float64{0.25, 0.5, 1} {
		inBrowser(b, "dragging "+from, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+(endX-x)*part, y+(endY-y)*part, chromedp.ButtonLeft))
	}
	inBrowser(b, "dropping "+from, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, endX, endY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// scrollTo brings an element to the middle of the screen, and returns its place.
func (b *browser) scrollTo(selector string) (x, y float64) {
	b.t.Helper()
	b.on(selector, `element.scrollIntoView({block: "center", behavior: "instant"})`)
	return b.middleOf(selector)
}

func (b *browser) middleOf(selector string) (x, y float64) {
	b.t.Helper()
	_, err := fmt.Sscan(b.on(selector, `(box => box.x + box.width / 2 + " " + (box.y + box.height / 2))(element.getBoundingClientRect())`), &x, &y)
	testbed.Must(b.t, err)
	return x, y
}

// back does not wait for what follows, since a page from the back/forward cache does not load: waitFor does.
func (b *browser) back() {
	b.t.Helper()
	b.eval("void setTimeout(() => history.back())")
}

// offline cuts the tab's connection, or gives it back.
func (b *browser) offline(isOffline bool) {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: isOffline, DownloadThroughput: -1, UploadThroughput: -1}},
	})
	testbed.Must(b.t, err)
	_, err = chromedp.Call(b.tab, network.OverrideNetworkState, network.OverrideNetworkStateParams{Offline: isOffline, DownloadThroughput: -1, UploadThroughput: -1})
	testbed.Must(b.t, err)
}

func (b *browser) text(selector string) string {
	b.t.Helper()
	return b.on(selector, "element.innerText")
}

func (b *browser) value(selector string) string {
	b.t.Helper()
	return b.on(selector, "element.value")
}

// waitFor waits until the page shows a text, across navigations. A no-break space counts as a space.
func (b *browser) waitFor(text string) {
	b.t.Helper()
	for deadline := time.Now().Add(browserTimeout); !strings.Contains(b.pageText(), text); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("no %q on the page, which reads:\n%s", text, b.pageText())
		}
	}
}

func (b *browser) resize(width, height int64) {
	b.t.Helper()
	inBrowser(b, "resizing", chromedp.EmulateViewport(width, height))
}

// disableScripts makes the next pages load as they would without JavaScript.
func (b *browser) disableScripts() {
	b.t.Helper()
	b.isScriptless = true
	_, err := chromedp.Call(b.tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	testbed.Must(b.t, err)
}
