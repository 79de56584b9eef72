// What the engine assumed about the table, and what looks wrong in it.

/** @import {Note} from "../types.js" */

import { button, byId, element } from "../dom.js";
import { account, rackInView } from "./account.js";
import { forPlayers } from "./messages.js";
import { bracketed, splitTiles } from "./notation.js";
import { opened } from "./open.js";
import { isDealt, setRack, table } from "./table.js";

const UNFOLDED = 2;

export function mountNotes() {
  account.watch([], show);
  opened.watch([], show);
}

function show() {
  const { answer, fresh, trouble } = account.value;
  if (!fresh && !trouble) return;
  const { reading, table: then } = opened.value;
  const unchanged =
    then && then.board === table.value.board && then.rack === table.value.rack && then.words === table.value.words;
  const assumed = unchanged && !table.value.history ? (reading?.notes ?? []) : [];
  const items = [
    ...(trouble ? [element("li", "problem", trouble)] : []),
    ...distinct([...assumed, ...(answer?.notes ?? [])]).map(drawNote),
    ...folded((answer?.record?.notes ?? []).map(drawNote)),
    ...offersToSplit(),
  ];
  const list = byId("notes");
  // A screen reader would read out again the notes that were only replaced.
  if (list.textContent !== items.map((item) => item.textContent).join("")) list.replaceChildren(...items);
}

/** Under the wrong rules every turn of a record has a note, and those would push the moves off the screen.
 * @param {HTMLElement[]} items */
function folded(items) {
  if (items.length <= UNFOLDED + 1) return items;
  const rest = items.slice(UNFOLDED);
  const summary = element("summary", "warning", `${rest.length} more`);
  return [...items.slice(0, UNFOLDED), element("li", {}, element("details", {}, summary, element("ul", {}, ...rest)))];
}

/** Letters typed in a row are joined where they make a tile, but may have been tiles of their own. */
function offersToSplit() {
  const known = (/** @type {string} */ letter) => table.value.rules.letters.some(({ tile }) => tile === letter);
  const joined = splitTiles(rackInView()).filter((tile) => bracketed(tile) !== tile && splitTiles(tile).every(known));
  return [...new Set(isDealt() ? [] : joined)].map((tile) => {
    const split = button(
      {},
      () => setRack(rackInView().replace(bracketed(tile), tile)),
      `Make it ${splitTiles(tile).join(" and ")}`,
    );
    return element("li", "hint", `The rack has ${tile} as one tile. `, split);
  });
}

/** @param {Note[]} notes */
const distinct = (notes) => [...new Map(notes.map((note) => [note.text, note])).values()];

/** @param {Note} note */
export const drawNote = ({ text, warning }) => element("li", warning ? "warning" : "hint", forPlayers(text));
