// The steps from a sentence to a booking. Each throws what it cannot handle, and is safe to repeat.

import { Refusal, call, runRound } from "./chat-api.js";
import { askForCode, leaveCode, refuseCode, showProving, typedCode } from "./chat-code.js";
import { byId, make, notify } from "./chat-dom.js";
import { fields, hideHold, markFaults, showHold, typedDetails } from "./chat-hold.js";
import { draft, memory, remember } from "./chat-memory.js";
import { showArrivals, showOffers } from "./chat-offers.js";
import { locate } from "./chat-place.js";
import { business, showTalk } from "./chat-talk.js";
import { after, clock, day, say, townsWith } from "./chat-words.js";
import { keepLink, keepProof, proofFor, spaced } from "./device.js";

/** @type {Understood | undefined} */
let understood;
/** The hold that was last on show. @type {Hold | undefined} */
let entered;
/** The round whose offers, or lack of them, are on show. @type {Round | undefined} */
let shownRound;
/** Settles when the step that is running has ended. @type {Promise<void> | undefined} */
let running;

/** Runs one step at a time, and ignores any other meanwhile. @param {() => unknown} step */
export function attempt(step) {
  running ??= run(step).finally(() => (running = undefined));
}

/** Runs a step that must not be ignored, after any that is running. @param {() => unknown} step */
export async function attemptNext(step) {
  while (running) await running;
  attempt(step);
}

/** @param {() => unknown} step */
async function run(step) {
  const chat = byId("chat");
  chat.classList.add("busy");
  byId("notice").hidden = true;
  try {
    await step();
  } catch (error) {
    await recover(error, step).catch((second) => offerRetry(second, search));
  }
  chat.classList.remove("busy");
}

/** @param {string} word @param {() => unknown} step @returns {Step} */
const next = (word, step) => [say(word), () => attempt(step)];

/** @param {string} text @returns {Step} */
const reply = (text, label = text) => [label, () => attempt(() => tell({ text }, label))];

/** @param {string} word @param {string[]} clear @returns {Step} */
const without = (word, ...clear) => next(word, () => tell({ clear }, say(word)));

/** Turns a refusal into the next step. @param {unknown} error @param {() => unknown} step */
async function recover(error, step) {
  const { code = "", violations, budget = "", retryAfter = 0 } = error instanceof Refusal ? error : {};
  switch (code) {
    case "slot-taken":
    case "stale-bid":
    case "unknown-bid":
      if (await search()) notify(say(code.replace("unknown", "stale")));
      return;
    case "stale-round":
    case "already-confirmed":
    case "hold-expired":
    case "hold-released":
    case "unknown-hold":
      return restore();
    case "unknown-session":
      draft("text", [...memory.sent, byId("text").value].join(" ").trim());
      restart();
      return notify(say(code));
    case "unknown-business":
    case "unknown-service":
      if (!business) return notify(say("unknown-service"), next("see-offers", showAll));
      draft("service", byId("service").querySelector("option")?.value ?? "");
      return notify(say("unknown-service"), next("reload", () => location.reload()));
    case "code-required":
      return entered && askForCode(entered);
    case "wrong-code":
      return refuseCode(code);
    case "rate-limited":
      if (budget === "strangers") return sendToBusiness(say("spent-strangers"));
      if (budget.includes("codes")) return sendToBusiness(say("spent-codes", after(retryAfter)));
      break;
    case "not-supported":
      return showRefusal(say(code));
    case "too-late":
      return sendToBusiness(say(code));
  }
  if (!violations || !memory.hold) return offerRetry(error, step);
  changeNumber(); // The faulty fields are among the details.
  if (!markFaults(violations)) offerRetry(error, step);
}

/** A refused confirm may have ended its hold. The round's offers then take the form's place. @param {string} text */
async function showRefusal(text) {
  const refused = entered;
  if (refused?.status === "held") await restore();
  if (entered?.status === "released") await goBack();
  sendToBusiness(text, refused?.offer.phone);
}

/** Says what the hub cannot do, with the business's phone to tap. @param {string} text */
function sendToBusiness(text, phone = entered?.offer.phone) {
  notify(`${text} `);
  if (phone) byId("notice").firstElementChild?.append(Object.assign(make("a", spaced(phone)), { href: `tel:${phone.replaceAll(" ", "")}` }));
}

/** @param {unknown} error @param {() => unknown} step */
function offerRetry(error, step) {
  const { code = "", retryAfter = 0 } = error instanceof Refusal ? error : {};
  const word = ["rate-limited", "agent-unavailable"].includes(code) ? code : "unavailable";
  notify(say(word, after(retryAfter || 60)), next("retry", step));
}

/** @type {TalkActions} */
const talkActions = {
  reply: (text) => attempt(() => tell({ text })),
  takeBack: (detail) => (detail.field === "business" ? leaveBusiness() : attempt(() => takeBack(detail))),
};

