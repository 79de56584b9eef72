// The highest scores, which follow every key.

/** @import {Move} from "../types.js" */

import { ask } from "../api.js";
import { byId, element } from "../dom.js";
import { Rows } from "../rows.js";
import { reason } from "../tell.js";
import { account, missing } from "./account.js";
import { offerToStrike } from "./amend.js";
import { forPlayers } from "./messages.js";
import { splitTiles } from "./notation.js";
import { drawMove, pointAndPlay } from "./pointing.js";
import { retrying } from "./retrying.js";
import { isDealt } from "./table.js";

const SHOWN = 8;

export function mountHighest() {
  /** @type {Rows<Move>} */
  const rows = new Rows(byId("highest"), (row, move) => {
    const changed = pointAndPlay(row, move);
    offerToStrike(row, move);
    return (move) => {
      row.replaceChildren(element("span", "move", ...drawMove(move)), " ", element("b", "figure", String(move.score)));
      changed();
    };
  });
  /** @param {Move[]} moves @param {string} status */
  function show(moves, status) {
    rows.show(moves);
    byId("highest-status").textContent = status;
    if (document.activeElement === byId("highest")) byId("highest").querySelector("button")?.focus();
  }

  const job = retrying((error) => show([], forPlayers(reason(error))));
  watchQuestion((question) => {
    job.cancel();
    rows.outdate();
    if (!question) return missing() && show([], missing());
    job.start(async (signal) => {
      const { moves } = await ask("moves", { ...question, limit: SHOWN }, signal);
      show(moves, [moves.length === 0 && "No word can be played.", ...cautions()].filter(Boolean).join(" "));
    });
  });
}

/** What the player may have overlooked. */
function cautions() {
  const { answer } = account.value;
  if (!answer || isDealt()) return [];
  const held = splitTiles(answer.state.rack).length;
  const size = answer.rules.rack_size;
  return [
    held < size && answer.bag > 0 && `The rack has only ${held} of ${size} tiles, though the bag is not empty.`,
    answer.seat !== answer.mover && "Your opponent is to play. To choose one of these now says that they passed.",
  ];
}

/** Reacts to each new question, and while there is none, to each new reason. @param {(question: object | null) => void} react */
export function watchQuestion(react) {
  /** @type {unknown} */
  let seen;
  account.watch([], ({ question }) => {
    if ((question ?? missing()) === seen) return;
    seen = question ?? missing();
    react(question);
  });
}
