// @ts-check
// Shows the buttons that copy and print. Without it, a tap selects the text, and the browser's menu prints.

/**
 * Leaves the text selected, so that it can be copied by hand where the browser refuses.
 * @param {HTMLElement} source
 * @returns {Promise<boolean>} whether it was copied
 */
async function copy(source) {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return true;
  } catch {
    return false;
  }
}

for (const button of document.querySelectorAll("button")) {
  const source = document.getElementById(button.dataset.copy ?? "");
  const status = button.nextElementSibling;
  if (!source || !status) continue;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copy(source);
    status.textContent = (copied ? button.dataset.done : button.dataset.failed) ?? "";
  });
}

const printButton = document.getElementById("print");
if (printButton) {
  printButton.hidden = false;
  printButton.addEventListener("click", () => print());
}
