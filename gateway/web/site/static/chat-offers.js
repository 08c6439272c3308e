// Shows a round's offers.

import { announce, button, byId, make } from "./chat-dom.js";
import { known } from "./chat-memory.js";
import { clock, day, distance, lacking, money, say, stars } from "./chat-words.js";

const maxShown = 20;

/** @param {Bid | Choice} line */
const cost = ({ price, priceFrom }) => price && (priceFrom ? say("from", money(price)) : money(price));

/** @param {...(string | undefined)} parts */
const row = (...parts) => make("p", parts.filter(Boolean).join(" · "));

/** Where the visit is, and how far. @param {Bid} bid */
function place({ needsAddress, address = "", town = "", distanceKm }) {
  const where = [address, !address.endsWith(town) && town].filter(Boolean).join(", ");
  const howFar = distanceKm !== undefined && distance(distanceKm);
  return [needsAddress && say("at-yours"), needsAddress ? town : where, howFar].filter(Boolean).join(" · ");
}

/** The business's page, with this offer's services and day chosen. @param {Bid} bid */
function pageOf({ business, service, items, start }) {
  const { people = 1, staff } = known.understood?.intent ?? {};
  const query = new URLSearchParams({ lang: document.documentElement.lang, date: start.slice(0, 10) });
  for (const id of new Set(items?.map((item) => item.service) ?? [service])) query.append("service", id);
  if (people > 1) query.set("people", String(people));
  if (staff) query.set("staff", staff);
  return `/firma/${business}?${query}`;
}

/** @param {Rating} rating */
function rated({ average, count }) {
  const shown = Object.assign(make("span", `★ ${stars(average)} (${count})`), { ariaHidden: "true" });
  return make("p rating", shown, make("span unseen", say("rating", stars(average), count)));
}

/** Who, what, where and for how much. @param {Bid} bid */
export function summary(bid) {
  const { listPrice } = bid, minutes = Math.round((Date.parse(bid.end) - Date.parse(bid.start)) / 60_000);
  const name = Object.assign(make("a", bid.businessName), { href: pageOf(bid) });
  return make("div summary",
    make("h3", name),
    make("p price", listPrice && make("s", make("span unseen", say("was")), money(listPrice)), cost(bid)),
    bid.rating && rated(bid.rating),
    ...(bid.items?.map((item) => row(clock(item.start), item.serviceName, item.staffName)) ?? []),
    bid.items ? row(say("in-all", minutes)) : row(bid.serviceName, say("minutes", minutes), bid.staffName),
    bid.similar && make("p similar", say("similar")),
    bid.lacks && make("p lacks", lacking(bid.lacks)),
    make("p muted", place(bid), bid.sample && make("span sample", say("sample"))));
}

/** The other lines that may be meant. @param {Bid} bid @param {OfferActions} [actions] */
function choices(bid, actions) {
  const buttons = (bid.choices ?? []).map((choice) => {
    const line = button([choice.serviceName, () => actions?.choose(bid, choice)], "choice");
    line.append(make("small", [cost(choice), choice.durationMin && say("minutes", choice.durationMin)].filter(Boolean).join(" · ")));
    line.toggleAttribute("disabled", !actions);
    return line;
  });
  return buttons.length > 0 && make("div", make("p muted", say("choices")), make("div choices", ...buttons));
}

/** @param {Bid} bid @param {OfferActions} [actions] Without them nothing can be picked yet. */
function card(bid, actions) {
  const times = make("div times");
  for (const slot of [bid, ...(bid.alternatives ?? [])]) {
    const price = slot.price.amount !== bid.price.amount && money(slot.price);
    const seats = slot.seatsLeft && say("seats", slot.seatsLeft);
    const time = button([clock(slot.start), () => actions?.hold(slot.id)], slot === bid ? "time best" : "time");
    time.prepend(make("small", day(slot.start)), " ");
    if (price) time.append(" ", make("small", price));
    if (seats) time.append(" ", make("small", seats));
    time.ariaLabel = `${time.textContent}, ${bid.businessName}`;
    time.toggleAttribute("disabled", !actions);
    times.append(time);
  }
  return make("li card stack", summary(bid), times, choices(bid, actions));
}

/** @param {Bid[]} fresh @param {number} answered @param {number} asked */
export function showArrivals(fresh, answered, asked) {
  const list = byId("offers");
  byId("round").hidden = false;
  byId("round-title").textContent = say("asking", answered, asked);
  list.append(...fresh.slice(0, maxShown - list.children.length).map((bid) => card(bid)));
}

/** @param {Bid[]} bids @param {OfferActions} [actions] @param {boolean} widened Whether they come from beyond the asked place. */
export function showOffers(bids, actions, widened = false) {
  byId("widened").hidden = !widened;
  byId("round").hidden = !bids.length;
  byId("round-title").replaceChildren(say("offers"), make("small muted", say("count", bids.length)));
  byId("offers").replaceChildren(...bids.map((bid) => card(bid, actions)));
  announce(bids.length ? say("count", bids.length) : "");
}
