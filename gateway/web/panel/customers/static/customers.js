// @ts-check
// Searches the list of customers as one types. Without it, or without a connection, the form's button does.

const TYPING_PAUSE_MS = 200;
const STILL_PREPARING = 202;

const input = document.querySelector("#finder input");
let timer = 0;
let request = new AbortController();

/** @param {string} query */
async function search(query) {
  request = new AbortController();
  const address = `/panel/customers?${new URLSearchParams({ q: query })}`;
  const answer = await fetch(address, { signal: request.signal });
  if (answer.status === STILL_PREPARING) location.assign(address);
  if (answer.status !== 200) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const id of ["outcome", "matches"]) {
    document.getElementById(id)?.replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
  }
  history.replaceState(null, "", address); // so Back returns to these matches
}

if (input instanceof HTMLInputElement) {
  input.addEventListener("input", () => {
    window.clearTimeout(timer);
    request.abort();
    timer = window.setTimeout(() => search(input.value).catch(() => undefined), TYPING_PAUSE_MS);
  });
}
