// @ts-check
// Fills the time in from a free start, and keeps the free starts in step with the form.
// Without it, a button asks the hub for them.

const look = document.getElementById("look");
const time = document.getElementById("time");

/** @param {HTMLFormElement} form */
async function refresh(form) {
  const body = new URLSearchParams({ action: "look" });
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  const answer = await fetch(String(form.getAttribute("action")), { method: "POST", body });
  const free = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("free");
  if (free) document.getElementById("free")?.replaceWith(free);
}

if (look instanceof HTMLButtonElement && look.form && time instanceof HTMLInputElement) {
  const form = look.form;
  look.hidden = true;
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLElement && ["service", "staff", "date"].includes(target.id)) refresh(form).catch(() => (look.hidden = false));
  });
  form.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.time) return;
    time.value = target.dataset.time;
    for (const chip of form.querySelectorAll("[data-time]")) chip.setAttribute("aria-pressed", String(chip === target));
  });
}
