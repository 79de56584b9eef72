// The table is the one document of the word game: all that the player has told, and nothing that follows from it.
// Undo steps through it, the address holds it, and the engine gives an account of it.

/** @import {Rules} from "../types.js" */
/** @import {History, Square, Table} from "./types.js" */

import { Store } from "../store.js";
import { amendmentsOf } from "./amended.js";
import { readPosition } from "./notation.js";

export const NO_WORDS = { id: "none", name: "No word list" };

/** @type {(keyof Table)[]} */
export const GAME = ["game", "language", "words", "amended", "bonus", "bingo", "rack_size"];

/** The view of a game as it stands, with nothing being tried. @satisfies {Partial<Table>} */
export const NOW = { turn: 0, side: [], sideRack: null, quiz: false, draft: [] };

/** @satisfies {Partial<Table>} */
export const NO_GAME = { ...NOW, history: null, review: null, hints: false, cgp: "" };

export const table = new Store(
  /** @type {Table} */ ({
    game: "",
    language: "",
    words: NO_WORDS,
    amended: 0,
    bonus: null,
    bingo: null,
    rack_size: null,
    rules: { rows: 0, columns: 0, bonus: [], start: "A1", rack_size: 0, bingo: 0, letters: [] },
    board: [],
    scores: [0, 0],
    rack: "",
    cursor: { row: 0, column: 0, down: false },
    ...NO_GAME,
  }),
);

/** The part of every request that gives the rules and the words. @param {Table} from */
export function gameRequest(from = table.value) {
  const { game, language, words, bonus, bingo, rack_size } = from;
  return { game, language, words: words.id, ...amendmentsOf(from), bonus, bingo, rack_size };
}

/** @param {Table} from */
export function tableRequest(from = table.value) {
  const { board, scores, cgp, history, turn, side } = from;
  return { ...gameRequest(from), board, scores, cgp, history, turn, side, rack: typedRack(from) };
}

/** @param {Table} from */
export const typedRack = ({ turn, rack, sideRack } = table.value) => (turn ? sideRack : rack);

/** @param {string} text */
export const setRack = (text) => table.edit(table.value.turn ? { sideRack: text } : { rack: text });

/** Whether the game in view is one against the engine, which deals the tiles. @param {Table} from */
export const isDealt = ({ history, turn } = table.value) => Boolean(history?.engine) && turn === 0;

/** @param {Partial<History>} [parts] @returns {History} */
export function newHistory(parts) {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { id: seed.toString(36), gcg: null, engine: "", seed, seat: 0, steps: [], ...parts };
}

/** @param {Rules} rules */
export const emptyBoard = (rules) => rules.bonus.map((row) => row.map(() => ""));

/** @param {string[][]} grid @param {Square} square */
export const at = (grid, { row, column }) => grid[row]?.[column] ?? "";

/** @param {string[][]} grid @param {Square} square @param {string} text */
export const withSquare = (grid, { row, column }, text) => grid.map((line, r) => (r === row ? line.with(column, text) : line));

/** The bonus squares as the engine takes them, with a star on a start square that is off the centre. @param {Rules} rules */
export function starred({ bonus, start, rows, columns }) {
  const square = readPosition(start);
  const central = square.row === Math.floor(rows / 2) && square.column === Math.floor(columns / 2);
  return central ? bonus : withSquare(bonus, square, `${at(bonus, square)}*`);
}

/** The change that lays a tile, or with "" lifts one: in a game, as part of the turn being typed.
 * @param {Square} square @param {string} tile @returns {Partial<Table>} */
export function withTile({ row, column }, tile) {
  const { board, history, draft } = table.value;
  if (!history) return at(board, { row, column }) === tile ? {} : { board: withSquare(board, { row, column }, tile), cgp: "" };
  const others = draft.filter((laid) => laid.row !== row || laid.column !== column);
  return { draft: tile ? [...others, { row, column, tile }] : others };
}

/** @param {Square} square @param {string} tile */
export const setTile = (square, tile) => table.edit(withTile(square, tile));
