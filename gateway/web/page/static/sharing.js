// Copies and shares what a page shows.

/**
 * Leaves the text selected, so that it can be copied by hand where the browser refuses, as on plain http.
 * @param {HTMLElement} source A field, or any other element.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyFrom(source) {
  const isField = source instanceof HTMLInputElement;
  if (isField) source.select();
  else getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(isField ? source.value : source.textContent ?? "");
    return true;
  } catch {
    return false;
  }
}

/**
 * Shows a button that opens the device's share sheet, if it has one.
 * @param {HTMLElement} button
 * @param {HTMLInputElement} link
 */
export function offerShareSheet(button, link) {
  button.hidden = !("share" in navigator);
  button.onclick = () => navigator.share({ url: link.value }).catch(() => undefined); // closing the sheet rejects
}
