// What the chat knows. A tab has one conversation, which follows it from the home page to businesses' pages
// and back, so that a time held on one page can be replaced from another.

import { byId } from "./chat-dom.js";

const key = "chat:/";

/** What survives a reload. @type {Memory} */
export const memory = { sent: [], log: [], drafts: {} };

/** What the hub last said. @type {{understood?: Understood, hold?: Hold, round?: Round}} */
export const known = {};

/** The business whose page this is. It is empty on the home page. */
export const { business = "" } = byId("chat").dataset;

/** Whether the conversation was last carried on by another page. This one leaves it alone until it is used. */
export const isElsewhere = () => Boolean(memory.session) && (memory.page ?? "/") !== location.pathname;

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    sessionStorage.setItem(key, JSON.stringify(memory));
  } catch {
    // Without storage the page works until a reload.
  }
}

/** Takes over what the tab's other pages have remembered. */
export function recall() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    for (const name of Object.keys(memory)) Reflect.deleteProperty(memory, name);
    Object.assign(memory, { sent: [], log: [], drafts: {} }, stored);
  } catch {
    // Likewise.
  }
  for (const [id, value] of Object.entries(memory.drafts)) if (byId(id)) byId(id).value = value;
}

/** Forgets the conversation, but not what is typed. */
export function forgetConversation() {
  const { drafts } = memory;
  for (const name of Object.keys(memory)) Reflect.deleteProperty(memory, name);
  remember({ sent: [], log: [], drafts });
  known.understood = known.hold = known.round = undefined;
}

/** Sets a field and keeps its value. @param {string} id @param {string} value */
export function draft(id, value) {
  byId(id).value = value;
  remember({ drafts: { ...memory.drafts, [id]: value } });
}

byId("chat").addEventListener("input", ({ target }) => {
  const { id, value } = /** @type {HTMLInputElement} */ (target);
  if (id.endsWith("code")) return; // a secret, and of use only once
  remember({ drafts: { ...memory.drafts, [id]: value } });
});
