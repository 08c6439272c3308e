// @ts-check
// Offers the business's customers while a name or a phone is typed, and fills in the inputs
// "name", "phone" and "email" from the one that is chosen. Each of the first two becomes a combobox.
// If the hub refuses or cannot be reached, they stay plain inputs.

/** @typedef {{name: string, phone: string, email: string, detail: string}} Customer */
/** @typedef {{customers: Customer[], label: string, status: string}} Suggestions */

const TYPING_PAUSE_MS = 150;
const MIN_LENGTH = 2;

/**
 * @param {string} query
 * @param {AbortSignal} signal
 * @returns {Promise<Suggestions>}
 */
async function fetchSuggestions(query, signal) {
  const business = document.querySelector(".panel-head")?.getAttribute("data-business") ?? "";
  const answer = await fetch(`/panel/customers/suggest?${new URLSearchParams({ q: query, business })}`, { signal });
  if (!answer.ok) throw new Error(`status ${answer.status}`);
  return answer.json();
}

/** @param {Customer} customer */
function fillIn(customer) {
  for (const id of /** @type {const} */ (["name", "phone", "email"])) {
    const input = document.getElementById(id);
    if (!(input instanceof HTMLInputElement)) continue;
    input.value = customer[id];
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

class Combobox {
  /** @type {Customer[]} */
  customers = [];
  /** The index of the highlighted customer, or -1. */
  active = -1;
  timer = 0;
  request = new AbortController();

  /** @param {HTMLInputElement} input */
  constructor(input) {
    this.input = input;
    this.list = element("ul", { id: `${input.id}-suggestions`, role: "listbox", hidden: "" });
    this.status = element("span", { class: "unseen", role: "status" });
    input.after(element("div", { class: "suggestions" }, this.list, this.status));
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", this.list.id);
    input.setAttribute("aria-expanded", "false");
    input.autocomplete = "off";
    input.addEventListener("input", () => this.onInput());
    input.addEventListener("keydown", (event) => this.onKey(event));
    input.addEventListener("blur", () => this.close());
    this.list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the input
  }

  onInput() {
    this.stopAsking();
    this.highlight(-1);
    if (this.input.value.trim().length < MIN_LENGTH) this.close();
    else this.timer = window.setTimeout(() => this.ask(), TYPING_PAUSE_MS);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const count = this.customers.length;
    if (event.isComposing) return;
    if (count === 0) {
      if (event.key === "ArrowDown") this.onInput();
      return;
    }
    if (event.key === "ArrowDown") this.highlight((this.active + 1) % count);
    else if (event.key === "ArrowUp") this.highlight(this.active <= 0 ? count - 1 : this.active - 1);
    else if (event.key === "Enter" && this.active >= 0) this.choose(this.customers[this.active]);
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  }

  async ask() {
    const request = (this.request = new AbortController());
    try {
      this.show(await fetchSuggestions(this.input.value, request.signal));
    } catch {
      if (!request.signal.aborted) this.close();
    }
  }

  stopAsking() {
    window.clearTimeout(this.timer);
    this.request.abort();
  }

  /** @param {Suggestions} suggestions */
  show({ customers, label, status }) {
    this.customers = customers;
    this.list.replaceChildren(...customers.map((customer, index) => this.option(customer, index)));
    this.list.hidden = customers.length === 0;
    this.list.setAttribute("aria-label", label);
    this.input.setAttribute("aria-expanded", String(customers.length > 0));
    this.status.textContent = status;
    this.highlight(-1);
  }

  /**
   * @param {Customer} customer
   * @param {number} index
   */
  option(customer, index) {
    const lines = [element("strong", {}, customer.name), " ", element("span", {}, customer.detail)];
    const option = element("li", { id: `${this.list.id}-${index}`, role: "option" }, ...lines);
    option.addEventListener("click", () => this.choose(customer));
    return option;
  }

  /** @param {number} index */
  highlight(index) {
    this.active = index;
    const active = this.list.children[index];
    for (const option of this.list.children) option.setAttribute("aria-selected", String(option === active));
    if (active) this.input.setAttribute("aria-activedescendant", active.id);
    else this.input.removeAttribute("aria-activedescendant");
    active?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Customer | undefined} customer */
  choose(customer) {
    if (customer) fillIn(customer);
    this.close();
  }

  close() {
    this.stopAsking();
    this.show({ customers: [], label: "", status: "" });
  }
}

document.head.append(element("link", { rel: "stylesheet", href: new URL("suggest.css", import.meta.url).href }));
for (const id of ["name", "phone"]) {
  const input = document.getElementById(id);
  if (input instanceof HTMLInputElement) new Combobox(input);
}
