// @ts-check
// Fills the time in from a free start, and keeps the free starts in step with the form.
// Without it, a button asks the hub for them.

const look = document.getElementById("look");
const time = document.getElementById("time");

/** Counts the questions, so that a late answer to an earlier one is dropped. */
let asked = 0;

/** @param {HTMLFormElement} form */
async function refresh(form) {
  const question = ++asked;
  const body = new URLSearchParams({ look: "" });
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  const answer = await fetch(String(form.getAttribute("action")), { method: "POST", body });
  const free = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("free");
  if (free && question === asked) document.getElementById("free")?.replaceWith(free);
}

if (look instanceof HTMLButtonElement && look.form && time instanceof HTMLInputElement) {
  const form = look.form;
  look.hidden = true;
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLElement && /^(service\d?|people|staff|date)$/.test(target.id)) refresh(form).catch(() => (look.hidden = false));
  });
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.time) return;
    time.value = target.dataset.time;
    for (const chip of form.querySelectorAll("[data-time]")) chip.setAttribute("aria-pressed", String(chip === target));
  });
}
