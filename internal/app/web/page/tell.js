// Words for the player: figures, failures, and what a screen reader should hear.

import { byId } from "./dom.js";

/** @param {unknown} error */
export const reason = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function complain(error) {
  byId("alert").hidden = false;
  byId("alert-text").textContent = reason(error);
}

export function dismiss() {
  byId("alert").hidden = true;
}

/** @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** A file's name at the start stays as it is. */
export const capitalised = (/** @type {string} */ text) => text.replace(/^(?!\S*\.\w)./u, (first) => first.toUpperCase());
export const decimal = (/** @type {number} */ n, places = 1) =>
  (Number(n.toFixed(places)) || 0).toFixed(places).replace("-", "−");
export const signed = (/** @type {number} */ n, places = 1) => decimal(n, places).replace(/^\d/, "+$&");
export const percent = (/** @type {number} */ share, places = 1) => `${decimal(100 * share, places)}%`;

/** @param {number} n @param {string} noun */
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
