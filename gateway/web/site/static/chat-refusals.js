// Turns each failure of a step into the next thing that the person can do.

import { Refusal } from "./chat-api.js";
import { goBack } from "./chat-booking.js";
import { askForCode, leaveCode, refuseCode } from "./chat-code.js";
import { announceDiaryChange, byId, notify, notifyWithPhone } from "./chat-dom.js";
import { markFaults } from "./chat-hold.js";
import { business, known, memory, remember } from "./chat-memory.js";
import { showAll } from "./chat-pages.js";
import { search } from "./chat-round.js";
import { catchUp, isHoldAsShown, showSession } from "./chat-session.js";
import { carryOn, next } from "./chat-steps.js";
import { after, say } from "./chat-words.js";

/** The failures after which a call may have taken effect all the same. No code means that no answer came. */
const doubtful = [undefined, "unavailable", "agent-unavailable", "internal"];

/** @param {unknown} error @returns {Partial<Refusal>} */
const refusalIn = (error) => (error instanceof Refusal ? error : {});

/** Never fails. @param {unknown} error @param {() => unknown} step */
export async function recover(error, step) {
  const refusal = refusalIn(error);
  if (doubtful.includes(refusal.code)) return settleDoubt(refusal, step);
  remember({ submitted: undefined, unanswered: undefined }); // The hub has said no, so neither is in doubt.
  try {
    await answerRefusal(refusal, step);
  } catch (second) {
    offerRetry(refusalIn(second), showSession);
  }
}

/** @param {Partial<Refusal>} refusal @param {() => unknown} step */
async function settleDoubt(refusal, step) {
  try {
    const hadNews = await catchUp();
    if (!hadNews || memory.unanswered) offerRetry(refusal, step);
  } catch {
    notify(say(memory.submitted ? "confirm-unknown" : "unavailable"), next("retry", step));
  }
}

/** @param {Partial<Refusal>} refusal @param {() => unknown} step */
async function answerRefusal(refusal, step) {
  const { code = "", violations, budget = "", retryAfter = 0 } = refusal;
  const phone = known.hold?.offer.phone;
  switch (code) {
    case "slot-taken":
    case "stale-bid":
    case "unknown-bid":
      announceDiaryChange();
      if ((await isHoldAsShown()) && (await search())) notify(say(code.replace("unknown", "stale")));
      return;
    case "already-confirmed":
      await showSession();
      return byId("notice").hidden && notify(say("already-yours"));
    case "stale-round":
    case "hold-expired":
    case "hold-released":
    case "unknown-hold":
      return showSession();
    case "unknown-session":
      await (await import("./chat-renew.js")).renewSession();
      return carryOn(step);
    case "unknown-business":
    case "unknown-service":
      if (!business) return notify(say("unknown-service"), next("see-offers", showAll));
      return notify(say("unknown-service"), next("reload", () => location.assign(`?lang=${document.documentElement.lang}`)));
    case "code-required":
      return known.hold && askForCode(known.hold);
    case "wrong-code":
      return refuseCode(code);
    case "rate-limited":
      if (budget === "strangers") return notifyWithPhone(say("spent-strangers"), phone);
      if (budget.includes("codes")) return notifyWithPhone(say("spent-codes", after(retryAfter)), phone);
      break;
    case "not-supported":
      if (known.hold?.status === "held") await leaveIfEnded();
      return notifyWithPhone(say(code), phone);
    case "too-late":
      return notifyWithPhone(say(code), phone);
  }
  if (violations && (await catchUp())) return; // as when the hold to replace has just been booked
  if (violations && memory.hold && known.hold) {
    leaveCode(known.hold);
    if (markFaults(violations)) return;
  }
  if (violations) notify(say("invalid-input"));
  else offerRetry(refusal, step);
}

/** A refused confirm may have ended its hold. The round's offers then take the form's place. */
async function leaveIfEnded() {
  await catchUp();
  if (known.hold?.status === "released") await goBack();
}

/** @param {Partial<Refusal>} refusal @param {() => unknown} step */
function offerRetry({ code = "", retryAfter }, step) {
  const word = ["rate-limited", "agent-unavailable"].includes(code) ? code : "unavailable";
  notify(say(word, after(retryAfter || 60)), next("retry", step));
}
