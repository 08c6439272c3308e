// Builds elements. Strings only ever become text nodes.

import { spaced } from "./device.js";

export const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} spec A tag, then any classes. @param {...(Node | string | false | undefined)} children */
export function make(spec, ...children) {
  const [tag, ...classes] = spec.split(" "), element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {Step} step */
export const button = ([label, onclick], classes = "chip") => Object.assign(make(`button ${classes}`, label), { onclick });

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  byId("status").textContent = text;
}

/** Says what happened and what to do next. @param {string} text @param {Step[]} steps */
export function notify(text, ...steps) {
  const notice = byId("notice");
  notice.replaceChildren(make("p", text), make("div row", ...steps.map((step, i) => button(step, i ? "button quiet" : "button"))));
  notice.hidden = false;
  notice.focus();
}

/** Says what the hub cannot do, with the business's phone to tap. @param {string} text @param {string} [phone] */
export function notifyWithPhone(text, phone) {
  notify(`${text} `);
  if (phone) byId("notice").firstElementChild?.append(Object.assign(make("a", spaced(phone)), { href: `tel:${phone.replaceAll(" ", "")}` }));
}

/** Tells a business's picker that its free times may have changed. */
export const announceDiaryChange = () => document.dispatchEvent(new Event("diary-changed"));
