// The hub draws the picker alike for everyone, so a time that the visitor holds is missing from it like any
// that is taken. This shows that time above the free ones, with the way back to its form.

import { byId } from "./chat-dom.js";
import { business, known } from "./chat-memory.js";
import { returnToHold } from "./chat-session.js";
import { attemptNext } from "./chat-steps.js";
import { clock, day } from "./chat-words.js";

function showHeldTime() {
  if (!byId("picker-held")) return; // The picker lists no times yet.
  const { hold } = known;
  const isHeldHere = hold?.status === "held" && !hold.pending && hold.offer.business === business;
  byId("picker-held").hidden = !isHeldHere;
  if (isHeldHere) byId("held-when").textContent = `${day(hold.offer.start)}, ${clock(hold.offer.start)}`;
}

async function openHold() {
  await returnToHold();
  byId("chat").scrollIntoView({ block: "nearest" });
}

const observer = new MutationObserver(showHeldTime);
observer.observe(byId("picker"), { childList: true }); // The picker has been drawn anew.
observer.observe(byId("chat"), { attributeFilter: ["class"] }); // A step of the chat, which may change the hold, has begun or ended.

byId("picker").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#held-time")) attemptNext(openHold);
});
