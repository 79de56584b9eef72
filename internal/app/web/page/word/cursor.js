// Where the next letter goes, and typing it there.

/** @import {Square} from "./notation.js" */

import { Store } from "../store.js";
import { announce } from "../tell.js";
import { asBlank, faceOf, isBlank, squareName, upper, withoutAccents } from "./notation.js";
import { at, setTile, table } from "./table.js";

/** blank says that the next letter is one; brush is the bonus being painted, or null while tiles are typed. */
export const cursor = new Store({ row: 0, column: 0, down: false, blank: false, brush: /** @type {string | null} */ (null) });

/**
 * The squares typed since the cursor was last placed, for Backspace to retrace: what each held
 * before, the letters typed into it, and the board that resulted.
 * @type {(Square & {was: string, letters: string, board: string[][]})[]}
 */
let trail = [];

/** @param {Square} square */
function within({ row, column }) {
  const { rows, columns } = table.value.rules;
  return { row: Math.max(0, Math.min(row, rows - 1)), column: Math.max(0, Math.min(column, columns - 1)) };
}

/** @param {number} steps */
function ahead(steps) {
  const { row, column, down } = cursor.value;
  return within(down ? { row: row + steps, column } : { row, column: column + steps });
}

/** @param {Square} square */
export function moveTo(square) {
  trail = [];
  cursor.set(within(square));
}

export function turn() {
  trail = [];
  cursor.set({ down: !cursor.value.down });
  announce(cursor.value.down ? "Down" : "Across");
}

/** The tile that these letters spell, or else the first that starts with them. @param {string} letters */
function tileFor(letters) {
  const tiles = table.value.rules.letters.map(({ tile }) => tile);
  return tiles.find((tile) => tile === letters) ?? tiles.find((tile) => tile.startsWith(letters));
}

/** The last square typed, unless something else has changed the board since. */
function lastTyped() {
  if (trail.at(-1)?.board !== table.value.board) trail = [];
  return trail.at(-1);
}

/** Lays a tile, or joins the letter to the one before where the two make a tile, like C and H.
 * @param {string} text @param {boolean} shifted @returns {boolean} whether the game has such a tile */
export function type(text, shifted) {
  const { rules, board } = table.value;
  const letters = upper(rules, text === "." ? "·" : text);
  const last = lastTyped();
  const joined = last && tileFor(last.letters + letters);
  if (joined) {
    setTile(last, isBlank(at(board, last)) ? asBlank(rules, joined) : joined);
    Object.assign(last, { letters: last.letters + letters, board: table.value.board });
    return true;
  }
  const tile = tileFor(letters) ?? tileFor(withoutAccents(letters) || letters);
  if (!tile) return false;
  const { row, column, blank } = cursor.value;
  setTile(cursor.value, shifted || blank ? asBlank(rules, tile) : tile);
  trail.push({ row, column, was: at(board, cursor.value), letters, board: table.value.board });
  cursor.set({ ...ahead(1), blank: false });
  announce(`${tile} on ${squareName({ row, column })}`);
  return true;
}

export function backspace() {
  const last = lastTyped();
  const here = at(table.value.board, cursor.value) ? cursor.value : ahead(-1);
  const { row, column } = last ?? here;
  setTile({ row, column }, last?.was ?? "");
  trail.pop();
  Object.assign(trail.at(-1) ?? {}, { board: table.value.board });
  cursor.set({ row, column });
}

/** Turns the tile under the cursor into a blank or back. On an empty square it goes for the next letter. */
export function toggleBlank() {
  const { rules, board } = table.value;
  const tile = at(board, cursor.value);
  if (tile) setTile(cursor.value, isBlank(tile) ? faceOf(rules, tile) : asBlank(rules, tile));
  else cursor.set({ blank: !cursor.value.blank });
}
