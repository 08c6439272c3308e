// What this device remembers of its user, for all of the hub's pages: the signed proofs of their phones and emails, and the
// private links of the bookings made here. It lives in localStorage, so nothing is sent unless a page puts it in a request.

const storageKey = "device";
const year = 365 * 24 * 3600 * 1000;
const maxEntries = 50;

/** @typedef {{contact: string, proof: string, savedAt: number}} KeptProof */
/** @typedef {{link: string, savedAt: number}} KeptLink */
/** @typedef {{proofs: KeptProof[], links: KeptLink[]}} Kept Both lists have the newest first. */

/** @param {{savedAt: number}} entry */
const isFresh = ({ savedAt }) => Date.now() - savedAt < year;

/** Reads anew each time, since another tab may have written. @returns {Kept} */
function load() {
  try {
    const { proofs = [], links = [] } = JSON.parse(localStorage.getItem(storageKey) ?? "{}");
    return { proofs: proofs.filter(isFresh), links: links.filter(isFresh) };
  } catch {
    return { proofs: [], links: [] };
  }
}

/** @param {Partial<Kept>} changes */
function save(changes) {
  const { proofs, links } = { ...load(), ...changes };
  try {
    localStorage.setItem(storageKey, JSON.stringify({ proofs: proofs.slice(0, maxEntries), links: links.slice(0, maxEntries) }));
  } catch {
    // Without storage the hub asks for a code each time.
  }
}

/** Writes a typed phone or email in one way. The hub checks each proof, so a mismatch here only costs a code. @param {string} typed */
export function canonical(typed) {
  if (typed.includes("@")) return typed.trim().toLowerCase();
  const digits = typed.replace(/\D/g, "").replace(/^00/, "");
  return digits.length === 9 ? `+48${digits}` : `+${digits}`;
}

/** The proofs of the last year, newest first. */
export const proofs = () => load().proofs;

/** @param {string} contact A phone or an email, however it was typed. */
export const proofFor = (contact) => proofs().find((kept) => kept.contact === canonical(contact))?.proof;

/** The phone that was last proven here. */
export const provenPhone = () => proofs().find(({ contact }) => contact.startsWith("+"))?.contact;

/** Groups the digits of a Polish number, to be read. @param {string} phone */
export const spaced = (phone) => phone.replace(/^\+48(\d{3})(\d{3})(\d{3})$/, "+48\u00a0$1\u00a0$2\u00a0$3");

/** @param {string} contact */
const otherProofs = (contact) => proofs().filter((kept) => kept.contact !== canonical(contact));

/** @param {string} contact @param {string} proof */
export function keepProof(contact, proof) {
  if (proofFor(contact) === proof) return;
  save({ proofs: [{ contact: canonical(contact), proof, savedAt: Date.now() }, ...otherProofs(contact)] });
}

/** @param {string} contact */
export const forgetProof = (contact) => save({ proofs: otherProofs(contact) });

/** A link is kept as its path, /b/TOKEN. @param {string} link */
const pathOf = (link) => new URL(link, location.origin).pathname;

/** The paths of the private pages of the bookings made here, newest first. */
export const links = () => load().links.map(({ link }) => link);

/** @param {string} link */
const otherLinks = (link) => load().links.filter((kept) => kept.link !== pathOf(link));

/** @param {string} link */
export const keepLink = (link) => save({ links: [{ link: pathOf(link), savedAt: Date.now() }, ...otherLinks(link)] });

/** @param {string} link */
export const forgetLink = (link) => save({ links: otherLinks(link) });

/** Forgets every proof and link, for "this is not me". */
export const forgetAll = () => save({ proofs: [], links: [] });

/** Tells the device's other tabs, by a storage event, that a booking has changed. Nothing stays stored. */
export function announceChange() {
  try {
    localStorage.setItem("changed", "");
    localStorage.removeItem("changed");
  } catch {
    // They find out when they are next looked at.
  }
}
