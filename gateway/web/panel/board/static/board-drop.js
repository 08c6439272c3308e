// The dialog that asks before a dragged entry is moved, and then says what happened.
import { business } from "./board-live.js";

const timeoutMs = 20_000;
/** A second tap within this time is not an answer to a new question. */
const doubleTapMs = 500;
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("drop"));

/**
 * Shows the hub's answer in the dialog.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function show(address, request) {
  try {
    const response = await fetch(address, { ...request, signal: AbortSignal.timeout(timeoutMs) });
    if (!response.ok) throw new Error(response.statusText);
    dialog.innerHTML = await response.text();
  } catch {
    dialog.replaceChildren(/** @type {HTMLTemplateElement} */ (document.getElementById("drop-failed")).content.cloneNode(true));
  }
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("button")?.focus();
}

/**
 * Resolves once the dialog has been closed.
 * @param {Record<string, string>} target The entry and its new place.
 */
export async function askToMove(target) {
  const query = new URLSearchParams({ ...target, business: business() });
  await show(`/panel/drop?${query}`);
  let sentAt = -Infinity;
  dialog.oncancel = (event) => dialog.querySelector("button:disabled") && event.preventDefault();
  dialog.onclick = (event) => {
    if (event.timeStamp - sentAt < doubleTapMs && event.detail > 1) return event.preventDefault();
    const accepted = /** @type {HTMLElement} */ (event.target).dataset.accepted;
    if (accepted === undefined) return;
    sentAt = event.timeStamp;
    dialog.querySelectorAll("button").forEach((button) => (button.disabled = true));
    query.set("accepted", accepted);
    void show("/panel/drop", { method: "POST", body: query });
  };
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
}
