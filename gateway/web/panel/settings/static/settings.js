// @ts-check
// Comforts for the price list. Every page works without them.

narrowJobs();
offerNarrowing();
keepPlaceWhileOrdering();

/** Offers only the chosen trade's kinds of work, which are otherwise all listed by trade. */
function narrowJobs() {
  const trade = document.getElementById("service.trade");
  const job = document.getElementById("service.job");
  if (!(trade instanceof HTMLSelectElement && job instanceof HTMLSelectElement)) return;
  const [unset, groups] = [job.options[0], [...job.querySelectorAll("optgroup")]];
  const narrow = () => {
    const chosen = job.value;
    job.replaceChildren(unset ?? "", ...groups.filter((group) => group.dataset.id === trade.value));
    job.value = chosen;
    job.selectedIndex = Math.max(job.selectedIndex, 0);
  };
  trade.addEventListener("change", narrow);
  narrow();
}

/** Shows the box that hides every service without the typed words. */
function offerNarrowing() {
  const box = document.getElementById("narrowing");
  const typed = document.getElementById("narrow");
  const status = document.getElementById("narrowed-out");
  if (!box || !status || !(typed instanceof HTMLInputElement)) return;
  box.hidden = false;
  typed.addEventListener("input", () => {
    const anyLeft = showOnly(fold(typed.value).split(/\s+/));
    status.textContent = anyLeft ? "" : (status.dataset.text ?? "");
  });
}

/**
 * Hides the lines that lack one of the words, and the groups that are then empty.
 * @param {string[]} words
 * @returns {boolean} whether any line is left
 */
function showOnly(words) {
  const lines = [...document.querySelectorAll(".items > li, #form-gather .tick")];
  for (const line of lines) {
    const text = fold(`${headOf(line.parentElement)?.textContent ?? ""} ${line.textContent}`);
    line.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
  for (const list of document.querySelectorAll(".items")) {
    const isEmpty = !list.querySelector("li:not([hidden])");
    list.toggleAttribute("hidden", isEmpty);
    headOf(list)?.toggleAttribute("hidden", isEmpty);
  }
  return lines.some((line) => !line.hasAttribute("hidden"));
}

/** @param {Element | null} list */
function headOf(list) {
  const before = list?.previousElementSibling;
  return before?.matches(".group-head") ? before : null;
}

/** @param {string} text */
function fold(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}

/** Brings the pressed arrow back under the finger, and into focus, on the page that follows. */
function keepPlaceWhileOrdering() {
  const key = "pressed-arrow";
  const arrows = [...document.querySelectorAll("button")].filter((button) => button.name.endsWith("step"));
  for (const arrow of arrows) {
    arrow.removeAttribute("formaction"); // its jump to the row would undo the exact place
    arrow.addEventListener("click", () => {
      sessionStorage.setItem(key, JSON.stringify([arrow.title, arrow.getBoundingClientRect().top]));
    });
  }
  const remembered = arrows.length > 0 && sessionStorage.getItem(key);
  if (!remembered) return;
  sessionStorage.removeItem(key);
  const [title, top] = /** @type {[string, number]} */ (JSON.parse(remembered));
  const pressed = arrows.find((arrow) => arrow.title === title);
  if (!pressed) return;
  window.scrollBy(0, pressed.getBoundingClientRect().top - top);
  const usable = pressed.disabled ? arrows.find((arrow) => arrow.parentElement === pressed.parentElement && !arrow.disabled) : pressed;
  usable?.focus({ preventScroll: true });
}
