// Connects the page's controls, and the browser's events, to the steps of a booking.

import { book, bookWithCode, cancel, goBack, startOver } from "./chat-booking.js";
import { forgetPhone, leaveCode } from "./chat-code.js";
import { byId } from "./chat-dom.js";
import { business, isElsewhere, known, memory, recall, remember } from "./chat-memory.js";
import { tell } from "./chat-message.js";
import { leaveBusiness, showAll } from "./chat-pages.js";
import { recover } from "./chat-refusals.js";
import { checkQuietly, showSession } from "./chat-session.js";
import { attempt, attemptNext, onFailure } from "./chat-steps.js";
import { say } from "./chat-words.js";

/** @param {string} id @param {string} type @param {() => unknown} step */
function on(id, type, step) {
  byId(id).addEventListener(type, (event) => {
    event.preventDefault();
    attempt(step);
  });
}

function ask() {
  const text = byId("text").value.trim();
  return text ? tell({ text }) : byId("text").focus();
}

/** A link to a business's page from another page asks for a new booking, so the last one is not shown again. */
function leaveEarlierHold() {
  const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isFromHere = document.referrer && new URL(document.referrer).pathname === location.pathname;
  if (business && memory.hold && !isElsewhere() && type === "navigate" && !isFromHere) remember({ page: "" });
}

async function open() {
  byId("wait").hidden = true;
  await showSession();
  if (business) await (await import("./chat-picker.js")).showAskedOffer();
}

on("ask", "submit", ask);
on("contact", "submit", book);
on("code-step", "submit", bookWithCode);
on("resend", "click", book);
on("change-number", "click", () => known.hold && leaveCode(known.hold));
on("not-me", "click", forgetPhone);
on("back", "click", goBack);
on("cancel", "click", () => confirm(say("cancel-sure")) && cancel());
on("restart", "click", startOver);
on("another", "click", startOver);
byId("all").onclick = leaveBusiness;
byId("near").onclick = async () => (await import("./chat-place.js")).searchNearby();

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-pick]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (event.detail < 2) attemptNext(async () => (await import("./chat-picker.js")).pick(link.href));
});

// The hub can answer between the taps of a double tap, and the second would press whatever has moved under it.
byId("chat").addEventListener("click", (event) => {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

addEventListener("popstate", () => {
  if (history.state?.chosen || location.hash || memory.hold) return;
  attemptNext(() => !byId("all").hidden && !memory.hold && showAll());
});
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  recall();
  attemptNext(open);
});
addEventListener("online", checkQuietly);
document.addEventListener("visibilitychange", checkQuietly);

onFailure(recover);
recall();
leaveEarlierHold();
attempt(open);
if ("modelContext" in document && location.pathname === "/") import("./webmcp.js");