/** @param {Understood} [latest] */
function show(latest) {
  understood = latest;
  showTalk(latest, talkActions);
}

/** @param {Round} round */
function showRound(round) {
  shownRound = round;
  remember({ widened: round.widened });
  showOffers(round.bids, offerActions, round.widened);
}

/** Shows the bids that a session has kept. @param {Bid[]} bids */
const showKeptRound = (bids) => showRound({ bids, outcomes: [], widened: memory.widened });

function leaveRound() {
  shownRound = undefined;
  remember({ hold: undefined });
  hideHold();
  showOffers([]);
}

export function restart() {
  dropKept();
  remember({ session: undefined, described: undefined, beforeChoice: undefined, again: undefined, texted: undefined, sent: [], log: [] });
  leaveRound();
  show();
}

/** What a business's page asks for. A visit that is booked again keeps its services and person until another service is picked. */
function pageSelection() {
  if (!business) return null;
  const service = byId("service").value || null, { again } = memory;
  return again?.service === service ? { business, services: again.services, staff: again.staff } : { business, service };
}

/** Sends a message into the session, or starts one. @param {Message} message @returns {Promise<Understood>} */
const understand = (message) =>
  call("intent", { text: "", ...message, session: memory.session, language: document.documentElement.lang, describe: true });

/** @param {Understood} answer */
const rememberDetails = ({ intent, understood: details = [] }) => remember({ described: { intent: intent.id, details } });

/** Sends a message, which the log shows as `label`. @param {Message} message */
export async function tell(message, label = message.text ?? "") {
  const { text = "" } = message;
  const answer = await understand({ selection: pageSelection(), ...message });
  if (!answer.request) remember({ sent: [...memory.sent, text].filter(Boolean) });
  if (byId("text").value.trim() === text) draft("text", "");
  await proceed(answer, label);
}

/** Adds a turn to the log. @param {Understood} answer @param {string} label */
function record({ session, language, notice = "", question = "" }, label) {
  const lines = [{ text: label }, { text: notice, language, isNotice: true }, { text: question, language }];
  remember({ session, log: [...memory.log, ...lines.filter((line) => line.text)] });
}

/** Shows the hub's answer, and runs a round if the intent is new and complete. @param {Understood} answer @param {string} label */
async function proceed(answer, label) {
  const standing = answer.intent.id === understood?.intent.id ? shownRound : undefined;
  if (!standing && isKeptInTheWay(answer)) await dropKept();
  record(answer, label);
  rememberDetails(answer);
  show(answer);
  if (standing) {
    if (!standing.bids.length && answer.complete) explain(standing, answer.intent);
    byId("text").focus();
  } else if (!answer.complete) {
    leaveRound();
    byId("text").focus();
  } else if (await search().catch((error) => recover(error, search))) {
    byId("round-title").focus({ preventScroll: Boolean(answer.notice) }); // so that the notice stays in sight
  }
}

/** Takes one thing out of the intent. @param {Detail} detail */
async function takeBack({ field, label }) {
  if (field === "staff" && memory.again) remember({ again: { ...memory.again, staff: null } });
  if (!field.startsWith("also.")) return tell({ clear: [field] });
  // Further services go by their position, which a lost answer or another tab may have shifted.
  const { understood: details = [] } = await understand({});
  const current = details.find((detail) => detail.label === label);
  await tell({ clear: current ? [current.field] : [] });
}

/** Searches around the person, with whatever they have typed. The page stays usable while the browser asks for their consent. */
export async function searchNearby() {
  const typed = byId("text").value.trim();
  byId("place-status").textContent = say("locating");
  const near = await locate();
  const hasFailed = typeof near === "string";
  byId("place-status").textContent = hasFailed ? say(near) : "";
  if (hasFailed) return;
  await attemptNext(() => {
    if (memory.hold) return restore(); // They have picked a time meanwhile.
    const text = byId("text").value.trim() === typed ? typed : "";
    return tell({ text, set: { near } }, text || byId("near").textContent);
  });
}

/** Asks a bidder for another line of its price list. @param {Bid} bid @param {Choice} choice */
async function choose(bid, { service, serviceName }) {
  const { trade, job, also, town, district, radiusKm, business: asked } = understood?.intent ?? {};
  if (business) {
    draft("service", service);
  } else if (!asked) {
    const area = bid.town === town ? {} : { town, district, radiusKm };
    remember({ beforeChoice: { trade, job, also, ...area } });
    if (!history.state?.chosen) history.pushState({ chosen: true }, ""); // Back then leads to all offers
  }
  await tell({ selection: { business: bid.business, service } }, serviceName);
}

/** Leads from one business to them all, through the browser's history where a choice has added to it. */
export const leaveBusiness = () => (history.state?.chosen ? history.back() : attempt(showAll));

