// A game of dice. The page holds its moves, and asks the engine for all that follows from them.

/** @import {Action, Advice, Game, View} from "./types.js" */

import { ask } from "../api.js";
import { byId } from "../dom.js";
import { Store } from "../store.js";
import { capitalised, reason } from "../tell.js";

/** What the engine would not take, and for something typed on the card, where and what that was.
 * @typedef {{why: string, cell?: string, text?: string}} Refusal */

export const game = new Store({
  view: /** @type {View | null} */ (null),
  /** Tell apart the cards, and the decisions, of two views. */
  cards: "",
  decision: "",
  /** The dice so far of a roll that is being entered. */
  typed: "",
  target: 0,
  seed: 0,
  /** The latest refusal, until the next move. */
  problem: /** @type {Refusal | null} */ (null),
  /** The cells that still show what was refused. */
  flagged: /** @type {Refusal[]} */ ([]),
});
export const advised = new Store({ advice: /** @type {Advice | null} */ (null) });

/** The game as the engine last gave it. */
export function now() {
  if (!game.value.view) throw new Error("No game is open. Reload the page.");
  return game.value.view;
}

/** @returns {Game} */
export function held() {
  const { rules, players, moves } = now();
  return { rules, players, moves };
}

export const enginesTurn = () => !now().over && !!now().cards[now().seat]?.engine;
export const boxName = (/** @type {string} */ box) => now().boxes.find((entry) => entry.box === box)?.name ?? box;
export const cellOf = (/** @type {number} */ seat, /** @type {string} */ row) => `cell-${seat}-${row}`;
export const newSeed = () => Math.floor(Math.random() * 2 ** 32);

let queue = Promise.resolve();
let waiting = 0;

/** Does each action after those before it, so that quick hands lose nothing. @param {() => unknown} action */
export function inOrder(action) {
  waiting++;
  byId("dice").ariaBusy = "true";
  queue = queue
    .then(async () => void (await action()))
    .catch((error) => game.set({ problem: { why: capitalised(reason(error)) } }))
    .then(() => {
      if (--waiting === 0) byId("dice").ariaBusy = null;
    });
}

/** The moves as they were before each undo. @type {string[][]} */
let undone = [];

/** @param {View} view @param {Refusal[]} [flagged] */
export function show(view, flagged = []) {
  const cards = JSON.stringify([view.rules, view.cards]);
  undone = [];
  game.set({ view, cards, decision: [cards, view.seat, view.dice, view.rerolls].join(), typed: "", problem: null, flagged });
}

/** @param {string} move or "" for none @param {string[]} [moves] those that it follows */
export async function play(move, moves = now().moves) {
  const view = await ask("dice/game", { ...held(), moves, play: move, seed: game.value.seed });
  const filled = view.last_entry && cellOf(view.last_entry.seat, view.last_entry.box);
  const stillWrong = game.value.flagged.filter(({ cell }) => cell !== filled || !move.startsWith("score"));
  show(view, stillWrong);
}

/** Does nothing if the moment has passed, as it has by the second half of a double tap. @param {Action} action */
export function take(action) {
  const { decision } = game.value;
  const move = action.action === "keep" ? `keep ${action.dice}` : `score ${action.box}`;
  inOrder(() => decision === game.value.decision && play(move));
}

/** Writes in a box or in the row "bonuses", or flags the cell. @param {number} seat @param {string} row @param {string} text */
export async function write(seat, row, text) {
  const cell = cellOf(seat, row);
  const others = game.value.flagged.filter((flag) => flag.cell !== cell);
  const move = row === "bonuses" ? `bonuses ${text || 0}` : text ? `write ${row} ${text}` : `erase ${row}`;
  try {
    if (/\s/.test(text)) throw new Error(`“${text}” is not one number`);
    if (text || row === "bonuses" || row in (now().cards[seat]?.points ?? {})) await play(`${move} for ${seat + 1}`);
    game.set({ flagged: others, problem: null });
  } catch (error) {
    const problem = { cell, text, why: capitalised(reason(error)) };
    game.set({ problem, flagged: [...others, problem] });
  }
}

export const history = {
  undo: () =>
    inOrder(async () => {
      if (game.value.typed || game.value.flagged.length > 0) return show({ ...now() });
      const later = [...undone, now().moves];
      await play("undo");
      undone = later;
    }),
  redo: () =>
    inOrder(async () => {
      const [rest, moves] = [undone.slice(0, -1), undone.at(-1)];
      if (moves) await play("", moves);
      undone = rest;
    }),
};
