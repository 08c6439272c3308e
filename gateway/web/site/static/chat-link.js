// Shows a booking's private link, to be read, opened, copied or shared.

import { announce, byId } from "./chat-dom.js";
import { say } from "./chat-words.js";

/** @param {string} [path] */
export function showLink(path) {
  byId("links").hidden = !path;
  if (!path) return;
  byId("link").setAttribute("href", `${path}?lang=${document.documentElement.lang}`);
  byId("calendar").setAttribute("href", `${path}.ics`);
  byId("link-text").value = location.origin + path;
  byId("copy").textContent = say("copy");
}

/** Only a secure page may write to the clipboard. Elsewhere the link is left selected. */
async function copy() {
  byId("link-text").select();
  try {
    await navigator.clipboard.writeText(byId("link-text").value);
    byId("copy").textContent = say("copied");
  } catch {
    byId("copy").textContent = say("copy-yourself");
  }
  announce(byId("copy").textContent);
}

byId("copy").onclick = copy;
byId("share").hidden = !("share" in navigator);
byId("share").onclick = () => navigator.share({ url: byId("link-text").value }).catch(() => {}); // The person has closed the sheet.
