// Words, dates and prices in the page's language.

import { byId } from "./chat-dom.js";

/** @type {{words: Record<string, string>, names: Record<string, Record<string, string>>, towns?: Record<string, string[]>, common?: string[]}} */
const { words, names, towns = {}, common = [] } = JSON.parse(byId("script").textContent);
const locale = document.documentElement.lang.replace("en", "en-GB");

/** @param {string} key @param {...unknown} values */
export const say = (key, ...values) => words[key].replaceAll("{}", () => String(values.shift()));

/** The name of a trade, or of one of its jobs. */
export const nameOf = (trade = "", job = "") => names[trade]?.[job] || job || trade;
export const townsWith = (trade = "") => towns[trade] ?? [];
export const commonTrades = common.map((trade) => nameOf(trade));

/** Days and times are read as written, so they stay in the business's zone. @param {string} instant */
export const clock = (instant) => instant.slice(11, 16);

/** @param {string} instant @param {"short" | "long"} length */
export const day = (instant, length = "short") =>
  new Date(instant.slice(0, 10)).toLocaleDateString(locale, { weekday: length, day: "numeric", month: length, timeZone: "UTC" });

/** @param {Money} price */
export const money = ({ amount, currency }) =>
  Number(amount).toLocaleString(locale, { style: "currency", currency, minimumFractionDigits: amount.endsWith(".00") ? 0 : 2 });

/** @param {number} seconds */
export function after(seconds) {
  const [size, unit] = seconds > 5400 ? [3600, "hour"] : seconds > 90 ? [60, "minute"] : [1, "second"];
  return new Intl.RelativeTimeFormat(locale).format(Math.ceil(seconds / size), /** @type {"hour"} */ (unit));
}
