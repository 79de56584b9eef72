// The highest scores, which follow every key.

/** @import {Move} from "../types.js" */

import { ask, Job } from "../api.js";
import { byId, element } from "../dom.js";
import { Rows } from "../rows.js";
import { drawMove, pointAndPlay } from "./pointing.js";
import { missing, POSITION, positionRequest, table } from "./table.js";

const SHOWN = 8;

export function mountHighest() {
  /** @type {Rows<Move>} */
  const rows = new Rows(byId("highest"), (row, move) => {
    const changed = pointAndPlay(row, move);
    return (move) => {
      row.replaceChildren(element("span", "move", ...drawMove(move)), " ", element("b", "figure", String(move.score)));
      changed();
    };
  });
  /** @param {Move[]} moves @param {string} status */
  function show(moves, status) {
    rows.show(moves);
    byId("highest-status").textContent = status;
  }

  const job = new Job(() => show([], "No moves can be listed: see the note under the rack."));
  table.watch(POSITION, () => {
    rows.outdate();
    job.start(async (signal) => {
      if (missing()) return show([], missing());
      const { moves } = await ask("moves", { ...positionRequest(), limit: SHOWN }, signal);
      show(moves, moves.length > 0 ? "" : "No move is legal.");
    });
  });
}
