// What the page says to the player, or asks.

import { byId, dialogById } from "../dom.js";
import { Store } from "../store.js";
import { capitalised } from "../tell.js";

/** Why the last key or click did nothing. The caption shows it until the table changes. */
export const refusal = new Store({ text: "" });

/** @param {string} text */
export const say = (text) => refusal.set({ text });

/** The engine also speaks to the command line, whose flags and commands are no help here. @param {string} text */
export const forPlayers = (text) => capitalised(text.replace(/ \(--[^)]*\)|; [^;]*(--[a-z]|["`]bestmove )[^;]*$/g, ""));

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

/** In milliseconds: a second press this soon is half of a double click, though what lies under it may have changed. */
const DOUBLE_CLICK = 350;
let lastPress = -Infinity;

/** Guards a click that takes a turn. @param {() => void} deed @returns {(event: MouseEvent) => void} */
export function once(deed) {
  return ({ detail, timeStamp }) => {
    if (detail > 1 || (detail === 1 && timeStamp - lastPress < DOUBLE_CLICK)) return;
    if (detail === 1) lastPress = timeStamp;
    deed();
  };
}
