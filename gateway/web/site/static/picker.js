// Keeps a business's picker up to date without reloading the page. The hub draws it, from the choice in the address.

/** The parameters that make up a choice. */
const CHOICE = ["service", "staff", "people", "date"];
/** How long to wait for the hub, in milliseconds. */
const TIMEOUT = 10_000;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const shownQuery = () => part("picker-body").dataset.query ?? "";

/** @type {AbortController | undefined} The request under way. A newer one ends it. */
let loading;
/** @type {() => unknown} Repeats the step that has failed. */
let retry = refresh;
/** @type {Promise<boolean> | undefined} */
let takesWaits;

/** @param {string} query */
function choiceIn(query) {
  const parameters = new URLSearchParams(query);
  return JSON.stringify(CHOICE.map((name) => parameters.getAll(name)));
}

/** @param {string} query @param {AbortSignal} signal */
async function fetchPicker(query, signal) {
  const parameters = new URLSearchParams(query);
  parameters.set("lang", document.documentElement.lang);
  parameters.set("part", "picker");
  const answer = await fetch(`${location.pathname}?${parameters}`, { signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT)]) });
  const body = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("picker-body");
  // A 400 has a picker too, which names what is wrong with the choice.
  if (!body) throw new Error(`the picker was answered with ${answer.status}`);
  body.querySelector("noscript")?.remove();
  return body;
}

/** Draws the picker of a query. @param {string} query @returns {Promise<boolean>} False if that failed, or was overtaken. */
async function draw(query) {
  loading?.abort();
  const own = new AbortController();
  loading = own;
  part("picker").ariaBusy = "true";
  const body = await fetchPicker(query, own.signal).catch(() => null);
  if (own.signal.aborted) return false;
  loading = undefined;
  part("picker").ariaBusy = "false";
  part("picker-offline").hidden = Boolean(body);
  if (body) replaceBody(body);
  return Boolean(body);
}

/** Keeps the focus on the same control or, if that is gone, in the picker. @param {HTMLElement} body */
function replaceBody(body) {
  const focused = part("picker-body").contains(document.activeElement) ? document.activeElement : null;
  part("picker-body").replaceWith(body);
  if (focused) {
    const same = focused.closest("#other-date") ? null : document.getElementById(focused.id);
    (same ?? part("shown-day") ?? part("picker-title")).focus({ preventScroll: true });
  }
  followChoice();
}

/** Brings the rest of the page into line with the picker. */
function followChoice() {
  const choice = new URLSearchParams(shownQuery());
  for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("button[name=add]"))) {
    button.ariaPressed = String(choice.getAll("service").includes(button.value));
  }
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#other-language, [data-keeps-choice]"))) {
    const address = new URL(link.href);
    for (const name of [...CHOICE, "add", "time"]) address.searchParams.delete(name);
    for (const name of CHOICE) choice.getAll(name).forEach((value) => address.searchParams.append(name, value));
    link.href = address.href;
  }
  offerWaiting();
}

/** Shows the way to wait for a time, where the hub can take a wait. */
async function offerWaiting() {
  const link = document.getElementById("to-wait");
  if (!link) return;
  takesWaits ??= fetch("/w/ways").then((answer) => answer.json()).then((ways) => Boolean(ways.byPhone || ways.byEmail));
  try {
    link.hidden = !await takesWaits;
  } catch {
    takesWaits = undefined; // the next drawing asks again
  }
}

/** Makes a new choice, which Back undoes. @param {string} query */
async function choose(query) {
  retry = () => choose(query);
  if (!await draw(query)) {
    if (!loading) showFailure();
    return;
  }
  if (choiceIn(shownQuery()) !== choiceIn(location.search)) history.pushState(null, "", shownQuery());
  const said = [...part("picker-body").querySelectorAll("[data-announce]")];
  part("picker-status").textContent = said.map((element) => element.textContent).join(" ");
}

/** Puts the controls back to the choice whose times are shown. */
function showFailure() {
  /** @type {HTMLFormElement} */ (part("pick")).reset();
  part("picker-offline").scrollIntoView({ block: "nearest" });
}

/** Reads the times again. */
function refresh() {
  retry = refresh;
  return draw(location.search);
}

/** A choice that is on its way is left to arrive, since it brings fresh times itself. */
function refreshIfIdle() {
  if (!loading && !document.hidden) refresh();
}

/** @param {HTMLElement | null} button The one that was pressed. A service's own takes it out again if it is chosen. */
function formQuery(button) {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(/** @type {HTMLFormElement} */ (part("pick")), button)) query.append(name, String(value));
  if (button instanceof HTMLButtonElement && button.ariaPressed === "true") {
    query.delete("add");
    query.delete("service", button.value);
  }
  return `?${query}`;
}

addEventListener("submit", async (event) => {
  if (event.target !== part("pick")) return;
  event.preventDefault();
  const isAdding = event.submitter?.matches("[name=add][aria-pressed=false]");
  await choose(formQuery(event.submitter));
  if (!isAdding) return;
  part("picker-title").focus({ preventScroll: true });
  part("picker").scrollIntoView();
});
part("picker").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) choose(formQuery(null));
});
part("picker").addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("[data-step]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  choose(link.search);
});
part("picker-retry").addEventListener("click", () => retry());

// The page can move between the taps of a double tap, and the second would hold whatever time has come under it.
addEventListener("click", (event) => {
  const isRisky = event.target instanceof Element && event.target.closest("[data-pick], #picked a, button[name=add]");
  if (event.detail < 2 || !isRisky) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, { capture: true });

addEventListener("popstate", () => choiceIn(location.search) !== choiceIn(shownQuery()) && refresh());
addEventListener("online", () => !part("picker-offline").hidden && retry());
document.addEventListener("visibilitychange", refreshIfIdle); // also when Back brings the page out of the browser's cache
document.addEventListener("diary-changed", () => !loading && refresh());
followChoice();
