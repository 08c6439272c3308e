// Shows a booking's private link, to be read, opened, copied or shared.

import { announce, byId } from "./chat-dom.js";
import { say } from "./chat-words.js";
import { copyFrom, offerShareSheet } from "./sharing.js";

/** @param {string} [path] */
export function showLink(path) {
  byId("links").hidden = !path;
  if (!path) return;
  byId("link").setAttribute("href", `${path}?lang=${document.documentElement.lang}`);
  byId("calendar").setAttribute("href", `${path}.ics`);
  byId("link-text").value = location.origin + path;
  byId("copy").textContent = say("copy");
}

async function copy() {
  const isCopied = await copyFrom(byId("link-text"));
  byId("copy").textContent = say(isCopied ? "copied" : "copy-yourself");
  announce(byId("copy").textContent);
}

byId("copy").onclick = copy;
offerShareSheet(byId("share"), byId("link-text"));
