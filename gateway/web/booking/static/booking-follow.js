// Keeps the private page in step with the hub. Whenever the booking may have changed, it fetches
// the page again and compares versions, so that nothing typed is lost unless the booking has changed.

/** The pauses between checks while the business has not answered, in milliseconds. */
const firstPause = 1000, longestPause = 15_000;

const booking = /** @type {HTMLElement} */ (document.getElementById("booking"));
const outdated = /** @type {HTMLElement} */ (document.getElementById("outdated"));
const { version, state, expiresIn } = booking.dataset;

let isChecking = false;
let pause = firstPause;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextCheck;
/** When a form was last sent. Its answer is a new page, which a check must not overtake. */
let sentAt = 0;
const isSending = () => Date.now() - sentAt < 30_000;

async function fetchVersion() {
  const response = await fetch(location.pathname, { signal: AbortSignal.timeout(10_000) });
  if (response.status === 404) return "gone";
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.getElementById("booking")?.dataset.version;
}

/** Loads the page anew, without any question that was asked about the booking as it was. */
function showLatest() {
  const address = new URL(location.href);
  address.searchParams.delete("step");
  address.searchParams.delete("date");
  address.hash = "";
  location.replace(address);
}

function checkLater() {
  clearTimeout(nextCheck);
  nextCheck = setTimeout(check, pause);
  pause = Math.min(pause * 1.5, longestPause);
}

async function check() {
  if (isChecking || document.hidden) return;
  isChecking = true;
  const latest = await fetchVersion().catch(() => undefined);
  isChecking = false;
  if (isSending()) return checkLater();
  outdated.hidden = latest !== undefined;
  if (latest !== undefined && latest !== version) showLatest();
  else if (latest === undefined || state === "pending") checkLater();
}

/** Starts following. Other tabs announce their changes as storage events. */
export function follow() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "back_forward") check();
  if (state === "pending") checkLater();
  if (state === "held") setTimeout(check, Number(expiresIn) + firstPause);

  addEventListener("submit", (event) => event.defaultPrevented || (sentAt = Date.now()));
  addEventListener("pagehide", () => (sentAt = 0));
  addEventListener("pageshow", ({ persisted }) => persisted && check());
  for (const type of ["online", "focus", "storage"]) addEventListener(type, check);
  document.addEventListener("visibilitychange", check);
}
