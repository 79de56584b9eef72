// Showing a move on the board before it is played, with a heat map of the replies to it.

/** @import {Move} from "../types.js" */

import { ask, Job } from "../api.js";
import { byId, element, inputById } from "../dom.js";
import { Store } from "../store.js";
import { complain, counted } from "../tell.js";
import { moveName } from "./notation.js";
import { POSITION, play, positionRequest, table } from "./table.js";

/**
 * @typedef {object} Pointing
 * @property {Move | null} hovered under the pointer, or with the focus
 * @property {Move | null} pinned by a tap, or as the move that a game record has next
 * @property {Move | null} leader the best move, for the heat map to fall back on
 * @property {number[][] | null} shares
 */

/** @type {Pointing} */
const NOTHING = { hovered: null, pinned: null, leader: null, shares: null };
const HEAT_DELAY = 120;

export const pointing = new Store(NOTHING);

export function shownMove() {
  const { hovered, pinned, leader } = pointing.value;
  return hovered ?? pinned ?? (inputById("heat").checked ? leader : null);
}

export function mountPointing() {
  const job = new Job(complain);
  let heatFor = "";
  function showHeat() {
    const move = shownMove();
    const wanted = inputById("heat").checked && move?.word ? moveName(move) : "";
    if (wanted === heatFor) return;
    heatFor = wanted;
    job.cancel();
    pointing.set({ shares: null });
    const request = { ...positionRequest(), move: wanted };
    if (wanted) job.start(async (signal) => pointing.set(await ask("replies", request, signal)), HEAT_DELAY);
  }

  table.watch(POSITION, () => pointing.set(NOTHING));
  pointing.watch([], showHeat);
  pointing.watch([], showCaption);
  inputById("heat").onchange = () => pointing.set({});
  byId("play-shown").onclick = () => pointing.value.pinned && play(pointing.value.pinned);
}

function showCaption() {
  const move = shownMove();
  const { pinned, shares } = pointing.value;
  byId("board-hint").hidden = move !== null;
  byId("shown").hidden = move === null;
  byId("play-shown").hidden = move === null || move !== pinned;
  if (!move) return;
  const more = shares ? "; the figures are the % of replies on each square" : move.leave && `, keeping ${move.leave}`;
  byId("shown").replaceChildren(element("b", {}, moveName(move)), ` for ${counted(move.score, "point")}${more}`);
}

/**
 * Makes a row show its move when pointed at, and play it when chosen. A finger cannot point, so its first tap shows.
 * @param {HTMLButtonElement} row @param {() => Move | undefined} move
 * @returns {() => void} to be called when the row's move has changed
 */
export function pointAndPlay(row, move) {
  let [pointed, touched] = [false, false];
  const point = (/** @type {boolean} */ at) => {
    pointed = at;
    pointing.set({ hovered: (at && move()) || null });
  };
  row.onpointerdown = ({ pointerType }) => {
    touched = pointerType === "touch";
  };
  row.onpointerenter = ({ pointerType }) => pointerType !== "touch" && point(true);
  row.onfocus = () => row.matches(":focus-visible") && point(true);
  row.onpointerleave = row.onblur = () => point(false);
  row.onclick = ({ detail }) => {
    const [chosen, { pinned }] = [move(), pointing.value];
    if (!chosen) return;
    if (touched && detail > 0 && !(pinned && moveName(pinned) === moveName(chosen))) {
      pointing.set({ pinned: chosen });
      byId("board-frame").scrollIntoView({ block: "nearest" });
      return;
    }
    pointed = false;
    play(chosen);
    if (detail === 0) byId("rack").focus(); // chosen by a key: the new tiles come next
  };
  return () => pointed && point(true);
}

/** A move's place, word and leave, as every list shows them. @param {Move} move */
export function drawMove(move) {
  const leave = move.leave && element("span", "leave", element("span", "unseen-text", " keeping "), move.leave);
  return [element("span", "place", move.position), " ", element("b", "word", move.word || moveName(move)), " ", leave];
}
