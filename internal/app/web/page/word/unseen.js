// What the server makes of the position: the unseen tiles, and its notes and warnings.

/** @import {Letter, Note} from "../types.js" */

import { ask, Job } from "../api.js";
import { byId, element } from "../dom.js";
import { capitalised, counted, reason } from "../tell.js";
import { POSITION, positionRequest, table } from "./table.js";

/** @type {Note[]} */
let assumed = [];

/** Shows, until the next edit, what was assumed in reading the files that gave this position. @param {Note[]} notes */
export function noteReading(notes) {
  assumed = notes;
}

export function mountUnseen() {
  const job = new Job((error) => showNotes([element("li", "problem", capitalised(reason(error)))]));
  table.watch(POSITION, () =>
    job.start(async (signal) => {
      assumed = [];
      const { unseen, notes } = await ask("position", positionRequest(), signal);
      showUnseen(unseen);
      showNotes(distinct([...assumed, ...notes]).map(drawNote));
    }),
  );
}

/** @param {Note[]} notes */
export const distinct = (notes) => [...new Map(notes.map((note) => [note.text, note])).values()];

/** @param {Note} note */
export const drawNote = ({ text, warning }) => element("li", warning ? "warning" : "hint", capitalised(text));

/** A screen reader would read out again the notes that were only replaced. @param {HTMLElement[]} items */
function showNotes(items) {
  const list = byId("notes");
  if (list.textContent !== items.map((item) => item.textContent).join("")) list.replaceChildren(...items);
}

/** @param {Letter[]} unseen */
function showUnseen(unseen) {
  const { letters, rack_size } = table.value.rules;
  const total = unseen.reduce((sum, { count }) => sum + count, 0);
  byId("unseen-count").textContent = `${counted(total, "tile")}, ${Math.max(0, total - rack_size)} in the bag`;
  byId("unseen").replaceChildren(
    ...letters.map(({ tile }) => {
      const count = unseen.find((letter) => letter.tile === tile)?.count ?? 0;
      return element("li", count ? "" : "gone", element("b", {}, tile), " ", String(count));
    }),
  );
}
