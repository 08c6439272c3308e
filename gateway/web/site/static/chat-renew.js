// Carries a conversation over to a new session, when the hub has lost the old one to time or to a restart.

import { Refusal } from "./chat-api.js";
import { forgetConversation, isElsewhere, known, memory, remember } from "./chat-memory.js";
import { showUnderstood, understand } from "./chat-message.js";
import { restating } from "./chat-pages.js";

/**
 * Says each message again, for the words that tell a price list's lines apart. The intent is then set
 * to what it was, since "later" and "tomorrow" no longer mean the same.
 */
export async function renewSession() {
  const before = { ...memory }, near = known.understood?.intent.near;
  const { intent, sent, log, home, picked, beforeChoice } = before;
  const isWorthRenewing = intent && !isElsewhere();
  forgetConversation();
  if (!isWorthRenewing) return;
  try {
    for (const text of sent) await understand({ text });
    const answer = await restate({ ...intent, near });
    remember({ sent, log, home, picked, beforeChoice });
    showUnderstood(answer);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "unknown-business")) remember(before); // so that a retry begins anew
    throw error;
  }
}

/** Leaves the days out if the hub no longer takes them. It then asks for others. @param {Intent} intent */
async function restate(intent) {
  try {
    return await understand(restating(intent));
  } catch (error) {
    if (!(error instanceof Refusal && error.violations)) throw error;
    return understand(restating({ ...intent, date: undefined, dateTo: undefined, days: undefined }));
  }
}
