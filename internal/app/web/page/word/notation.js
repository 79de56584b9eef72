// Tiles, squares and moves as the engine writes them. A tile in lower case is a blank.

/** @import {Move, Rules} from "../types.js" */
/** @import {Square} from "./types.js" */

/** @param {string} text like "A[CH]o" */
export function splitTiles(text) {
  return Array.from(text.normalize().matchAll(/\[([^\]]+)\]|\P{M}\p{M}*/gu), (match) => match[1] ?? match[0]);
}

/** @param {string} tile */
export const bracketed = (tile) => (splitTiles(tile).length > 1 ? `[${tile}]` : tile);

/** @param {string} tile */
export const isBlank = (tile) => /^\p{Ll}|\?$/u.test(tile);

/** @param {Rules} rules */
const locale = (rules) => (rules.letters.some(({ tile }) => tile === "İ") ? "tr" : "en");

/** @param {Rules} rules @param {string} text */
export const upper = (rules, text) => text.replaceAll("ß", "ẞ").toLocaleUpperCase(locale(rules));

/** In a script without case, a question mark follows the letter. @param {Rules} rules @param {string} letter */
export function asBlank(rules, letter) {
  const lower = letter.toLocaleLowerCase(locale(rules));
  return lower === letter ? `${letter}?` : lower;
}

/** The letter that a tile shows, be it a blank or not. @param {Rules} rules @param {string} tile */
export const faceOf = (rules, tile) => upper(rules, tile.replace(/(.)\?$/u, "$1"));

/** @param {Rules} rules @param {string} tile in either case */
export function letterOf(rules, tile) {
  const name = faceOf(rules, tile);
  const named = (/** @type {string} */ text) => rules.letters.find((letter) => letter.tile === text);
  return named(name) ?? named(withoutAccents(name));
}

/** @param {string} text */
export const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");

/** @param {number} column @returns {string} */
export function columnName(column) {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

/** @param {Square} square */
export const squareName = ({ row, column }) => `${columnName(column)}${row + 1}`;

/** @param {string} position "8H" across or "H8" down */
export function readPosition(position) {
  const letters = [...position.replace(/\d/g, "")];
  return {
    row: Number(position.replace(/\D/g, "")) - 1,
    column: letters.reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    down: !/^\d/.test(position),
  };
}

/** The squares of a word, with its tiles. @param {string} name like "8H CAT" */
export function squaresOf(name) {
  const [position = "", word = ""] = name.split(" ");
  const { row, column, down } = readPosition(position);
  return splitTiles(word).map((tile, i) => (down ? { row: row + i, column, tile } : { row, column: column + i, tile }));
}

/** The board with the move's main word on it. @param {string[][]} board @param {Move} move */
export function boardAfter(board, move) {
  const after = board.map((row) => [...row]);
  for (const { row, column, tile } of squaresOf(`${move.position} ${move.word}`)) {
    const line = after[row];
    if (line) line[column] ||= tile;
  }
  return after;
}

/** @param {{position?: string, word?: string, kind?: string, exchanged?: string}} move */
export function moveName(move) {
  return move.word ? `${move.position} ${move.word}` : `${move.kind} ${move.exchanged ?? ""}`.trim();
}
