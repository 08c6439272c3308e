// Opens the agenda at now, keeps it up to date, and lets its entries be dragged.
import { watchDrags } from "./board-drag.js";
import { askToMove } from "./board-drop.js";
import { keepUpdated, refresh } from "./board-live.js";

/** Scrolls to the line at now, or else to the first entry or shift. */
function scrollToNow() {
  const grid = /** @type {HTMLElement} */ (document.getElementById("grid"));
  const now = grid.querySelector(".now");
  const starts = now ? [now] : [...grid.querySelectorAll(grid.querySelector("[data-entry]") ? ".item" : ".shift")];
  if (starts.length === 0) return;
  const box = grid.getBoundingClientRect();
  const top = Math.min(...starts.map((start) => start.getBoundingClientRect().top));
  const headAndHalfAnHour = 110;
  grid.scrollTop += top - box.top - headAndHalfAnHour;
  grid.scrollLeft += (grid.querySelector(".today")?.getBoundingClientRect().left ?? 0) - box.left - box.width / 3;
  const isOutOfSight = starts.every((start) => start.getBoundingClientRect().top > innerHeight * 0.8);
  if (isOutOfSight) document.getElementById("live")?.scrollIntoView();
  if (now && now.getBoundingClientRect().top > innerHeight * 0.8) now.scrollIntoView({ block: "center" });
}

scrollToNow();
keepUpdated();
watchDrags(askToMove, refresh);
