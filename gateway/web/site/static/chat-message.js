// Sends what the person says, and follows the hub's answer.

import { call } from "./chat-api.js";
import { byId } from "./chat-dom.js";
import { business, draft, isElsewhere, known, memory, remember } from "./chat-memory.js";
import { leaveBusiness, prepareMessage } from "./chat-pages.js";
import { explain, leaveRound, search } from "./chat-round.js";
import { attempt, carryOn } from "./chat-steps.js";
import { showTalk } from "./chat-talk.js";
import { say } from "./chat-words.js";

/** How many messages are kept, to be said again if the hub loses the session. */
const maxSent = 8;

/** Sends a message into the session, or starts one. @param {Message} message @returns {Promise<Understood>} */
export async function understand(message) {
  /** @type {Understood} */
  const answer = await call("intent", { text: "", ...message, session: memory.session, language: document.documentElement.lang, describe: true });
  const { intent, understood: details = [] } = answer;
  remember({ session: answer.session, page: location.pathname, intent: { ...intent, near: undefined }, details });
  return answer;
}

/** Shows the conversation, or without one the page's beginning. @param {Understood} [understood] */
export function showUnderstood(understood) {
  if (understood) known.understood = understood;
  showTalk(understood, {
    reply: (text) => attempt(() => tell({ text })),
    takeBack: (detail) => (detail.field === "business" ? leaveBusiness() : attempt(() => takeBack(detail))),
  });
}

/** Shows a session's conversation, which another tab or a message whose answer was lost may have changed. @param {Understood} session */
export async function describe(session) {
  if (memory.intent?.id !== session.intent.id) {
    const answer = await understand({});
    if (memory.unanswered) record(answer, memory.unanswered);
  }
  showUnderstood(session);
}

/** Sends a message, which the log shows as `label`. @param {Message} message */
export async function tell(message, label = message.text ?? "") {
  const said = { text: message.text ?? "", label };
  const answer = (await findLostAnswer(said)) ?? (await send(message, said));
  const standing = answer.intent.id === known.understood?.intent.id ? known.round : undefined;
  record(answer, said);
  showUnderstood(answer);
  if (answer.complete && !standing) return carryOn(() => searchAndFocus(answer));
  if (!standing) leaveRound();
  else if (!standing.bids.length && answer.complete) await explain(standing);
  byId("text").focus();
}

/** "Later" must not count twice, so a message is repeated only if the intent shows no trace of it. @param {Said} said */
async function findLostAnswer(said) {
  const before = memory.intent?.id;
  if (!said.text || !memory.session || isElsewhere() || memory.unanswered?.text !== said.text) return undefined;
  const answer = await understand({});
  return answer.intent.id === before ? undefined : answer;
}

/** @param {Message} message @param {Said} said */
async function send(message, said) {
  await prepareMessage();
  remember({ unanswered: said });
  const answer = await understand(message);
  if (!business || answer.intent.business === business) return answer;
  return { ...(await understand({ selection: { business } })), notice: say("only-here") };
}

/** Adds a turn to the log. @param {Understood} answer @param {Said} said */
function record({ language, request, notice = "", question = "" }, { text, label }) {
  const lines = [{ text: label }, { text: notice, language, isNotice: true }, { text: question, language }];
  remember({ unanswered: undefined, log: [...memory.log, ...lines.filter((line) => line.text)] });
  if (text && !request) remember({ sent: [...memory.sent, text].slice(-maxSent) });
  if (byId("text").value.trim() === text) draft("text", "");
}

/** @param {Understood} answer */
async function searchAndFocus({ notice }) {
  if (await search()) byId("round-title").focus({ preventScroll: Boolean(notice) }); // so that the notice stays in sight
}

/** Takes one thing out of the intent. @param {Detail} detail */
async function takeBack({ field, label }) {
  if (!field.startsWith("also.")) return tell({ clear: [field] });
  // Further services go by their position, which a lost answer or another tab may have shifted.
  const { understood: details = [] } = await understand({});
  const current = details.find((detail) => detail.label === label);
  await tell({ clear: current ? [current.field] : [] });
}
