// @ts-check
// Shows the buttons that copy and print. Without it, a tap selects the text, and the browser's menu prints.

import { copyFrom } from "./sharing.js";

for (const button of document.querySelectorAll("button")) {
  const source = document.getElementById(button.dataset.copy ?? "");
  const status = button.nextElementSibling;
  if (!source || !status) continue;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copyFrom(source);
    status.textContent = (copied ? button.dataset.done : button.dataset.failed) ?? "";
  });
}

const printButton = document.getElementById("print");
if (printButton) {
  printButton.hidden = false;
  printButton.addEventListener("click", () => print());
}