/** Asks every business again. A chosen line has replaced the wanted work, and maybe the town, so those are put back. */
export async function showAll() {
  const wanted = understood?.intent.service ? memory.beforeChoice : undefined;
  await tell({ clear: wanted && !wanted.job ? ["business", "job"] : ["business"], set: wanted }, byId("all").textContent);
  remember({ beforeChoice: undefined });
}

/** Runs a round, and tells whether it brought offers. */
async function search() {
  leaveRound();
  const round = await runRound(memory.session, showArrivals).finally(() => showOffers([]));
  showRound(round);
  if (!round.bids.length) explain(round, understood?.intent ?? {});
  return round.bids.length > 0;
}

/** Says why a round brought nothing, and what might. @param {Round} round @param {Intent} intent */
function explain({ reason, outcomes }, { trade, timeFrom, timeTo }) {
  const some = (/** @type {string[]} */ ...statuses) => outcomes.some(({ status }) => statuses.includes(status));
  const rephrase = next("rephrase", () => byId("text").focus());
  if (reason === "no-business") return notify(say(reason), ...townsWith(trade).map((other) => reply(other)), rephrase);
  if (reason) return notify(say(reason), without("any-job", "job", "also"), rephrase);

  const [free] = outcomes.flatMap(({ nextDate }) => nextDate ?? []).sort();
  const steps = [free ? reply(free, say("next-day", day(free))) : reply(say("soonest"))];
  if (timeFrom || timeTo) steps.push(without("any-time", "time"));
  if (some("over-budget")) notify(say("over-budget"), without("any-price", "maxPrice"), ...steps);
  else if (some("no-slot", "closed", "declined")) notify(say("nobody-free"), ...steps);
  else notify(say("no-answer"), next("retry", search), rephrase);
}

/** @param {Hold} hold */
function enter(hold) {
  entered = hold;
  remember({ hold: hold.id, kept: undefined });
  showHold(hold, () => attempt(restore));
  if (hold.status === "confirmed") keepBooking(hold);
  showProving(hold);
  if (hold.status === "expired" || hold.status === "released") notify(say(`hold-${hold.status}`), next("hold-again", () => change("hold", { bid: hold.bid })), next("see-offers", search));
}

/** Moves what matters of a booking from the tab's memory to the device's. @param {Hold} hold */
function keepBooking({ id, link, contact, proof }) {
  if (contact && proof) keepProof(contact.phone, proof);
  if (link && memory.listed !== id) keepLink(link); // only once, so that a reload does not undo forgetting it
  for (const field of fields) draft(field, "");
  remember({ listed: id, awaitsCode: undefined, texted: undefined });
}

/** @param {string} route @param {object} body */
async function change(route, body) {
  const { hold, bid, link } = await call(route, { session: memory.session, ...body });
  enter({ ...hold, offer: bid, link });
}

/** @type {OfferActions} */
const offerActions = {
  hold: (bid) => attempt(() => change("hold", { bid, replaces: memory.kept?.id })),
  choose: (bid, choice) => attempt(() => choose(bid, choice)),
};

/** @param {{code?: string, proof?: string}} evidence */
async function confirmWith(evidence) {
  await change("confirm", { hold: memory.hold, ...typedDetails(), ...evidence, remember: true });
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

export const changeNumber = () => entered && leaveCode(entered);

const release = (hold = memory.hold) => call("cancel", { session: memory.session, hold });

/** Shows the round's offers again. The time stays held, so that changing one's mind risks nothing. */
export async function goBack() {
  const kept = entered?.status === "held" ? entered : undefined;
  const { bids } = await call("session", { session: memory.session });
  leaveRound();
  remember({ kept });
  if (bids.length) showKeptRound(bids);
  else await search();
  if (kept) notify(say("kept", day(kept.offer.start), clock(kept.offer.start)), next("keep", restore));
}

/** Another session cannot replace the kept hold, and a round for its day would miss the times that overlap it. @param {Understood} answer */
function isKeptInTheWay({ session, intent: { date = "", dateTo = date } }) {
  const held = memory.kept?.offer.start.slice(0, 10) ?? "";
  return session !== memory.session || (date <= held && held <= dateTo);
}

async function dropKept() {
  const { kept } = memory;
  remember({ kept: undefined });
  if (kept) await release(kept.id).catch(() => {}); // a hold that stays lapses by itself
}

export async function cancel() {
  await release();
  restart();
  notify(say("cancelled"));
}

/** Shows the session as the hub has it. */
export async function restore() {
  if (!memory.session) return show();
  /** @type {Understood & {bids: Bid[], holds: Hold[]}} */
  const session = await call("session", { session: memory.session });
  const hold = session.holds.find(({ id }) => id === memory.hold) ?? session.holds.findLast(({ status }) => status === "held");
  if (memory.described?.intent !== session.intent.id) rememberDetails(await understand({})); // changed in another tab
  show(session);
  if (hold) return enter(hold);
  remember({ kept: undefined });
  leaveRound();
  if (session.bids.length) showKeptRound(session.bids);
  else if (session.complete && !session.question) await search();
}
