// Adds copying and sharing to the private link's field. Without it, the link can be selected by hand.

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

async function copy() {
  const field = byId("private-link"), status = byId("copy-status");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = status.dataset.copied ?? "";
  } catch {
    status.textContent = status.dataset.selected ?? ""; // a page on plain http has no clipboard
  }
}

export function offerSharing() {
  const field = byId("private-link");
  if (!field) return;
  if ("guessed" in field.dataset) field.value = location.origin + location.pathname;
  field.addEventListener("focus", () => field.select());
  byId("copy-link").hidden = false;
  byId("copy-link").onclick = copy;
  byId("share-link").hidden = !navigator.share;
  byId("share-link").onclick = () => navigator.share({ url: field.value }).catch(() => undefined); // closing the sheet rejects
}
