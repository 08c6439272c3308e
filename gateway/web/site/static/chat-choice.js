// Narrows the conversation to one line of one price list, and widens it again.

import { byId } from "./chat-dom.js";
import { known, memory, remember } from "./chat-memory.js";
import { tell } from "./chat-message.js";

/** Asks a bidder for another line of its price list. @param {Bid} bid @param {Choice} choice */
export async function choose(bid, { service, serviceName }) {
  const { trade, job, also, town, district, radiusKm, business: asked } = known.understood?.intent ?? {};
  if (!asked) {
    const area = bid.town === town ? {} : { town, district, radiusKm };
    remember({ beforeChoice: { trade, job, also, ...area } });
    if (!history.state?.chosen) history.pushState({ chosen: true }, ""); // Back then leads to all offers
  }
  await tell({ selection: { business: bid.business, service } }, serviceName);
}

/** Asks every business again. A chosen line has replaced the wanted work, and maybe the town, so those are put back. */
export async function askAll() {
  const wanted = known.understood?.intent.service ? memory.beforeChoice : undefined;
  await tell({ clear: wanted && !wanted.job ? ["business", "job"] : ["business"], set: wanted }, byId("all").textContent);
  remember({ beforeChoice: undefined });
}
