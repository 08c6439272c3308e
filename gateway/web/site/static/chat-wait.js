// Leaves the intent standing when nothing is free, and watches for the time that the hub then holds.

import { Refusal, call } from "./chat-api.js";
import { typedCode } from "./chat-code.js";
import { byId, notify } from "./chat-dom.js";
import { mark, markFaults } from "./chat-hold.js";
import { business, draft, memory, remember } from "./chat-memory.js";
import { checkQuietly } from "./chat-session.js";
import { attempt, next } from "./chat-steps.js";
import { after, say } from "./chat-words.js";
import { canonical, proofFor, spaced } from "./device.js";

/** How often an open page asks how the wait stands, in milliseconds. */
const checkEvery = 5000;
const contactFields = ["name", "phone", "email"];

/** @type {{byPhone?: boolean, byEmail?: boolean} | undefined} */
let ways;

/** The button that starts a wait. There is none where the hub could not tell the person. @returns {Promise<Step[]>} */
export async function waitingSteps() {
  if (business && !byId("picker-body")) return []; // It keeps its own diary, in which the hub sees no time come free.
  ways ??= await fetch("/w/ways", { signal: AbortSignal.timeout(3000) }).then((answer) => (answer.ok ? answer.json() : undefined), () => undefined);
  return ways?.byPhone || ways?.byEmail ? [next("wait", showForm)] : [];
}

/** @param {"contact" | "code-step" | "done"} part */
function showPart(part, title = "wait-title") {
  byId("wait").hidden = false;
  for (const each of ["contact", "code-step", "done"]) byId(`wait-${each}`).hidden = each !== part;
  byId("wait-title").textContent = say(title);
}

function showForm() {
  for (const field of contactFields) byId(`wait-${field}`).value ||= byId(field).value;
  byId("wait-email").required = !ways?.byPhone;
  byId("wait-email-label").textContent = say(ways?.byPhone ? "wait-email-optional" : "wait-email");
  showPart("contact");
  byId("wait-title").focus();
}

/** Shows what the hub says of the session's last wait, unless the form of another is open. @param {Wait} [wait] */
export function followWait(wait) {
  if (!byId("wait").hidden && byId("wait-done").hidden) return;
  if (!wait) return showWait("unknown"); // The waiting service has not answered.
  const isOver = wait.status === "booked" || wait.status === "ended";
  if (!isOver) rememberWait(wait);
  if (wait.status === "booked") byId("wait").hidden = true;
  else showWait(wait.status);
  if (isOver) remember({ wait: undefined }); // so that its end is told once
}

/** Keeps a wait with the words for its wish, which later replies do not change. @param {Wait} wait */
function rememberWait({ id, intent, page }) {
  if (memory.wait?.id === id) return;
  const details = intent.id === memory.intent?.id ? memory.details : undefined;
  const wish = details?.map(({ label }) => label).join(", ") ?? say("wait-earlier-wish");
  remember({ wait: { id, intent: intent.id, page, wish } });
}

/** Shows the wait that is remembered, and what happens next. @param {Wait["status"] | "unknown"} status */
function showWait(status) {
  const { wait } = memory;
  if (!wait) return;
  showPart("done", `wait-${status}`);
  byId("wait-next").textContent = say(`wait-${status}-next`, wait.wish);
  byId("wait-link").hidden = status === "ended";
  byId("wait-link").setAttribute("href", `${wait.page}?lang=${document.documentElement.lang}`);
}

/** @param {string} [code] */
async function startWaiting(code) {
  const [name, phone, email] = contactFields.map((field) => byId(`wait-${field}`).value.trim() || undefined);
  try {
    const proof = code ? undefined : proofFor(phone ?? "");
    keepWait(await call("wait", { session: memory.session, contact: { name, phone, email }, code, proof }));
  } catch (error) {
    if (!(error instanceof Refusal && answerRefusal(error))) throw error;
  }
}

/** @param {{wait: Wait}} answer */
function keepWait({ wait }) {
  for (const field of contactFields) {
    draft(field, byId(`wait-${field}`).value); // for the form of the offer
    draft(`wait-${field}`, "");
  }
  byId("wait").hidden = true; // its form
  followWait(wait);
  byId("wait-title").focus();
}

/** Tells whether it has dealt with the refusal. @param {Refusal} refusal */
function answerRefusal({ code, violations, retryAfter, budget = "" }) {
  if (code === "code-required") askForCode();
  else if (code === "wrong-code") refuseCode(code);
  else if (code === "not-supported") notify(say(whyNotSupported()));
  else if (budget === "contact-waits") notify(say("wait-too-many"));
  else if (code === "rate-limited") notify(say(code, after(retryAfter || 60)));
  else if (code === "invalid-input") showFaults(violations);
  else return false;
  return true;
}

function whyNotSupported() {
  if (ways?.byEmail && !byId("wait-email").value) return "wait-needs-email";
  return memory.intent?.business ? "wait-unsupported" : "wait-needs-mobile";
}

/** @param {Violation[]} [violations] */
function showFaults(violations) {
  showPart("contact");
  const needsEmail = !byId("wait-email").value && violations?.some(({ field }) => field.endsWith("email"));
  if (needsEmail) notify(say("wait-needs-email")); // The form had called it optional.
  if (!markFaults(violations, contactFields, "wait-")) notify(say("wait-refused"));
}

function askForCode() {
  byId("wait-code-sent").textContent = say("code-sent", spaced(canonical(byId("wait-phone").value)));
  byId("wait-code").value = "";
  mark("wait-code", false);
  showPart("code-step");
  byId("wait-code").focus();
}

/** @param {string} word */
function refuseCode(word) {
  byId("wait-code-error").textContent = say(word);
  mark("wait-code", true);
  byId("wait-code").select();
}

byId("wait-contact").onsubmit = (event) => {
  event.preventDefault();
  attempt(() => markFaults([], contactFields, "wait-") || startWaiting());
};
byId("wait-code-step").onsubmit = (event) => {
  event.preventDefault();
  const code = typedCode("wait-code");
  attempt(() => (code ? startWaiting(code) : refuseCode("code-shape")));
};
byId("wait-resend").onclick = () => attempt(startWaiting);
byId("wait-change").onclick = showForm;
byId("wait").addEventListener("input", ({ target }) => mark(/** @type {HTMLElement} */ (target).id, false));
setInterval(() => memory.wait && checkQuietly(), checkEvery);
