// Shows the conversation: what was said, what was understood, and likely replies.

import { button, byId, make } from "./chat-dom.js";
import { business, memory } from "./chat-memory.js";
import { commonTrades, say, townsWith } from "./chat-words.js";

/** Browsers tell a position only to a secure page. */
const canLocate = isSecureContext && "geolocation" in navigator;

const days = ["soonest", "today", "tomorrow", "weekend"].map((key) => say(key));
const opening = {
  prompt: byId("prompt").textContent,
  placeholder: byId("text").placeholder,
  replies: business ? days : [...byId("suggestions").children].map((example) => example.textContent),
};

/** What a business's own page settles, so that it cannot be taken back there. */
const settled = business ? ["trade", "business", "town"] : [];

/** @param {Detail} detail @param {TalkActions} actions */
function chip(detail, actions) {
  const remove = button([detail.label, () => actions.takeBack(detail)]);
  remove.ariaLabel = say("take-back", detail.label);
  remove.dataset.field = detail.field;
  return make("li", remove);
}

/** @param {Understood} understood @returns {typeof opening} */
function nextTurn({ complete, missing, request, intent }) {
  if (complete || (request && !missing.length)) return { prompt: say("change"), placeholder: say("change-example"), replies: [] };
  if (request) return { ...opening, replies: [] };
  return { prompt: say("answer"), placeholder: "", replies: { trade: commonTrades, town: townsWith(intent.trade), date: days }[missing[0]] ?? [] };
}

/** @param {Understood | undefined} understood @param {TalkActions} actions */
export function showTalk(understood, actions) {
  const log = byId("log"), { prompt, placeholder, replies } = understood ? nextTurn(understood) : opening;
  const lines = understood ? memory.log : [];
  if ([...log.children].some((line, i) => line.textContent !== lines[i]?.text)) log.replaceChildren();
  for (const { text, language, isNotice } of lines.slice(log.children.length)) {
    log.append(language ? Object.assign(make(isNotice ? "p caution" : "p", text), { lang: language }) : make("p mine", text));
  }
  byId("understood").hidden = !understood;
  const details = memory.details?.filter(({ field }) => !settled.includes(field)) ?? [];
  byId("facts").replaceChildren(...details.map((detail) => chip(detail, actions)));
  byId("place").hidden = !canLocate || Boolean(business || understood?.intent.near);
  byId("place-status").textContent = "";
  byId("all").hidden = Boolean(business) || !understood?.intent.business;
  byId("mine").hidden = !understood?.request;
  byId("prompt").textContent = prompt;
  byId("text").placeholder = placeholder;
  byId("suggestions").replaceChildren(...replies.map((text) => button([text, () => actions.reply(text)])));
}
