// What the page says to the player, or asks.

import { byId, dialogById } from "../dom.js";
import { Store } from "../store.js";
import { capitalised } from "../tell.js";

/** Why the last key or click did nothing. The caption shows it until the table changes. */
export const refusal = new Store({ text: "" });

/** @param {string} text */
export const say = (text) => refusal.set({ text });

/** The engine also speaks to the command line, whose flags and commands are no help here. @param {string} text */
export function forPlayers(text) {
  const withoutFlags = text.replace(/ \(--[^)]*\)|; [^;]*(--[a-z]|["`]bestmove )[^;]*$/g, "");
  return capitalised(withoutFlags.replace("(lower case is a blank)", "(Shift or “Blank” lays a blank)"));
}

/** @param {string} question @returns {Promise<boolean>} */
export function agrees(question) {
  const dialog = dialogById("question-dialog");
  byId("question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** A second press within this many milliseconds and pixels is half of a double click. */
const DOUBLE_CLICK = { time: 350, distance: 12 };

/** Guards a click that takes a turn. The page shifts at once, so the second half of a double click could land on anything.
 * @param {() => void} deed @returns {(event: MouseEvent) => void} */
export function once(deed) {
  return (first) => {
    /** @param {MouseEvent} event */
    function swallow(event) {
      if (Math.hypot(event.screenX - first.screenX, event.screenY - first.screenY) > DOUBLE_CLICK.distance) return;
      if (event.detail === 0 || (event.detail === 1 && event.timeStamp - first.timeStamp > DOUBLE_CLICK.time)) return;
      event.preventDefault();
      event.stopPropagation();
    }
    const options = { capture: true, signal: AbortSignal.timeout(1000) };
    if (first.detail > 0)
      for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, swallow, options);
    deed();
  };
}
