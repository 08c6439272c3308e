// Narrows a long price list to the services that have every typed word.

const search = document.querySelector("#service-search");
const groups = [...document.querySelectorAll(".price-group")];

/** Lower case without diacritics, so that "strzyzenie" finds "Strzyżenie". @param {string} text */
function fold(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}

/** @param {Element} group @param {string[]} words @returns {boolean} Whether any of its lines is left. */
function narrow(group, words) {
  const heading = group.querySelector("h3")?.textContent ?? "";
  let isFound = false;
  for (const line of group.querySelectorAll("li")) {
    const text = fold([heading, line.querySelector("b")?.textContent, line.querySelector(".typed")?.textContent].join(" "));
    line.hidden = !words.every((word) => text.includes(word));
    isFound ||= !line.hidden;
  }
  group.toggleAttribute("hidden", !isFound);
  if (group instanceof HTMLDetailsElement) group.open = words.length > 0 || groups.length === 1;
  return isFound;
}

if (search instanceof HTMLInputElement) {
  const none = /** @type {HTMLElement} */ (document.querySelector("#service-none"));
  document.querySelector("#service-finder")?.removeAttribute("hidden");
  search.addEventListener("input", () => {
    const words = fold(search.value).split(/\s+/).filter(Boolean);
    const found = groups.filter((group) => narrow(group, words));
    none.textContent = found.length > 0 ? "" : none.dataset.text ?? "";
  });
}
