// The page shows what the hub knows, and never what it last hoped. So it reads the session:
//   when it opens, or comes back from the browser's cache (showSession);
//   after any call whose outcome is in doubt (catchUp);
//   before any step that would replace or release a hold (isHoldAsShown);
//   when the tab is seen again, the network returns, or an answer is awaited (checkQuietly).

import { call } from "./chat-api.js";
import { enter, startOver } from "./chat-booking.js";
import { byId, notify } from "./chat-dom.js";
import { isBooked, isLive } from "./chat-hold.js";
import { business, isElsewhere, known, memory, remember } from "./chat-memory.js";
import { describe, showUnderstood } from "./chat-message.js";
import { moveHere, returnHome } from "./chat-pages.js";
import { leaveRound, search, showKept, showRound } from "./chat-round.js";
import { attempt, watchSteps } from "./chat-steps.js";
import { say } from "./chat-words.js";

/** @returns {Promise<Session>} */
const readSession = () => call("session", { session: memory.session });

/** The hold that matters: a booking, else the time that is held, else the one on show. @param {Session} session */
const standingHold = ({ holds }) =>
  holds.findLast(isBooked) ?? holds.findLast((hold) => isLive(hold) && !hold.pending) ?? holds.find(({ id }) => id === memory.hold);

/** @param {Hold} [hold] */
const stateOf = (hold) => hold && [hold.id, hold.status, hold.pending, hold.offer.start, hold.offer.staffName].join();

/** @param {Session} session */
const hasNews = (session) => session.intent.id !== known.understood?.intent.id || stateOf(standingHold(session)) !== stateOf(known.hold);

/** Shows the session as the hub has it. */
export async function showSession() {
  if (memory.session) return show(await readSession());
  leaveRound();
  showUnderstood();
  showKept();
}

/** Shows the session if it differs from the page, and tells whether it did. */
export async function catchUp() {
  const session = memory.session && (await readSession());
  if (!session || !hasNews(session)) return false;
  await show(session);
  return true;
}

/** Tells whether a step may go on. If the hub has a hold or a booking that is news to the page, it shows that instead. */
export async function isHoldAsShown() {
  if (!memory.session) return true;
  const session = await readSession(), hold = standingHold(session);
  if (hold && isLive(hold) && stateOf(hold) !== stateOf(known.hold)) {
    await show(session);
    return false;
  }
  known.hold = hold;
  return true;
}

/** Catches up without getting in the way: it disturbs no step, and changes nothing unless there is news. */
export async function checkQuietly() {
  const isUndisturbed = watchSteps();
  if (!memory.session || document.hidden || !isUndisturbed()) return;
  const session = await readSession().catch(() => undefined); // the next check, or the next step, tries again
  if (!session || !isUndisturbed()) return;
  if (hasNews(session)) return attempt(() => show(session));
  if (memory.submitted && !byId("contact").hidden && !byId("hold").hidden) notify(say("confirm-lost"));
  await showWaitOf(session).catch(() => {}); // likewise
}

/** @param {Session} session */
async function showWaitOf({ waits }) {
  if ((waits || memory.wait) && !isElsewhere()) (await import("./chat-wait.js")).followWait(waits?.at(-1));
}

/** @param {Session} session */
async function show(session) {
  const hold = standingHold(session);
  known.understood = session;
  known.hold = hold;
  if (isElsewhere() && !belongsHere(hold)) return showAside();
  moveHere();
  if (hold?.confirmedAt && !isLive(hold)) return showCancelled();
  await describe(session);
  await showWaitOf(session);
  const isLeft = hold && hold.id === memory.left && !isBooked(hold);
  if (hold && !isLeft) return enter(hold);
  leaveRound();
  showKept();
  if (session.bids.length) showRound({ bids: session.bids, outcomes: [], widened: memory.widened });
  else if (session.complete && !session.question && memory.wait?.intent !== session.intent.id) await search();
}

/** Every page shows a booking that the person has not seen yet. The home page also shows what has become of one. @param {Hold} [hold] */
const belongsHere = (hold) => hold && (business ? isBooked(hold) && hold.id !== memory.listed : isBooked(hold) || hold.confirmedAt);

/** Shows this page's own beginning, and any time that is held from another. */
async function showAside() {
  if (!business && memory.home) return returnHome(memory.home);
  leaveRound();
  showUnderstood();
  showKept();
}

async function showCancelled() {
  await startOver();
  notify(say("cancelled"));
}

/** Goes back to the form of the time that is still held. */
export function returnToHold() {
  moveHere();
  remember({ left: undefined });
  return showSession();
}
