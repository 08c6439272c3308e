// Carries the conversation from the home page to a business, and back.

import { isLive } from "./chat-hold.js";
import { business, forgetConversation, isElsewhere, known, memory, remember } from "./chat-memory.js";
import { understand } from "./chat-message.js";
import { showSession } from "./chat-session.js";
import { attempt } from "./chat-steps.js";

/** The wishes that depend on no business. Clearing "date" or "time" takes the period or the hours along. */
export const wishes = ["date", "time", "maxPrice", "people", "needs", "sort", "also"];

/** The message that makes the hub's intent an earlier one again. @param {Intent} intent @returns {Message} */
export function restating(intent) {
  const work = intent.job && !intent.service ? [] : ["job"]; // Clearing the same job would lose the words said about it.
  const period = intent.days ? { date: undefined, dateTo: undefined } : {};
  const line = intent.service ? { trade: undefined, job: undefined } : {};
  return { clear: [...wishes, ...work, "business"], set: { ...intent, ...period, ...line, id: undefined } };
}

/** Makes this page the one that carries the conversation on. What the home page had asked is put aside for its return. */
export function moveHere() {
  if (!isElsewhere()) return;
  const { intent, log, sent, page = "/" } = memory;
  const home = page === "/" && intent ? { intent, log, sent } : memory.home;
  remember({ page: location.pathname, home: business ? home : undefined, log: [], sent: [], picked: undefined, unanswered: undefined });
  remember({ hold: undefined, left: known.hold?.id });
}

/** Asks again what the home page had asked before a business's page. @param {NonNullable<Memory["home"]>} home */
export async function returnHome({ intent, log, sent }) {
  await understand(restating(intent));
  remember({ home: undefined, picked: undefined, unanswered: undefined, log, sent, hold: undefined, left: known.hold?.id });
  await showSession();
}

/** Brings the conversation to this page. A session is kept only for what another page needs of it. */
export async function takeOver() {
  if (!isElsewhere()) return;
  const isOver = known.hold?.status === "confirmed" || known.hold?.confirmedAt;
  const isNeeded = business || (known.hold && isLive(known.hold));
  if (isOver || !isNeeded) return forgetConversation();
  const isFromOffer = new URLSearchParams(location.search).has("date"); // Its hours and budget still hold.
  const clear = business ? wishes : [...wishes, "trade", "town"];
  moveHere();
  await understand({ clear: isFromOffer ? [] : clear });
}

/** Tells the hub what this page stands for, so that a message is read against it. */
export async function prepareMessage() {
  await takeOver();
  if (business) await (await import("./chat-picker.js")).followPicker();
}

/** Leads from one business to them all, through the browser's history where a choice has added to it. */
export function leaveBusiness() {
  if (history.state?.chosen) history.back();
  else attempt(showAll);
}

export const showAll = async () => (await import("./chat-choice.js")).askAll();
