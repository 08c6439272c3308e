// @ts-check
// Sends chosen photos one at a time, so that together they may be larger than one form, and shows how far it is.

const form = /** @type {HTMLFormElement} */ (document.getElementById("upload"));
const chooser = /** @type {HTMLInputElement} */ (document.getElementById("files"));
const problems = /** @type {HTMLElement} */ (document.getElementById("problems"));
const progress = /** @type {HTMLElement} */ (document.getElementById("progress"));

/**
 * Puts the photos of a newer page in the place of this one's, and keeps the captions that are being typed.
 * @param {HTMLElement} album
 */
function showAlbum(album) {
  const typed = [...document.querySelectorAll("input")].filter((input) => input.type === "text" && input.value !== input.defaultValue);
  document.getElementById("album")?.replaceWith(album);
  for (const input of typed) document.getElementById(input.id)?.replaceWith(input);
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} Why it was not added, if it was not.
 */
async function send(file) {
  if (file.size > Number(form.dataset.maxBytes)) return `${file.name}: ${form.dataset.tooLarge}`;
  const body = new FormData(form);
  body.set(chooser.name, file);
  const html = await fetch(form.action, { method: "POST", body }).then((answer) => answer.text()).catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  const album = page.getElementById("album");
  if (!album) return `${file.name}: ${form.dataset.failed}`;
  showAlbum(album);
  return page.querySelector("#problems p")?.textContent;
}

/** @param {File[]} files */
async function sendAll(files) {
  document.getElementById("done")?.remove();
  problems.replaceChildren();
  problems.hidden = true;
  for (const [index, file] of files.entries()) {
    progress.textContent = `${form.dataset.sending} ${index + 1}/${files.length}…`;
    const problem = await send(file);
    if (!problem) continue;
    problems.append(Object.assign(document.createElement("p"), { textContent: problem }));
    problems.hidden = false;
  }
  progress.textContent = `${form.dataset.sent} ${files.length - problems.childElementCount}/${files.length}`;
  // After a failure the files stay chosen: sending them again adds only those that are missing.
  if (problems.hidden) form.reset();
  else problems.focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (chooser.disabled) return;
  chooser.disabled = true;
  await sendAll([...(chooser.files ?? [])]);
  chooser.disabled = false;
});
// Files that are chosen go at once. They are no unsaved change that the other form should warn of.
chooser.addEventListener("input", (event) => event.stopPropagation());
chooser.addEventListener("change", () => {
  if (chooser.files?.length) form.requestSubmit();
});
addEventListener("beforeunload", (event) => {
  if (chooser.disabled) event.preventDefault();
});
