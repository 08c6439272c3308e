// Shows a round's offers.

import { announce, button, byId, make } from "./chat-dom.js";
import { clock, day, money, say } from "./chat-words.js";

const maxShown = 20;

/** Who, what, where and for how much. @param {Bid} bid */
export function summary(bid) {
  const { listPrice, price } = bid, minutes = Math.round((Date.parse(bid.end) - Date.parse(bid.start)) / 60_000);
  const name = Object.assign(make("a", bid.businessName), { href: `/firma/${bid.business}?lang=${document.documentElement.lang}` });
  return make("div summary",
    make("h3", name),
    make("p price", listPrice && make("s", make("span unseen", say("was")), money(listPrice)), bid.priceFrom ? say("from", money(price)) : money(price)),
    make("p", [bid.serviceName, say("minutes", minutes), bid.staffName].filter(Boolean).join(" · ")),
    make("p muted", bid.address, bid.sample && make("span sample", say("sample"))));
}

/** @param {Bid} bid @param {(id: string) => unknown} [pick] Without it the times cannot be picked yet. */
function card(bid, pick) {
  const times = make("div times");
  for (const slot of [bid, ...(bid.alternatives ?? [])]) {
    const price = slot.price.amount !== bid.price.amount && money(slot.price);
    const time = button([clock(slot.start), () => pick?.(slot.id)], slot === bid ? "time best" : "time");
    time.prepend(make("small", day(slot.start)));
    if (price) time.append(make("small", price));
    time.ariaLabel = [day(slot.start, "long"), clock(slot.start), price, bid.businessName].filter(Boolean).join(", ");
    time.toggleAttribute("disabled", !pick);
    times.append(time);
  }
  return make("li card stack", summary(bid), times);
}

/** @param {Bid[]} fresh @param {number} answered @param {number} asked */
export function showArrivals(fresh, answered, asked) {
  const list = byId("offers");
  byId("round").hidden = false;
  byId("round-title").textContent = say("asking", answered, asked);
  list.append(...fresh.slice(0, maxShown - list.children.length).map((bid) => card(bid)));
}

/** @param {Bid[]} bids @param {(id: string) => unknown} [pick] */
export function showOffers(bids, pick) {
  byId("round").hidden = !bids.length;
  byId("round-title").replaceChildren(say("offers"), make("small muted", say("count", bids.length)));
  byId("offers").replaceChildren(...bids.map((bid) => card(bid, pick)));
  announce(bids.length ? say("count", bids.length) : "");
}
