// Words, dates and prices in the page's language.

import { byId } from "./chat-dom.js";

/** @type {{words: Record<string, string>, lacks: Record<string, string>, towns?: Record<string, string[]>, common?: string[]}} */
const { words, lacks, towns = {}, common = [] } = JSON.parse(byId("script").textContent);
const locale = document.documentElement.lang.replace("en", "en-GB");

/** @param {string} key @param {...unknown} values */
export const say = (key, ...values) => words[key].replaceAll("{}", () => String(values.shift()));

export const townsWith = (trade = "") => towns[trade] ?? [];
export const commonTrades = common;

/** Says which of the asked needs an offer does not meet. @param {string[]} needs */
export const lacking = (needs) => say("lacks", needs.map((need) => lacks[need] ?? need).join(", "));

/** @param {number} km */
export const distance = (km) => km.toLocaleString(locale, { style: "unit", unit: "kilometer" });

/** @param {number} average */
export const stars = (average) => average.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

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
