// @ts-check
// Keeps what is typed into any page's forms from being lost or sent twice. The forms work without it.

/** How long a form that has been sent ignores a second tap, in milliseconds. */
const REPEAT_GUARD = 4000;
const CARRIED = "forms carried to the other language";
/**
 * The hidden fields that go with what was typed: whose it is, which attempt, and which version it edits.
 * Any other may name a row of a list that has changed since, and would turn that row's button on another.
 */
const CARRIED_HIDDEN = ["business", "key", "revision", "listed", "seen", "previous"];

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {Set<HTMLFormElement>} */
const edited = new Set();
/** @type {Map<HTMLFormElement, {at: number, fields: string}>} */
const sent = new Map();
let hasBeenTapped = false;

/** @param {HTMLFormElement} form */
function isPosted(form) {
  return form.getAttribute("method") === "post";
}

/** @param {Control} control */
function isTick(control) {
  return control.type === "checkbox" || control.type === "radio";
}

/** @param {Control} control */
function isCarried(control) {
  if (control.type === "hidden") return CARRIED_HIDDEN.includes(control.name);
  return control.type !== "password" && control.type !== "file" && control.name !== "lang";
}

/** @returns {Map<string, Control>} The page's controls, under keys that are the same in both languages. */
function controls() {
  const found = new Map();
  for (const form of document.forms) {
    for (const control of /** @type {NodeListOf<Control>} */ (form.querySelectorAll("input, select, textarea"))) {
      if (!isCarried(control)) continue;
      const place = [form.getAttribute("id"), form.getAttribute("action")?.split("?")[0], control.name, isTick(control) && control.value].join();
      let repeat = 0;
      while (found.has(place + repeat)) repeat++;
      found.set(place + repeat, control);
    }
  }
  return found;
}

function carry() {
  const values = [...controls()].map(([key, control]) => [key, isTick(control) && "checked" in control ? control.checked : control.value]);
  sessionStorage.setItem(CARRIED, JSON.stringify({ path: location.pathname, values }));
}

function restore() {
  /** @type {{path: string, values: [string, string | boolean][]} | null} */
  const carried = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null");
  sessionStorage.removeItem(CARRIED);
  if (carried?.path !== location.pathname) return;
  const present = controls();
  for (const [key, value] of carried.values) {
    const control = present.get(key);
    const property = typeof value === "boolean" ? "checked" : "value";
    if (!control || Reflect.get(control, property) === value) continue;
    Reflect.set(control, property, value);
    if (control.type === "hidden") continue;
    control.closest("details")?.setAttribute("open", "");
    control.dispatchEvent(new Event("change", { bubbles: true }));
    if (control.form) edited.add(control.form);
  }
}

/** @param {HTMLFormElement} form */
function sayOffline(form) {
  document.getElementById("offline")?.remove();
  const notice = Object.assign(document.createElement("p"), { id: "offline", className: "notice danger", role: "alert", textContent: document.body.dataset.offline });
  form.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/** @param {SubmitEvent} event */
function guard(event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !isPosted(form)) return;
  const fields = JSON.stringify([...new FormData(form, event.submitter)]);
  const earlier = sent.get(form);
  const isRepeat = earlier?.fields === fields && Date.now() - earlier.at < REPEAT_GUARD && !("repeatable" in form.dataset);
  const dropsChanges = [...edited].some((other) => other !== form && other.isConnected && isPosted(other));
  const isOffline = !navigator.onLine && !["localhost", "127.0.0.1"].includes(location.hostname);
  if (isOffline) sayOffline(form);
  if (isOffline || isRepeat || (dropsChanges && !confirm(document.body.dataset.unsaved))) {
    event.preventDefault();
    return;
  }
  sent.set(form, { at: Date.now(), fields });
}

/** The second half of a double tap that began on the page before would press whatever is now under the finger. @param {MouseEvent} event */
function ignoreStrayTap(event) {
  if (event.detail === 1) hasBeenTapped = true;
  if (event.detail < 2 || hasBeenTapped) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", ignoreStrayTap, { capture: true });
addEventListener("submit", guard);
addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (form) edited.add(form);
});
addEventListener("pagehide", () => (hasBeenTapped = false));
addEventListener("pageshow", () => sent.clear());
addEventListener("DOMContentLoaded", restore); // after the page's own scripts, so that they hear of the changes
document.getElementById("other-language")?.addEventListener("click", carry);
