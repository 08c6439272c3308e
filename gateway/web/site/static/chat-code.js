// Proves the customer's phone: asks for the code that was texted, and shows which phone this device has already proven.

import { byId } from "./chat-dom.js";
import { mark } from "./chat-hold.js";
import { draft, memory, remember } from "./chat-memory.js";
import { say } from "./chat-words.js";
import { canonical, forgetProof, provenPhone, spaced } from "./device.js";

/** The hub sends no other code within this many milliseconds. */
const resendAfter = 60_000;
let timer = 0;

/** Shows the code's form in place of the details, if this hold waits for a code. @param {Hold} hold */
export function showProving({ id, status, pending }) {
  const isAsking = status === "held" && !pending && memory.awaitsCode === id;
  byId("code-step").hidden = !isAsking;
  byId("contact").hidden = isAsking || status === "confirmed" || Boolean(pending);
  showKnownPhone();
  clearInterval(timer);
  if (!isAsking) return;
  byId("code-sent").textContent = say("code-sent", spaced(memory.texted?.phone ?? ""));
  drawResend();
  timer = window.setInterval(drawResend, 1000);
}

const secondsToResend = () => Math.ceil(((memory.texted?.at ?? 0) + resendAfter - Date.now()) / 1000);

function drawResend() {
  const seconds = secondsToResend();
  byId("resend").disabled = seconds > 0;
  byId("resend").textContent = seconds > 0 ? say("resend-in", seconds) : say("resend");
}

/** Follows the hub's answer that it has texted the typed phone. @param {Hold} hold */
export function askForCode(hold) {
  const phone = canonical(byId("phone").value);
  const isSameCode = memory.texted?.phone === phone && secondsToResend() > 0;
  if (!isSameCode) remember({ texted: { phone, at: Date.now() } });
  remember({ awaitsCode: hold.id });
  forgetProof(phone); // if there was one, the hub no longer takes it
  byId("code").value = "";
  mark("code", false);
  showProving(hold);
  byId("code").focus();
}

/** Goes back to the details, as they were typed. @param {Hold} hold */
export function leaveCode(hold) {
  remember({ awaitsCode: undefined });
  showProving(hold);
  byId("phone").focus();
}

/** The six digits, without any spaces or dashes that were pasted with them. */
export const typedCode = (id = "code") => byId(id).value.replace(/\D/g, "").match(/^\d{6}$/)?.[0];

/** @param {string} word */
export function refuseCode(word) {
  byId("code-error").textContent = say(word);
  mark("code", true);
  byId("code").focus();
  byId("code").select();
}

function showKnownPhone() {
  const phone = provenPhone();
  byId("known").hidden = !phone;
  if (phone) byId("known-phone").textContent = say("known-phone", spaced(phone));
}

export function forgetPhone() {
  const phone = provenPhone() ?? "";
  forgetProof(phone);
  if (canonical(byId("phone").value) === phone) draft("phone", "");
  showKnownPhone();
  byId("hold-title").focus();
}

byId("code").addEventListener("input", () => mark("code", false));
