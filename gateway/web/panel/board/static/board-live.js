// Keeps the agenda up to date while it can be seen.

const pollMs = 15_000;
const timeoutMs = 10_000;
let latestPoll = 0;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The business that drew the page. */
export const business = () => /** @type {HTMLElement} */ (document.querySelector(".panel-head")).dataset.business ?? "";

/** An entry is pressed or dragged, so the grid must stay as it is. */
const isBusy = () => byId("grid").hasAttribute("data-pressed");

/** @param {"online" | "offline" | "ended"} state */
function showConnection(state) {
  for (const notice of byId("connection").querySelectorAll("p")) notice.hidden = notice.dataset.state !== state;
}

/**
 * Notes what has the focus, and returns a function that gives it to its like in a new board.
 * @param {HTMLElement} live
 */
function rememberFocus(live) {
  const focused = document.activeElement;
  if (!focused || !live.contains(focused)) return () => {};
  const href = focused.getAttribute("href");
  const selector = href ? `a[href="${CSS.escape(href)}"]` : focused.id ? `#${focused.id}` : "#changes";
  const index = [...live.querySelectorAll(selector)].indexOf(focused);
  return () => {
    const alike = /** @type {NodeListOf<HTMLElement>} */ (byId("live").querySelectorAll(selector));
    (alike[index] ?? alike[0] ?? byId("grid")).focus({ preventScroll: true });
  };
}

/** Notes what is open and how far all is scrolled, and returns a function that restores it in a new board. */
function rememberView() {
  const strips = () => [...document.querySelectorAll("#live .strip, #grid")];
  const timesTop = () => byId("grid").querySelector(".times")?.getBoundingClientRect().top ?? 0;
  const lefts = strips().map((strip) => strip.scrollLeft);
  const { scrollTop, dataset } = byId("grid");
  const isOpen = Boolean(document.querySelector(".changes[open]"));
  const top = timesTop();
  return () => {
    const grid = byId("grid");
    const hourHeight = grid.querySelector(".hours span")?.clientHeight ?? 0;
    document.querySelector(".changes")?.toggleAttribute("open", isOpen);
    strips().forEach((strip, i) => (strip.scrollLeft = lefts[i] ?? 0));
    grid.scrollTop = scrollTop;
    if (scrollY > 0) scrollBy(0, timesTop() - top);
    grid.scrollTop += ((Number(dataset.first) - Number(grid.dataset.first)) / 60) * hourHeight;
  };
}

/** @param {string} html The hub's own rendering of the board. */
function replaceBoard(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  parsed.content.querySelectorAll("noscript").forEach((fallback) => fallback.remove());
  const restoreFocus = rememberFocus(byId("live"));
  const restoreView = rememberView();
  byId("live").replaceWith(parsed.content);
  restoreView();
  restoreFocus();
  const news = document.getElementById("changes")?.textContent ?? "";
  if (byId("announcer").textContent !== news) byId("announcer").textContent = news;
}

/** @param {number} minute Since the day's midnight. */
function moveNow(minute) {
  for (const line of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".now"))) line.style.setProperty("--top", String(minute / 60));
}

/** Asks for the board, and shows it if it has changed. */
export async function refresh() {
  if (document.hidden || isBusy()) return;
  const poll = ++latestPoll;
  const query = new URLSearchParams(location.search);
  query.set("version", byId("live").dataset.version ?? "");
  query.set("business", business());
  try {
    const response = await fetch(`/panel/live?${query}`, { signal: AbortSignal.timeout(timeoutMs) });
    const html = await response.text();
    if (poll !== latestPoll || isBusy()) return;
    if (response.status === 200) replaceBoard(html);
    if (response.status === 204) moveNow(Number(response.headers.get("Now-Minute")));
    const failure = response.status === 401 || response.status === 409 ? "ended" : "offline";
    showConnection(response.ok ? "online" : failure);
  } catch {
    if (poll === latestPoll) showConnection("offline");
  }
}

export function keepUpdated() {
  setInterval(refresh, pollMs);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  addEventListener("offline", () => showConnection("offline"));
  addEventListener("pageshow", (event) => event.persisted && refresh());
}
