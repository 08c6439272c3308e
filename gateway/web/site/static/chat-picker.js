// Joins the chat to the picker of a business's page, whose choice is in an address:
// /firma/ID?service=A&service=B&staff=ID&date=DAY&people=N&time=HH:MM.

import { holdBid } from "./chat-booking.js";
import { announceDiaryChange, byId, notify } from "./chat-dom.js";
import { isBooked } from "./chat-hold.js";
import { business, forgetConversation, known, memory, remember } from "./chat-memory.js";
import { showUnderstood, understand } from "./chat-message.js";
import { takeOver, wishes } from "./chat-pages.js";
import { search } from "./chat-round.js";
import { isHoldAsShown } from "./chat-session.js";
import { clock, say } from "./chat-words.js";

/** @param {string} address */
function choiceIn(address) {
  const query = new URL(address, location.href).searchParams;
  const value = (/** @type {string} */ name) => query.get(name) || undefined;
  const services = query.getAll("service").filter(Boolean), people = Number(value("people"));
  return {
    selection: { business, services: services.length ? services : undefined, staff: value("staff") },
    set: { date: value("date"), time: value("time"), people: people > 1 ? people : undefined },
  };
}

/** What the person has chosen in the picker, or came with. The day that it shows unasked is no choice. */
function shownChoice() {
  const { selection } = choiceIn(byId("picker-body")?.dataset.query ?? location.href), { set } = choiceIn(location.href);
  return { selection, set: { ...set, time: undefined } };
}

/** Tells the hub what the picker shows, but only when that has changed: what is typed afterwards beats it. */
export async function followPicker() {
  const choice = shownChoice(), picked = JSON.stringify(choice);
  if (picked === memory.picked) return;
  await understand({ ...choice, clear: ["people"] });
  remember({ picked });
}

/** Runs a round for exactly what an address names, and gives the offer at its time, if there is one. @param {string} address */
async function findOffer(address) {
  const choice = choiceIn(address);
  if (known.hold && isBooked(known.hold)) forgetConversation(); // The person has seen it, and books another visit.
  await takeOver();
  const answer = await understand({ ...choice, clear: wishes });
  remember({ picked: JSON.stringify(shownChoice()) });
  showUnderstood(answer);
  if (!answer.complete || !(await search()) || !choice.set.time) return undefined;
  const slots = known.round?.bids.flatMap((bid) => [bid, ...(bid.alternatives ?? [])]);
  const offer = slots?.find(({ start }) => clock(start) === choice.set.time);
  if (!offer) notify(say("time-gone", choice.set.time));
  return offer;
}

/** Holds the time of one of the picker's links. @param {string} address */
export async function pick(address) {
  byId("chat").scrollIntoView({ block: "nearest" });
  if (known.hold?.pending) return notify(say("pending"));
  if (!(await isHoldAsShown())) return;
  const offer = await findOffer(address);
  if (offer) await holdBid(offer.id);
  else announceDiaryChange();
}

/** Shows the offer that the page's address names, once, and holds nothing. Without a time that is the picker's job, if there is one. */
export async function showAskedOffer() {
  const { date, time } = choiceIn(location.href).set;
  const isAsked = date && (time || !byId("picker-body"));
  if (!isAsked || memory.opened === location.search || !byId("hold").hidden) return;
  await findOffer(location.href);
  remember({ opened: location.search });
}
