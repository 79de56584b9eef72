// The table is all that the player has set up. Every view follows it, and undo steps through it.

/** @import {GameRecord, Move, Rules, Upload, View, WordList} from "../types.js" */
/** @import {Square} from "./notation.js" */

import { Store } from "../store.js";
import { announce } from "../tell.js";
import { boardAfter, boardField, moveName, readPosition } from "./notation.js";

/**
 * @typedef {object} Table
 * @property {string} game
 * @property {string} language
 * @property {WordList} words
 * @property {Rules} rules
 * @property {string[][] | null} bonus null while the game's own squares stand
 * @property {string[][]} board
 * @property {string} rack as typed, which may be wrong
 * @property {[number, number]} scores
 * @property {{opponentRack: string, tail: string}} extras what else a CGP line said; it holds until the board changes
 * @property {(GameRecord & {file: Upload}) | null} record
 * @property {number} turn of the record, from 1
 */

export const UNKNOWN = { opponentRack: "", tail: "0" };
export const NO_WORDS = { id: "none", name: "No word list" };

/** @type {(keyof Table)[]} */
export const GAME = ["game", "language", "words", "bonus"];
/** @type {(keyof Table)[]} */
export const POSITION = [...GAME, "board", "rack", "scores", "extras"];

export const table = new Store(
  /** @type {Table} */ ({
    game: "",
    language: "",
    words: NO_WORDS,
    rules: { rows: 0, columns: 0, bonus: [], start: "A1", rack_size: 0, letters: [] },
    bonus: null,
    board: [],
    rack: "",
    scores: [0, 0],
    extras: UNKNOWN,
    record: null,
    turn: 1,
  }),
);

/** @param {Pick<Table, "game" | "language" | "words" | "bonus">} from */
export function gameRequest({ game, language, words, bonus } = table.value) {
  return { game, language, words: words.id, bonus };
}

/** The rack goes apart from the CGP, so that a slip in it gets a message of its own. */
export function positionRequest() {
  const { board, rack, scores, extras } = table.value;
  return { ...gameRequest(), cgp: `${boardField(board)} /${extras.opponentRack} ${scores.join("/")} ${extras.tail}`, rack };
}

/** The part of the table that a position from the server gives. @param {View} view @returns {Partial<Table>} */
export function fromView({ state, cgp }) {
  return {
    board: state.board,
    rack: state.rack,
    scores: [state.score, state.opponent_score],
    extras: { opponentRack: state.opponent_rack, tail: cgp.split(" ").slice(3).join(" ") },
  };
}

/** Why no moves can be looked for yet, or "". */
export function missing() {
  const { words, rack } = table.value;
  if (words.id === NO_WORDS.id) return "Choose a word list for this language, or add one of your own.";
  return rack ? "" : "Type your rack to see moves.";
}

/** @param {Rules} rules */
export const emptyBoard = (rules) => rules.bonus.map((row) => row.map(() => ""));

/** @param {string[][]} grid @param {Square} square */
export const at = (grid, { row, column }) => grid[row]?.[column] ?? "";

/** @param {string[][]} grid @param {Square} square @param {string} text */
export const withSquare = (grid, { row, column }, text) => grid.map((line, r) => (r === row ? line.with(column, text) : line));

/** The bonus squares as the server takes them, with a star on a start square that is off the centre. @param {Rules} rules */
export function starred({ bonus, start, rows, columns }) {
  const square = readPosition(start);
  const central = square.row === Math.floor(rows / 2) && square.column === Math.floor(columns / 2);
  return central ? bonus : withSquare(bonus, square, `${at(bonus, square)}*`);
}

/** @param {Square} square @param {string} tile */
export function setTile(square, tile) {
  const { board } = table.value;
  if (at(board, square) !== tile) table.edit({ board: withSquare(board, square, tile), extras: UNKNOWN });
}

/** @param {Move} move */
export function play(move) {
  const { board, scores } = table.value;
  table.edit({
    board: boardAfter(board, move),
    rack: move.leave,
    scores: [scores[0] + move.score, scores[1]],
    extras: UNKNOWN,
  });
  announce(`Played ${moveName(move)} for ${move.score}.`);
}
