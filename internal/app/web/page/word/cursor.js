// Where the next letter goes, and typing it there.

/** @import {Square, Table} from "./types.js" */

import { Store } from "../store.js";
import { announce } from "../tell.js";
import { account, boardInView } from "./account.js";
import { say } from "./messages.js";
import { asBlank, faceOf, isBlank, squareName, upper, withoutAccents } from "./notation.js";
import { at, isDealt, table, withTile } from "./table.js";

/** blank says that the next letter is one; brush is the bonus being painted, or null while tiles are typed. */
export const pen = new Store({ blank: false, brush: /** @type {string | null} */ (null) });

/**
 * The squares typed since the cursor was last placed, for Backspace to retrace: what each held before, and the letters typed.
 * @type {(Square & {was: string, letters: string, blank: boolean})[]}
 */
let trail = [];
/** The table that the last of them left. */
let typedOn = table.value;

/** @param {Square} a @param {Square} b */
export const sameSquare = (a, b) => a.row === b.row && a.column === b.column;

/** @param {Square} square */
function within({ row, column }) {
  const { rows, columns } = table.value.rules;
  return { row: Math.max(0, Math.min(row, rows - 1)), column: Math.max(0, Math.min(column, columns - 1)) };
}

/** @param {Square} square @param {number} steps */
const ahead = ({ row, column }, steps) =>
  table.value.cursor.down ? { row: row + steps, column } : { row, column: column + steps };

/** @param {Square} square */
const cursorAt = (square) => ({ cursor: { ...table.value.cursor, ...within(square) } });

/** @param {Square} square */
export const moveTo = (square) => table.set(cursorAt(square));

export function turn() {
  const { cursor } = table.value;
  table.set({ cursor: { ...cursor, down: !cursor.down } });
  announce(cursor.down ? "Across" : "Down");
}

/** A tile of an earlier turn, which typing cannot change. @param {Square} square */
const played = (square) => (table.value.history ? at(boardInView(), square) : "");

/** A tile that typing can change. @param {Square} square */
export function loose(square) {
  const { history, board, draft } = table.value;
  return history ? (draft.find((laid) => sameSquare(laid, square))?.tile ?? "") : at(board, square);
}

/** @param {Square} square @param {string} tile @param {Partial<Table>} [more] */
function put(square, tile, more = {}) {
  const change = played(square) || loose(square) === tile ? {} : withTile(square, tile);
  if (Object.keys(change).length > 0) table.edit({ ...change, ...more });
  else table.set(more);
  typedOn = table.value;
}

/** The tile that these letters spell, or else the first that starts with them. @param {string} letters */
function tileFor(letters) {
  const tiles = table.value.rules.letters.map(({ tile }) => tile);
  return tiles.find((tile) => tile === letters) ?? tiles.find((tile) => tile.startsWith(letters));
}

/** The last square typed, unless something else has changed the board or moved the cursor since. */
function lastTyped() {
  const { board, draft, history, cursor } = table.value;
  if (board !== typedOn.board || draft !== typedOn.draft || history !== typedOn.history || cursor !== typedOn.cursor) trail = [];
  return trail.at(-1);
}

/** A word typed through a blank leaves it one. @param {string} tile @param {{was: string, blank: boolean}} typed */
function dressed(tile, { was, blank }) {
  const { rules } = table.value;
  return blank || (isBlank(was) && faceOf(rules, was) === tile) ? asBlank(rules, tile) : tile;
}

/** Lays a tile, or joins the letter to the one before where the two make a tile, like C and H.
 * @param {string} text @param {boolean} shifted @returns {boolean} whether it was taken */
export function type(text, shifted) {
  const { rules, cursor } = table.value;
  const letters = upper(rules, text === "." ? "·" : text);
  const last = lastTyped();
  const joined = last && tileFor(last.letters + letters);
  if (joined && (!played(last) || faceOf(rules, played(last)) === joined)) {
    last.letters += letters;
    put(last, dressed(joined, last));
    return true;
  }
  const tile = tileFor(letters) ?? tileFor(withoutAccents(letters) || letters) ?? "";
  const differs = (/** @type {Square} */ square) => played(square) && !faceOf(rules, played(square)).startsWith(tile);
  let square = last ? ahead(last, 1) : within(cursor);
  while (last && differs(square)) square = ahead(square, 1); // the letters played through may be left out

  const { answer } = account.value;
  const problem = [
    !tile && `This game has no tile ${letters}.`,
    isDealt() && answer?.seat !== answer?.mover && !answer?.over && "The engine is to play.",
    !sameSquare(square, within(square)) && `There is no room for ${tile}: the board ends here.`,
    differs(square) && `${squareName(square)} holds a tile already. To change it, undo or choose “Set up”.`,
  ].find(Boolean);
  if (problem) {
    say(problem);
    return false;
  }
  const typed = { ...square, was: loose(square), letters, blank: shifted || pen.value.blank };
  trail.push(typed);
  put(square, dressed(tile, typed), cursorAt(ahead(square, 1)));
  pen.set({ blank: false });
  announce(`${tile} on ${squareName(square)}`);
  return true;
}

export function backspace() {
  const { cursor } = table.value;
  const last = lastTyped();
  const square = last ?? (loose(cursor) ? cursor : within(ahead(cursor, -1)));
  trail.pop();
  put(square, last?.was ?? "", cursorAt(square));
}

export function lift() {
  trail = [];
  put(table.value.cursor, "");
}

/** Turns the tile under the cursor into a blank or back. On an empty square it goes for the next letter. */
export function toggleBlank() {
  const { rules, cursor } = table.value;
  const tile = loose(cursor);
  lastTyped();
  if (tile) put(cursor, isBlank(tile) ? faceOf(rules, tile) : asBlank(rules, tile));
  else pen.set({ blank: !pen.value.blank });
}
