// Lets the private page use what this device remembers. The page works without it, but asks for a code each time.

import { follow } from "./booking-follow.js";
import { offerSharing } from "./booking-share.js";
import { announceChange, forgetLink, forgetProof, keepLink, keepProof, proofFor, provenPhone, spaced } from "./device.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const { done, state, phone, proof } = byId("booking").dataset;

if (done) announceChange();
if (done === "erase" || state === "refused") forgetLink(location.pathname);
if (phone && proof) {
  keepProof(phone, proof);
  history.replaceState(null, "", location.href); // so that a reload does not post the form again
}

byId("confirm-form")?.addEventListener("submit", () => {
  keepLink(location.pathname); // now, since the answer may be lost
  byId("remember").value = "true";
  byId("proof").value = proofFor(byId("phone")?.value ?? "") ?? "";
});

function showKnownPhone() {
  const known = provenPhone();
  byId("known").hidden = !known;
  byId("known-phone").textContent = spaced(known ?? "");
}

byId("not-me").addEventListener("click", () => {
  forgetProof(provenPhone() ?? "");
  showKnownPhone();
});
showKnownPhone();
offerSharing();
follow();
