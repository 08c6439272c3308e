// Asks the browser where the person is. The position goes to the hub, and the page keeps it nowhere.

import { byId } from "./chat-dom.js";
import { tell } from "./chat-message.js";
import { showSession } from "./chat-session.js";
import { attemptNext } from "./chat-steps.js";
import { say } from "./chat-words.js";

/** Three decimals are about 100 metres: enough to sort by distance, too few for an address. @param {number} degrees */
const blur = (degrees) => Number(degrees.toFixed(3));

/** Gives the position, or the key of the words that say why there is none. @returns {Promise<Point | string>} */
const locate = () =>
  new Promise((resolve) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ lat: blur(coords.latitude), lon: blur(coords.longitude) }),
      (error) => resolve(error.code === error.PERMISSION_DENIED ? "location-refused" : "location-failed"),
      { timeout: 10_000, maximumAge: 60_000 },
    );
  });

/** Searches around the person, with whatever they have typed. The page stays usable while the browser asks for their consent. */
export async function searchNearby() {
  const typed = byId("text").value.trim();
  byId("place-status").textContent = say("locating");
  const near = await locate();
  const hasFailed = typeof near === "string";
  byId("place-status").textContent = hasFailed ? say(near) : "";
  if (hasFailed) return;
  await attemptNext(() => {
    if (!byId("hold").hidden) return showSession(); // They have picked a time meanwhile.
    const text = byId("text").value.trim() === typed ? typed : "";
    return tell({ text, set: { near } }, text || byId("near").textContent);
  });
}
