// Changing the rules under a position or a game. What cannot come along goes only if the player agrees.

/** @import {Rules} from "../types.js" */
/** @import {Table} from "./types.js" */

import { ask, Job } from "../api.js";
import { byId } from "../dom.js";
import { Store } from "../store.js";
import { complain, reason } from "../tell.js";
import { asPosition, preview, settled } from "./account.js";
import { agrees, forPlayers } from "./messages.js";
import { faceOf, readPosition } from "./notation.js";
import { isPassing } from "./retrying.js";
import { at, emptyBoard, gameRequest, table } from "./table.js";

/** A new list takes a moment to index. When it ends, menus go back to what the table says. */
export const changing = new Store({ now: false });

const job = new Job((error) => complain(forPlayers(reason(error))));

/** @param {(signal: AbortSignal) => Promise<Partial<Table>> | Partial<Table>} choose */
export function changeRules(choose) {
  job.start(async (signal) => {
    byId("words").ariaBusy = "true";
    changing.set({ now: true });
    try {
      await adopt(await choose(signal), signal);
    } finally {
      if (!signal.aborted) {
        byId("words").ariaBusy = null;
        changing.set({ now: false });
      }
    }
  });
}

/** @param {Partial<Table>} change @param {AbortSignal} signal @returns {Promise<boolean>} whether it was made */
export async function adopt(change, signal) {
  const { rules } = await ask("position", gameRequest({ ...table.value, ...change }), signal);
  const lost = [];
  const { game, bonus, history } = table.value;
  if (bonus && change.game && change.game !== game && !change.board) lost.push("your own bonus squares");
  if (history && !("history" in change) && !(await replays({ ...change, ...fit(table.value, rules) }, signal))) {
    await settled();
    change = { ...asPosition(), ...change };
    lost.push("the turns of this game");
  }
  const { board } = { ...table.value, ...change };
  const { board: kept } = fit({ ...table.value, ...change }, rules);
  const tiles = board.flatMap((line, row) => line.filter((tile, column) => tile !== at(kept, { row, column })));
  if (tiles.length > 0) lost.push(`the board’s ${tiles.join(" ")}`);
  if (lost.length > 0 && !(await agrees(`These rules have no place for ${lost.join(", nor for ")}. Go on?`))) return false;
  signal.throwIfAborted();
  table.edit({ ...change, ...fit({ ...table.value, ...change }, rules) });
  return true;
}

/** @param {Partial<Table>} change @param {AbortSignal} signal */
function replays(change, signal) {
  return preview(change, signal).then(
    () => true,
    (error) => (signal.aborted || isPassing(error) ? Promise.reject(error) : false),
  );
}

/** Keeps the tiles that the rules have, and have room for. @param {Table} from @param {Rules} rules */
function fit(from, rules) {
  const kept = (/** @type {string} */ tile) => (rules.letters.some((l) => l.tile === faceOf(rules, tile)) ? tile : "");
  const board = emptyBoard(rules).map((line, row) => line.map((_, column) => kept(at(from.board, { row, column }))));
  const resized = rules.rows !== table.value.rules.rows || rules.columns !== table.value.rules.columns;
  return { rules, board, ...(resized && { draft: [], cursor: { ...readPosition(rules.start), down: false } }) };
}
