// Drags an entry with a mouse, or with a finger that has first rested on it. A finger that moves at once scrolls.

const holdMs = 350;
const slackPx = 6;
const edgePx = 56;
const scrollPx = 7;

/** @param {Element} element @param {string} selector */
const closest = (element, selector) => /** @type {HTMLElement} */ (element.closest(selector));

/** @param {number} minute */
const clock = (minute) => new Date(minute * 60_000).toISOString().slice(11, 16);

/** One press on an entry, which may become a drag. */
class Drag {
  /** @type {HTMLElement | undefined} A copy of the entry, where it would land. */
  ghost;
  frame = 0;

  /** @param {HTMLElement} item @param {PointerEvent} press */
  constructor(item, press) {
    this.item = item;
    this.press = this.pointer = press;
    this.grid = closest(item, ".grid");
    this.source = this.column = closest(item, ".column");
    this.from = this.minute = Number(item.dataset.minute);
    this.grabbed = this.minuteAt(press.clientY);
    this.top = this.minuteAt(item.getBoundingClientRect().top);
    this.hold = press.pointerType === "mouse" ? undefined : setTimeout(() => this.lift(), holdMs);
    this.grid.toggleAttribute("data-pressed", true);
  }

  /** @param {number} y */
  minuteAt(y) {
    const box = closest(this.item, ".times").getBoundingClientRect();
    const first = Number(this.grid.dataset.first);
    const last = Number(this.grid.dataset.last);
    return first + Math.min(Math.max((y - box.top) / box.height, 0), 1) * (last - first);
  }

  /** Reports whether the pointer has left the spot that was pressed. */
  hasMoved() {
    return Math.hypot(this.pointer.clientX - this.press.clientX, this.pointer.clientY - this.press.clientY) > slackPx;
  }

  lift() {
    this.ghost = /** @type {HTMLElement} */ (this.item.cloneNode(true));
    this.ghost.classList.add("ghost");
    this.ghost.inert = true;
    this.item.classList.add("lifted");
    this.animate();
  }

  animate() {
    if (this.hasMoved()) this.scrollAtEdges();
    this.follow();
    this.frame = requestAnimationFrame(() => this.animate());
  }

  scrollAtEdges() {
    const box = this.grid.getBoundingClientRect();
    /** @param {number} at @param {number} low @param {number} high */
    const step = (at, low, high) => (at < low + edgePx ? -scrollPx : at > high - edgePx / 2 ? scrollPx : 0);
    this.grid.scrollBy(step(this.pointer.clientX, box.left, box.right), step(this.pointer.clientY, Math.max(box.top, 0), Math.min(box.bottom, innerHeight)));
  }

  /** Puts the ghost at the column and the time under the pointer. */
  follow() {
    if (!this.ghost) return;
    const columns = [.../** @type {NodeListOf<HTMLElement>} */ (this.grid.querySelectorAll(".column:not([data-left])"))];
    const under = columns.findLast((column) => column.getBoundingClientRect().left <= this.pointer.clientX);
    if (under && this.hasMoved() && !this.grid.classList.contains("resources")) this.column = under;
    const snap = Number(this.grid.dataset.snap);
    const shift = this.minuteAt(this.pointer.clientY) - this.grabbed;
    this.minute = Math.abs(shift) < snap / 2 ? this.from : Math.round((this.from + shift) / snap) * snap;
    this.ghost.style.setProperty("--top", String((this.top + this.minute - this.from) / 60));
    this.ghost.style.height = `${this.item.offsetHeight}px`;
    this.ghost.querySelector("b")?.replaceChildren(clock(this.minute));
    this.column.querySelector(".times")?.append(this.ghost);
  }

  /** The entry and its new place, or nothing if it lies where it did. */
  target() {
    if (this.column === this.source && this.minute === this.from) return undefined;
    const { entry = "", keeps = "" } = this.item.dataset;
    const { date = "", staff = "" } = this.column.dataset;
    return { entry, date, minute: String(this.minute), staff: staff === this.source.dataset.staff ? keeps : staff };
  }

  stop() {
    clearTimeout(this.hold);
    cancelAnimationFrame(this.frame);
  }

  clear() {
    this.stop();
    this.ghost?.remove();
    this.item.classList.remove("lifted");
    this.grid.removeAttribute("data-pressed");
  }
}

/**
 * @param {(target: Record<string, string>) => Promise<void>} onDrop The grid stays as it is until this resolves.
 * @param {() => unknown} afterDrop
 */
export function watchDrags(onDrop, afterDrop) {
  /** @type {Drag | undefined} */
  let drag;
  let swallowsClick = false;
  const board = /** @type {HTMLElement} */ (document.querySelector(".board"));
  const abandon = () => {
    drag?.clear();
    drag = undefined;
  };

  board.addEventListener("pointerdown", (event) => {
    abandon();
    swallowsClick = false;
    const item = closest(/** @type {Element} */ (event.target), ".grid:not([data-pressed]) [data-entry]");
    if (item && event.isPrimary && event.button === 0) drag = new Drag(item, event);
  });
  addEventListener("pointermove", (event) => {
    if (!drag) return;
    drag.pointer = event;
    if (drag.ghost || !drag.hasMoved()) return;
    if (event.pointerType === "mouse") drag.lift();
    else abandon();
  });
  addEventListener("pointerup", async () => {
    const ended = drag;
    if (!ended) return;
    drag = undefined;
    ended.stop();
    ended.follow();
    const target = ended.target();
    swallowsClick = Boolean(ended.ghost) && ended.hasMoved();
    if (target) await onDrop(target);
    ended.clear();
    if (target) afterDrop();
  });
  addEventListener("pointercancel", abandon);
  addEventListener("keydown", (event) => {
    swallowsClick = event.key === "Escape" && Boolean(drag);
    if (swallowsClick) abandon();
  });
  board.addEventListener("click", (event) => swallowsClick && event.preventDefault());
  board.addEventListener("touchmove", (event) => drag?.ghost && event.preventDefault(), { passive: false });
  for (const type of ["contextmenu", "dragstart"]) board.addEventListener(type, (event) => drag && event.preventDefault());
}
