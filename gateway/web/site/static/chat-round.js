// Runs a round, and shows its offers.

import { now, runRound } from "./chat-api.js";
import { pickBid, releaseKept } from "./chat-booking.js";
import { button, byId, make } from "./chat-dom.js";
import { hideHold } from "./chat-hold.js";
import { isElsewhere, known, memory, remember } from "./chat-memory.js";
import { showArrivals, showOffers } from "./chat-offers.js";
import { checkQuietly, returnToHold } from "./chat-session.js";
import { attempt, next } from "./chat-steps.js";
import { clock, day, say } from "./chat-words.js";

/** The timer that asks the hub about a kept hold once its time is up. */
let lapse = 0;

/** @param {Round} round */
export function showRound(round) {
  known.round = round;
  remember({ widened: round.widened });
  showOffers(round.bids, {
    hold: (bid) => attempt(() => pickBid(bid)),
    choose: (bid, choice) => attempt(async () => (await import("./chat-choice.js")).choose(bid, choice)),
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

/** Says why a round brought nothing, and what might. @param {Round} round */
export const explain = async (round) => (await import("./chat-advice.js")).advise(round);
