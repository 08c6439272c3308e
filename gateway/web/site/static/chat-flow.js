// The steps from a sentence to a booking. Each throws what it cannot handle, and is safe to repeat.

import { Refusal, call, runRound } from "./chat-api.js";
import { byId, notify } from "./chat-dom.js";
import { fields, hideHold, markFaults, showHold, typedDetails } from "./chat-hold.js";
import { draft, memory, remember } from "./chat-memory.js";
import { showArrivals, showOffers } from "./chat-offers.js";
import { business, showTalk } from "./chat-talk.js";
import { after, clock, day, say, townsWith } from "./chat-words.js";

/** @type {Understood | undefined} */
let understood;
/** The hold that was last on show. @type {Hold | undefined} */
let entered;

/** Runs one step at a time. @param {() => unknown} step */
export async function attempt(step) {
  const chat = byId("chat");
  if (chat.classList.contains("busy")) return;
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
const reply = (text, label = text) => [label, () => attempt(() => tell(text, label))];

/** Turns a refusal into the next step. @param {unknown} error @param {() => unknown} step */
async function recover(error, step) {
  const { code = "", violations } = error instanceof Refusal ? error : {};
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
    case "too-late":
    case "not-supported":
      return notify(`${say(code)} ${entered?.offer.phone ?? ""}`);
  }
  if (!violations || !memory.hold || !markFaults(violations)) offerRetry(error, step);
}

/** @param {unknown} error @param {() => unknown} step */
function offerRetry(error, step) {
  const { code = "", retryAfter = 0 } = error instanceof Refusal ? error : {};
  const word = ["rate-limited", "agent-unavailable"].includes(code) ? code : "unavailable";
  notify(say(word, after(retryAfter || 60)), next("retry", step));
}

/** @param {Understood} [latest] */
function show(latest) {
  understood = latest;
  showTalk(latest, (text) => attempt(() => tell(text)));
}

function leaveRound() {
  remember({ hold: undefined });
  hideHold();
  showOffers([]);
}

export function restart() {
  dropKept();
  remember({ session: undefined, sent: [], log: [] });
  leaveRound();
  show();
}

const pageSelection = () => (business ? { business, service: byId("service").value || null } : null);

/** Sends a sentence, which the log shows as `label`. @param {string} text */
export async function tell(text, label = text, session = memory.session, selection = pageSelection()) {
  /** @type {Understood} */
  const answer = await call("intent", { text, session: session || null, selection });
  remember({ sent: [...(session ? memory.sent : []), text].filter(Boolean) });
  if (byId("text").value.trim() === text) draft("text", "");
  await proceed(answer, label);
}

/** Shows the hub's answer, and runs a round if nothing is missing. @param {Understood} answer @param {string} label */
async function proceed(answer, label) {
  if (isKeptInTheWay(answer)) await dropKept();
  const lines = [{ text: label }, { text: answer.question ?? "", language: answer.language }];
  remember({ session: answer.session, log: [...memory.log, ...lines.filter((line) => line.text)] });
  show(answer);
  if (!answer.complete) {
    leaveRound();
    byId("text").focus();
  } else if (await search().catch((error) => recover(error, search))) byId("round-title").focus();
}

/** Asks a bidder for another line of its price list. @param {Bid} bid @param {Choice} choice */
async function choose(bid, { service, serviceName }) {
  if (business) draft("service", service);
  else if (!history.state?.chosen) history.pushState({ chosen: true }, ""); // Back then leads to all offers
  await tell("", serviceName, memory.session, { business: bid.business, service });
}

/** Asks every business again. A session keeps its selection, so the sentences are repeated in a new one. */
export async function showAll() {
  /** @type {Understood | undefined} */
  let answer;
  for (const text of memory.sent) answer = await call("intent", { text, session: answer?.session });
  if (answer) await proceed(answer, byId("all").textContent);
}

/** Runs a round, and tells whether it brought offers. */
async function search() {
  leaveRound();
  const round = await runRound(memory.session, showArrivals).finally(() => showOffers([]));
  showOffers(round.bids, offerActions);
  if (!round.bids.length) explain(round, understood?.intent ?? {});
  return round.bids.length > 0;
}

/** Says why a round brought nothing, and what might. @param {Round} round @param {Intent} intent */
function explain({ reason, outcomes }, { trade, town, date, dateTo, timeFrom, timeTo }) {
  const some = (/** @type {string[]} */ ...statuses) => outcomes.some(({ status }) => statuses.includes(status));
  const rephrase = next("rephrase", () => byId("text").focus());
  if (reason === "no-business") return notify(say(reason), ...townsWith(trade).map((other) => reply(other)), rephrase);
  if (reason) return notify(say(reason), next("any-job", () => tell(`${trade}, ${town}, ${date}${dateTo ? ` - ${dateTo}` : ""}`, say("any-job"), "")), rephrase);

  const [free] = outcomes.flatMap(({ nextDate }) => nextDate ?? []).sort();
  const steps = [free ? reply(free, say("next-day", day(free))) : reply(say("soonest"))];
  if (timeFrom || timeTo) steps.push(reply(say("any-time")));
  if (some("over-budget")) notify(say("over-budget"), reply(say("any-price")), ...steps);
  else if (some("no-slot", "closed", "declined")) notify(say("nobody-free"), ...steps);
  else notify(say("no-answer"), next("retry", search), rephrase);
}

/** @param {Hold} hold */
function enter(hold) {
  entered = hold;
  remember({ hold: hold.id, kept: undefined });
  showHold(hold, () => attempt(restore));
  if (hold.status === "confirmed") for (const id of fields) draft(id, "");
  else if (hold.status !== "held") notify(say(`hold-${hold.status}`), next("hold-again", () => change("hold", { bid: hold.bid })), next("see-offers", search));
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

export async function book() {
  if (!markFaults()) await change("confirm", { hold: memory.hold, ...typedDetails() });
}

const release = (hold = memory.hold) => call("cancel", { session: memory.session, hold });

/** Shows the round's offers again. The time stays held, so that changing one's mind risks nothing. */
export async function goBack() {
  const kept = entered?.status === "held" ? entered : undefined;
  const { bids } = await call("session", { session: memory.session });
  leaveRound();
  remember({ kept });
  if (bids.length) showOffers(bids, offerActions);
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
  show(session);
  if (hold) return enter(hold);
  remember({ kept: undefined });
  leaveRound();
  if (session.bids.length) showOffers(session.bids, offerActions);
  else if (session.complete) await search();
}
