// Shows a hold with its countdown and contact form, or the booking that it became.

import { now } from "./chat-api.js";
import { announce, byId, make } from "./chat-dom.js";
import { memory } from "./chat-memory.js";
import { summary } from "./chat-offers.js";
import { clock, day, say } from "./chat-words.js";
import { spaced } from "./device.js";

export const fields = ["name", "phone", "address", "email", "note"];
/** How often the hub is asked about a hold that awaits its business or has run out, in seconds. */
const checkEvery = 3;
let timer = 0;

/** @param {Hold} hold */
export const isLive = ({ status }) => status === "held" || status === "confirmed";

/** Whether the person has confirmed it, though its business may not have yet. @param {Hold} hold */
export const isBooked = ({ status, pending }) => status === "confirmed" || (status === "held" && pending === "confirm");

export function hideHold() {
  clearInterval(timer);
  byId("hold").hidden = true;
}

/** @param {Hold} hold */
function titleOf({ status, pending, bid }) {
  if (pending) return say(`pending-${pending}`);
  if (status === "confirmed") return say("confirmed");
  return say(memory.wait && bid !== memory.bid ? "wait-offered" : "held");
}

/** @param {Hold} hold @param {() => unknown} check Asks the hub what has become of it. */
export function showHold(hold, check) {
  const { offer, status, pending, contact } = hold, booked = status === "confirmed", title = titleOf(hold);
  const isNews = byId("hold").hidden || byId("hold-title").textContent !== title;
  const isRunning = status === "held" || Boolean(pending);
  clearInterval(timer);
  byId("hold-title").textContent = title;
  byId("hold").classList.toggle("booked", booked && !pending);
  byId("ticket").replaceChildren(make("p when", `${day(offer.start, "long")}, ${clock(offer.start)}`), summary(offer));
  if (contact) byId("ticket").append(make("p whose", [contact.name, spaced(contact.phone), contact.email].filter(Boolean).join(" · ")));
  const shown = { hold: true, timer: isRunning, bar: !pending, done: isBooked(hold), cancel: !pending, another: !pending, told: booked && contact, "address-field": offer.needsAddress };
  for (const [id, show] of Object.entries(shown)) byId(id).hidden = !show;
  byId("told").textContent = hold.proven ? say("will-text", spaced(contact?.phone ?? "")) : say("no-text");
  byId("address").disabled = !offer.needsAddress;
  byId("links").hidden = true;
  import("./chat-link.js").then(({ showLink }) => showLink(hold.path)); // first loaded with the hold, so that it is there for the booking
  if (isRunning) countDown(hold, check);
  if (isNews) byId("hold-title").focus();
}

/** Only the hub knows whether a hold has lapsed, so at zero it is asked. @param {Hold} hold @param {() => unknown} check */
function countDown({ createdAt, expiresAt, pending }, check) {
  const whole = expiresAt - createdAt;
  let ticks = 0;
  const draw = () => {
    const left = Math.max(0, Math.min(whole, expiresAt - now())), seconds = Math.ceil(left / 1000);
    byId("left").textContent = pending ? say("pending") : say("left", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    byId("bar").value = String(left / whole);
    if (seconds === 59) announce(say("last-minute"));
    return left;
  };
  draw();
  timer = window.setInterval(() => {
    if ((pending || !draw()) && ticks++ % checkEvery === 0) check();
  }, 1000);
}

/** @param {string} id @param {boolean} wrong */
export function mark(id, wrong) {
  byId(id).ariaInvalid = String(wrong);
  byId(id).setAttribute("aria-describedby", wrong ? `${id}-error` : "");
  byId(`${id}-error`).hidden = !wrong;
}

/**
 * Marks the fields that the browser or the hub finds wrong, and tells if there are any.
 * @param {Violation[]} violations
 * @param {string[]} names
 * @param {string} prefix What comes before each name in its input's id.
 */
export function markFaults(violations = [], names = fields, prefix = "") {
  const wrong = names.filter((name) => !byId(prefix + name).checkValidity() || violations.some(({ field }) => field.endsWith(name)));
  for (const name of names) mark(prefix + name, wrong.includes(name));
  byId(prefix + wrong[0])?.focus();
  return wrong.length > 0;
}

export function typedDetails() {
  const [name, phone, address, email, note] = fields.map((id) => (!byId(id).disabled && byId(id).value.trim()) || undefined);
  return { contact: { name, phone, email }, address, note };
}

for (const id of fields) byId(id).addEventListener("input", () => mark(id, false));
