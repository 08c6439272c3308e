// Leads on from a round that has no offer.

import { byId, notify } from "./chat-dom.js";
import { known } from "./chat-memory.js";
import { tell } from "./chat-message.js";
import { search } from "./chat-round.js";
import { attempt, next } from "./chat-steps.js";
import { waitingSteps } from "./chat-wait.js";
import { day, say, townsWith } from "./chat-words.js";

/** @param {string} label @param {Message} message @returns {Step} */
const reply = (label, message = { text: label }) => [label, () => attempt(() => tell(message, label))];

/** @param {string} word @param {string[]} clear */
const without = (word, ...clear) => reply(say(word), { clear });

/** @param {Round} round */
export async function advise(round) {
  const waiting = await waitingSteps();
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
