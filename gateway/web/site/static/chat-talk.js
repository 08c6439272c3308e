// Shows the conversation: what was said, what was understood, and likely replies.

import { button, byId, make } from "./chat-dom.js";
import { memory } from "./chat-memory.js";
import { commonTrades, day, money, nameOf, say, townsWith } from "./chat-words.js";

export const { business } = byId("chat").dataset;

const days = ["soonest", "today", "tomorrow", "weekend"].map((key) => say(key));
const opening = {
  prompt: byId("prompt").textContent,
  placeholder: byId("text").placeholder,
  replies: business ? days : [...byId("suggestions").children].map((example) => example.textContent),
};

/** @param {Intent} intent */
const facts = ({ trade, job, town, date, dateTo, time, timeFrom, timeTo, maxPrice }) => [
  !business && nameOf(trade),
  !business && job && nameOf(trade, job),
  !business && town,
  date && day(date) + (dateTo ? ` – ${day(dateTo)}` : ""),
  time && say("time", time),
  timeFrom && timeTo ? `${timeFrom}–${timeTo}` : (timeFrom && say("from", timeFrom)) || (timeTo && say("before", timeTo)),
  maxPrice && say("up-to", money(maxPrice)),
];

/** @param {Understood} understood @returns {typeof opening} */
function nextTurn({ complete, missing, intent }) {
  if (complete) return { prompt: say("change"), placeholder: say("change-example"), replies: [] };
  return { prompt: say("answer"), placeholder: "", replies: { trade: commonTrades, town: townsWith(intent.trade) }[missing[0]] ?? days };
}

/** @param {Understood | undefined} understood @param {(text: string) => unknown} reply */
export function showTalk(understood, reply) {
  const log = byId("log"), { prompt, placeholder, replies } = understood ? nextTurn(understood) : opening;
  if (!memory.log.length) log.replaceChildren();
  for (const { text, language } of memory.log.slice(log.children.length)) {
    log.append(language ? Object.assign(make("p", text), { lang: language }) : make("p mine", text));
  }
  byId("understood").hidden = !understood;
  byId("facts").replaceChildren(...facts(understood?.intent ?? {}).flatMap((fact) => (fact ? make("li chip", fact) : [])));
  byId("all").hidden = Boolean(business) || !understood?.intent.business;
  byId("prompt").textContent = prompt;
  byId("text").placeholder = placeholder;
  byId("suggestions").replaceChildren(...replies.map((text) => button([text, () => reply(text)])));
}
