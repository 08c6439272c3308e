// Adds copying and sharing to the private link's field. Without it, the link can be selected by hand.

import { copyFrom, offerShareSheet } from "./sharing.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

async function copy() {
  const status = byId("copy-status");
  const isCopied = await copyFrom(byId("private-link"));
  status.textContent = (isCopied ? status.dataset.copied : status.dataset.selected) ?? "";
}

export function offerSharing() {
  const field = byId("private-link");
  if (!field) return;
  if ("guessed" in field.dataset) field.value = location.origin + location.pathname;
  field.addEventListener("focus", () => field.select());
  byId("copy-link").hidden = false;
  byId("copy-link").onclick = copy;
  offerShareSheet(byId("share-link"), field);
}
