// The list of best moves, each with its error bar and with what its value is made of.

/** @import {Draw, Estimate, Prospect} from "../types.js" */

import { element, measure } from "../dom.js";
import { Rows } from "../rows.js";
import { decimal, percent, signed } from "../tell.js";
import { offerToStrike } from "./amend.js";
import { moveName } from "./notation.js";
import { drawMove, pointAndPlay } from "./pointing.js";

/** @typedef {Estimate | Prospect} Ranked */

/** An error bar reaches this many standard errors to each side, and so holds the true value 19 times in 20. */
const REACH = 2;
const DRAWS_NAMED = 8;

/** @param {HTMLElement} list */
export function standings(list) {
  /** @type {Rows<Ranked>} */
  const rows = new Rows(list, (row, move) => {
    const changed = pointAndPlay(row, move);
    offerToStrike(row, move);
    const [name, figure, detail] = [element("span", "move"), element("span", "figure"), element("span", "detail")];
    const whisker = element("span", { class: "error-bar", "aria-hidden": "true" }, element("span"));
    row.append(name, " ", figure, " ", detail, whisker);
    return (move) => {
      name.replaceChildren(...drawMove(move), " ", element("span", "points", `${move.score} pts`));
      figure.replaceChildren(...drawFigure(move));
      detail.replaceChildren(...("win" in move ? [outlook(move)] : split(move, rows.items)));
      measure(whisker, errorBar(move, rows.items));
      changed();
    };
  });
  return rows;
}

/** @param {Ranked} move */
const middle = (move) => ("win" in move ? move.win : move.value);

/** @param {Ranked} move */
function drawFigure(move) {
  const [value, error] = "win" in move ? [percent(move.win), 100 * move.error] : [decimal(move.value), move.error];
  return [element("b", {}, value), " ", element("small", {}, error > 0 ? `± ${decimal(error)}` : "")];
}

/** Where a bar starts and how long it is, on a scale from 0 to 1 that holds them all. @param {Ranked} move @param {Ranked[]} all */
function errorBar(move, all) {
  const low = Math.min(...all.map((m) => middle(m) - REACH * m.error));
  const range = Math.max(...all.map((m) => middle(m) + REACH * m.error)) - low;
  if (range === 0) return { from: 0.5, length: 0 };
  return { from: (middle(move) - REACH * move.error - low) / range, length: (2 * REACH * move.error) / range };
}

/** Their reply lies left of an axis that all rows share, and our halves lie right of it. @param {Estimate} move @param {Ranked[]} all */
function split(move, all) {
  const estimates = all.filter((m) => "next" in m);
  const left = Math.max(...estimates.map((m) => m.opponent));
  const width = left + Math.max(...estimates.map((m) => (m.score + m.next) / 2)) || 1;
  /** @param {string} kind @param {string} name @param {number} points */
  const part = (kind, name, points) => {
    const label = [element("span", "unseen-text", ` ${name} `), element("span", "amount", decimal(points))];
    return measure(element("span", `part ${kind}`, ...label), { length: Math.abs(points) / width });
  };
  return [
    measure(element("span", "part"), { length: (left - move.opponent) / width }),
    part("reply", "their reply", -move.opponent),
    part("ours", "half our score", move.score / 2),
    part("next", "half our next move", move.next / 2),
  ];
}

/** @param {Prospect} move */
function outlook({ spread, line = [], draws = [], proven }) {
  const sequel = line.length > 1 ? `, after ${line.slice(1).map(moveName).join(", ")}` : "";
  const parts = [`final spread ${signed(spread, 0)}${sequel}`, ...byResult(draws), proven && line.length === 0 && "proven"];
  return element("span", "hint", parts.filter(Boolean).join("; "));
}

/** Which draws from the bag win, tie and lose. The largest group goes unnamed, as the rest. @param {Draw[]} draws */
function byResult(draws) {
  const groups = [
    { verb: "wins", members: draws.filter(({ win }) => win > 0.5) },
    { verb: "ties", members: draws.filter(({ win }) => win === 0.5) },
    { verb: "loses", members: draws.filter(({ win }) => win < 0.5) },
  ].filter(({ members }) => members.length > 0);
  return groups
    .toSorted((a, b) => a.members.length - b.members.length)
    .map(({ verb, members }, i) => {
      if (i === groups.length - 1) return `${verb} with ${i === 0 ? "every draw" : "the rest"}`;
      const named = members.slice(0, DRAWS_NAMED).map(({ tiles }) => tiles);
      return `${verb} with ${named.join(", ")}${members.length > named.length ? ` and ${members.length - named.length} more` : ""}`;
    });
}
