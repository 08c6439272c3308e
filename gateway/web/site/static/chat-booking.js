// The steps from an offer to a booking: hold, confirm, change one's mind, cancel.

import { Refusal, call } from "./chat-api.js";
import { refuseCode, showProving, typedCode } from "./chat-code.js";
import { announceDiaryChange, byId, notify, notifyWithPhone } from "./chat-dom.js";
import { fields, isBooked, isLive, markFaults, showHold, typedDetails } from "./chat-hold.js";
import { draft, forgetConversation, isElsewhere, known, memory, remember } from "./chat-memory.js";
import { search, showKept } from "./chat-round.js";
import { checkQuietly, isHoldAsShown, showSession } from "./chat-session.js";
import { next } from "./chat-steps.js";
import { say } from "./chat-words.js";
import { canonical, keepLink, keepProof, proofFor } from "./device.js";

/** Shows a hold as the hub has just described it. @param {Hold} hold */
export function enter(hold) {
  known.hold = hold;
  remember({ hold: hold.id, left: undefined });
  showHold(hold, checkQuietly);
  showKept();
  if (hold.status === "confirmed") keepBooking(hold);
  showProving(hold);
  announceDiaryChange();
  if (!isLive(hold)) notify(say(`hold-${hold.status}`), next("hold-again", () => pickBid(hold.bid)), next("see-offers", search));
}

/** Moves what matters of a booking from the tab's memory to the device's. @param {Hold} hold */
function keepBooking(hold) {
  const { id, path, contact, proof } = hold;
  if (contact && proof) keepProof(contact.phone, proof);
  if (memory.listed === id) return; // only once, so that a reload does not undo forgetting the link
  if (path) keepLink(path);
  if (hasUnsavedDetails(hold)) notifyWithPhone(say("not-saved"), hold.offer.phone);
  for (const field of fields) draft(field, "");
  remember({ listed: id, submitted: undefined, awaitsCode: undefined, texted: undefined });
}

/** Whether the form was changed after the confirm that made the booking. @param {Hold} hold */
function hasUnsavedDetails({ contact }) {
  const typed = typedDetails(), { name, phone } = typed.contact;
  if (memory.submitted) return memory.submitted !== JSON.stringify(typed);
  return Boolean(contact && phone) && (canonical(phone ?? "") !== contact?.phone || name !== contact.name); // as in a second tab
}

/** @param {string} route @param {object} body */
async function change(route, body) {
  const { hold, bid } = await call(route, { session: memory.session, ...body });
  enter({ ...hold, offer: bid });
}

/** The id of the time that is held and not confirmed, if there is one. */
const heldId = () => (known.hold?.status === "held" && !known.hold.pending ? known.hold.id : undefined);

/** Holds a time in place of any other. The hub refuses to replace a booking. @param {string} bid */
export async function holdBid(bid) {
  remember({ bid });
  await change("hold", { bid, replaces: heldId() });
  remember({ submitted: undefined });
}

/** @param {string} bid */
export async function pickBid(bid) {
  if (await isHoldAsShown()) return holdBid(bid);
  if (known.hold?.bid !== bid && byId("notice").hidden) notify(say("already-yours"));
}

/** @param {{code?: string, proof?: string}} evidence */
async function confirmWith(evidence) {
  if (memory.submitted && !(await isHoldAsShown())) return; // An earlier confirm has got through.
  const details = typedDetails();
  remember({ submitted: JSON.stringify(details) });
  await change("confirm", { hold: memory.hold, ...details, ...evidence, remember: true });
}

/** Confirms without a code. For a phone that is not proven, that makes the hub send one. */
export async function book() {
  if (!markFaults()) await confirmWith({ proof: proofFor(byId("phone").value) });
}

export async function bookWithCode() {
  const code = typedCode();
  if (code) await confirmWith({ code });
  else refuseCode("code-shape");
}

/** Shows the round's offers again. The time stays held, so that changing one's mind risks nothing. */
export async function goBack() {
  remember({ left: memory.hold });
  await showSession();
  if (known.hold && isBooked(known.hold) && byId("notice").hidden) notify(say("already-yours"));
}

/**
 * Frees the time that is held, and tells whether the person knows all that the session has.
 * If another tab confirms it first, the hub refuses, and the booking is shown.
 */
async function release() {
  if (known.hold?.status !== "held") return true;
  if (!(await isHoldAsShown())) return false;
  const hold = heldId();
  if (hold) await call("cancel", { session: memory.session, hold, onlyUnconfirmed: true }).catch(ignoreIfEnding);
  announceDiaryChange();
  return true;
}

/** After these refusals the hold has ended, or ends without the person. @param {unknown} error */
function ignoreIfEnding(error) {
  const ending = ["hold-expired", "unknown-hold", "unknown-session", "agent-unavailable", "not-supported"];
  if (!(error instanceof Refusal && ending.includes(error.code))) throw error;
}

/** Frees the time that the person has left, and with it the times that overlap it. */
export async function releaseKept() {
  if (!(await release())) return;
  known.hold = undefined;
  if (isElsewhere() || !known.understood?.complete) await showSession();
  else await search();
}

export async function startOver() {
  if (!(await release())) return;
  forgetConversation();
  byId("wait").hidden = true;
  await showSession();
  byId("text").focus();
}

export async function cancel() {
  if (!(await isHoldAsShown())) return;
  await call("cancel", { session: memory.session, hold: memory.hold });
  announceDiaryChange();
  await showSession();
}
