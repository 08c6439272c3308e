// Runs a round, shows its offers, and leads on from one that has none.

import { now, runRound } from "./chat-api.js";
import { pickBid, releaseKept } from "./chat-booking.js";
import { button, byId, make, notify } from "./chat-dom.js";
import { hideHold } from "./chat-hold.js";
import { isElsewhere, known, memory, remember } from "./chat-memory.js";
import { tell } from "./chat-message.js";
import { showArrivals, showOffers } from "./chat-offers.js";
import { choose } from "./chat-pages.js";
import { checkQuietly, returnToHold } from "./chat-session.js";
import { attempt, next } from "./chat-steps.js";
import { clock, day, say, townsWith } from "./chat-words.js";

/** The timer that asks the hub about a kept hold once its time is up. */
let lapse = 0;

/** @param {Round} round */
export function showRound(round) {
  known.round = round;
  remember({ widened: round.widened });
  showOffers(round.bids, {
    hold: (bid) => attempt(() => pickBid(bid)),
    choose: (bid, choice) => attempt(() => choose(bid, choice)),
  }, round.widened);
}

/** Takes the offers and any hold off the page. */
export function leaveRound() {
  known.round = undefined;
  if (byId("wait-done").hidden) byId("wait").hidden = true; // Its form was for the round that ends here.
  if (!isElsewhere()) remember({ hold: undefined });
  hideHold();
  showOffers([]);
}

/** Says that a time is still held while the person looks at others. Their next pick replaces it. */
export function showKept() {
  const { hold } = known, isKept = hold?.status === "held" && byId("hold").hidden;
  byId("kept").hidden = !isKept;
  clearTimeout(lapse);
  if (!isKept) return;
  lapse = window.setTimeout(checkQuietly, hold.expiresAt - now() + 1000);
  const { businessName, start } = hold.offer;
  const steps = [button(next("keep", returnToHold), "button quiet"), button(next("release", releaseKept), "plain")];
  byId("kept").replaceChildren(make("p", say("kept", businessName, day(start), clock(start))), make("div row", ...steps));
}

/** Runs a round, and tells whether it brought offers. */
export async function search() {
  remember({ left: known.hold?.id });
  leaveRound();
  showKept();
  const round = await runRound(memory.session, showArrivals).finally(() => showOffers([]));
  showRound(round);
  if (!round.bids.length) await explain(round);
  return round.bids.length > 0;
}

/** @param {string} label @param {Message} message @returns {Step} */
const reply = (label, message = { text: label }) => [label, () => attempt(() => tell(message, label))];

/** @param {string} word @param {string[]} clear */
const without = (word, ...clear) => reply(say(word), { clear });

/** Says why a round brought nothing, and what might. @param {Round} round */
export async function explain(round) {
  const waiting = await import("./chat-wait.js").then((wait) => wait.waitingSteps(), () => []);
  const [text, ...steps] = adviceOn(round, known.understood?.intent ?? {});
  notify(text, ...steps, ...waiting);
}

/** @param {Round} round @param {Intent} intent @returns {[string, ...Step[]]} */
function adviceOn({ reason, outcomes }, { trade, timeFrom, timeTo }) {
  const some = (/** @type {string[]} */ ...statuses) => outcomes.some(({ status }) => statuses.includes(status));
  const rephrase = next("rephrase", () => byId("text").focus());
  if (reason === "no-business") return [say(reason), ...townsWith(trade).map((other) => reply(other)), rephrase];
  if (reason) return [say(reason), without("any-job", "job", "also"), rephrase];

  if (outcomes.length && outcomes.every(({ beyondHorizon }) => beyondHorizon)) {
    const last = outcomes.map(({ lastDate = "" }) => lastDate).sort().at(-1) ?? "";
    return [say("too-far", day(last, "long")), reply(say("last-day", day(last)), { text: last }), reply(say("soonest"))];
  }
  const [free] = outcomes.flatMap(({ nextDate }) => nextDate ?? []).sort();
  const steps = [free ? reply(say("next-day", day(free)), { text: free }) : reply(say("soonest"))];
  if (timeFrom || timeTo) steps.push(without("any-time", "time"));
  if (some("over-budget")) return [say("over-budget"), without("any-price", "maxPrice"), ...steps];
  if (some("no-slot", "closed", "declined")) return [say("nobody-free"), ...steps];
  return [say("no-answer"), next("retry", search), rephrase];
}
