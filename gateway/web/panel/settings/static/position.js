// @ts-check
// Adds a button that fills the pin in from the device's position.

/** A position that may be further off than this, in metres, is called rough. */
const roughMetres = 200;

const pin = document.getElementById("location");
const screen = document.querySelector(".settings");

if (pin instanceof HTMLInputElement && screen instanceof HTMLElement && "geolocation" in navigator) {
  offerPosition(pin, screen.dataset);
}

/**
 * @param {HTMLInputElement} input
 * @param {DOMStringMap} words
 */
function offerPosition(input, words) {
  const button = Object.assign(document.createElement("button"), { type: "button", id: "locate", className: "button quiet", textContent: words.locate });
  const status = Object.assign(document.createElement("p"), { className: "hint", role: "status" });
  const box = Object.assign(document.createElement("div"), { className: "position" });
  box.append(button, status);
  input.parentElement?.append(box);

  /** @param {string | undefined} text */
  const say = (text) => {
    status.textContent = text ?? "";
  };
  /** @param {GeolocationPosition} position */
  const fill = ({ coords }) => {
    input.value = `${coords.latitude.toFixed(6)}, ${coords.longitude.toFixed(6)}`;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    say(coords.accuracy > roughMetres ? words.rough : words.located);
  };
  button.addEventListener("click", () => {
    say(words.locating);
    navigator.geolocation.getCurrentPosition(fill, () => say(words.unlocated), { enableHighAccuracy: true, timeout: 15_000 });
  });
}
