// Showing a move on the board before it is played, with a heat map of the replies to it.

/** @import {Move} from "../types.js" */

import { ask, Job } from "../api.js";
import { byId, element, inputById } from "../dom.js";
import { Store } from "../store.js";
import { account } from "./account.js";
import { once } from "./messages.js";
import { moveName } from "./notation.js";
import { isDealt, table } from "./table.js";
import { play } from "./turns.js";

/**
 * @typedef {object} Pointing
 * @property {Move | null} hovered under the pointer, or with the focus
 * @property {Move | null} tapped
 * @property {Move | null} leader the best move, for the heat map to fall back on
 * @property {number[][] | null} shares
 */

/** @type {Pointing} */
const NOTHING = { hovered: null, tapped: null, leader: null, shares: null };
const HEAT_DELAY = 120;

export const pointing = new Store(NOTHING);

/** The move that the game has next, while its turn is in view. @returns {Move | null} */
export function recordedMove() {
  const { turn, side, quiz, draft } = table.value;
  const { answer, fresh } = account.value;
  const recorded = fresh && !quiz && side.length + draft.length === 0 && answer?.record?.turns[turn - 1];
  return recorded ? { leave: "", position: "", word: "", ...recorded } : null;
}

export function shownMove() {
  const { hovered, tapped, leader } = pointing.value;
  const heated = inputById("heat").checked && table.value.draft.length === 0;
  return hovered ?? tapped ?? recordedMove() ?? (heated ? leader : null);
}

export function mountPointing() {
  const job = new Job(() => {}); // a recorded move has no map where its rack is unknown, or its word is not in the list
  let heatFor = "";
  function showHeat() {
    const [move, { question }] = [shownMove(), account.value];
    const wanted = question && inputById("heat").checked && move?.word ? moveName(move) : "";
    if (wanted === heatFor) return;
    heatFor = wanted;
    job.cancel();
    pointing.set({ shares: null });
    if (!wanted) return;
    job.start(async (signal) => pointing.set(await ask("replies", { ...question, move: wanted }, signal)), HEAT_DELAY);
  }

  account.watch(["question", "fresh"], () => {
    heatFor = "";
    job.cancel();
    pointing.set(NOTHING);
  });
  table.watch(["draft", "quiz", "review"], () => pointing.set({ hovered: null, tapped: null }));
  pointing.watch([], showHeat);
  inputById("heat").onchange = () => pointing.set({});
}

/**
 * Makes a row show its move when pointed at, and play it when chosen. A finger cannot point, so its tap only shows.
 * @param {HTMLButtonElement} row @param {() => Move | undefined} move
 * @returns {() => void} to be called when the row's move has changed
 */
export function pointAndPlay(row, move) {
  let [pointed, touched] = [false, false];
  const point = (/** @type {boolean} */ at) => {
    pointed = at;
    pointing.set({ hovered: (at && move()) || null });
  };
  const choose = once(() => {
    const chosen = move();
    if (!chosen) return;
    pointed = false;
    play(chosen);
    byId(isDealt() || table.value.turn ? "board-input" : "rack").focus({ preventScroll: true }); // the new tiles come next
  });
  row.onpointerdown = ({ pointerType }) => {
    touched = pointerType === "touch";
  };
  row.onmousedown = (event) => event.preventDefault(); // the focus is for what is typed next
  row.onpointermove = ({ pointerType }) => pointerType !== "touch" && !pointed && point(true);
  row.onfocus = () => row.matches(":focus-visible") && point(true);
  row.onpointerleave = row.onblur = () => point(false);
  row.onclick = (event) => {
    if (!touched || event.detail === 0) return choose(event);
    pointing.set({ tapped: move() ?? null });
    byId("table").scrollIntoView({ block: "nearest" });
  };
  return () => pointed && point(true);
}

/** A move's place, word and leave, as every list shows them. @param {Move} move */
export function drawMove(move) {
  const leave = move.leave && element("span", "leave", element("span", "unseen-text", " keeping "), move.leave);
  return [element("span", "place", move.position), " ", element("b", "word", move.word || moveName(move)), " ", leave];
}
