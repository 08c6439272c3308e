// Adds what the device remembers to each of the page's forms, and shows the hub's answer in place.

import { forgetAll, keepProof, links, proofs } from "./device.js";

const element = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const address = `/moje?lang=${document.documentElement.lang}`;
/** How often the list is checked while a business has not answered, in milliseconds. */
const pendingPause = 5000;

/** The request under way. A newer one, or forgetting the device, aborts it. @type {AbortController | undefined} */
let running;
/** The fields of the last request, for a retry. */
let lastFields = new URLSearchParams();

/** Posts some fields with the device's links and proofs, and gives the new content. @param {URLSearchParams} fields @param {AbortSignal} signal */
async function post(fields, signal) {
  const body = new URLSearchParams(fields);
  for (const link of links()) body.append("token", link.replace("/b/", ""));
  for (const { proof } of proofs()) body.append("proof", proof);
  const response = await fetch(address, { method: "POST", body, signal: AbortSignal.any([signal, AbortSignal.timeout(30_000)]) });
  const content = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("mine");
  if (!content) throw new Error(`The hub answered ${response.status}.`);
  return content;
}

/** @param {HTMLElement} content */
function show(content) {
  const { proven, proof, attempt, texted } = content.dataset;
  if (proven && proof) keepProof(proven, proof);
  for (const id of ["phone", "email"]) {
    const field = content.querySelector(`#${id}`);
    if (field && element(id) && !proven) field.setAttribute("value", element(id).value);
  }
  element("mine").replaceWith(content);
  // A phone may reload the tab while its user reads the text. The entry then brings the code's form back.
  history.replaceState(texted ? { attempt, texted } : null, "", address);
  element("device").hidden = !links().length && !proofs().length;
}

/** @param {URLSearchParams} fields */
async function send(fields) {
  running?.abort();
  const request = (running = new AbortController());
  lastFields = fields;
  element("offline").hidden = true;
  element("mine").ariaBusy = "true";
  const content = await post(fields, request.signal).catch(() => undefined);
  if (request.signal.aborted) return;
  running = undefined;
  element("mine").ariaBusy = "false";
  if (!content) return reveal("offline");
  show(content);
  if (fields.has("action")) ["problem", "mailed", "code", "proven"].map(element).find(Boolean)?.focus();
}

/** @param {string} id */
function reveal(id) {
  element(id).hidden = false;
  element(id).focus();
}

/** Lists the bookings again. The page of a mailed link waits for its button. */
function refresh() {
  if (!element("open")) send(new URLSearchParams(history.state ?? {}));
}

/** Brings the bookings up to date unasked. It leaves the forms alone, and the focus too unless a booking has changed. */
async function update() {
  if (running || document.hidden || !element("list")) return;
  const shown = element("list");
  const content = await post(new URLSearchParams(), new AbortController().signal).catch(() => undefined);
  if (running || !shown.isConnected) return; // a request of the user's own has overtaken this one
  const latest = content?.querySelector("#list");
  const hasFailed = !latest || latest.querySelector("#problem") !== null;
  if (hasFailed) lastFields = new URLSearchParams();
  element("offline").hidden = !hasFailed;
  if (latest && !hasFailed && !latest.isEqualNode(shown)) shown.replaceWith(latest);
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (running && lastFields.has("action")) return; // a double tap
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(/** @type {HTMLFormElement} */ (event.target), event.submitter)) fields.append(name, String(value));
  element("forgotten").hidden = true;
  send(fields);
});

// The hub can answer between the taps of a double tap, and the second would press whatever has moved under it.
document.addEventListener("click", (event) => event.detail > 1 && event.preventDefault(), { capture: true });

element("retry").onclick = () => send(lastFields);
element("forget").onclick = () => {
  if (!confirm(element("forget").dataset.question)) return;
  forgetAll();
  sessionStorage.clear(); // this tab's conversations show their bookings too
  element("mine").replaceChildren();
  element("device").hidden = true;
  reveal("forgotten");
  send(new URLSearchParams());
};

if (element("open") && location.hash) {
  element("link").value = location.hash;
  element("paste").hidden = true;
  for (const other of document.querySelectorAll("a[href^='?lang=']")) other.setAttribute("href", other.getAttribute("href") + location.hash);
}
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("storage", refresh); // another tab has changed a booking, proven a contact or forgotten the device
addEventListener("online", update);
document.addEventListener("visibilitychange", update);
setInterval(() => document.querySelector(".visit.pending") && update(), pendingPause);
refresh();
