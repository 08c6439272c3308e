// Spares the customer a code where this device has already proven their phone or email.

import { proofFor } from "./device.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("rating-form"));
const proof = /** @type {HTMLInputElement} */ (document.getElementById("rating-proof"));

form.addEventListener("submit", () => {
  proof.value = proofFor(form.dataset.contact ?? "") ?? "";
});
