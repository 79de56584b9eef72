// Stepping through a game while its review comes in.

/** @import {Catalogue, Move, Review, ReviewedTurn} from "../types.js" */

import { ask, Job } from "../api.js";
import { button, byId, element, inputById, progressById } from "../dom.js";
import { Rows } from "../rows.js";
import { Store } from "../store.js";
import { complain, decimal, percent, reason } from "../tell.js";
import { boardField, moveName } from "./notation.js";
import { drawPlot } from "./plot.js";
import { drawMove, pointAndPlay, pointing } from "./pointing.js";
import { fromView, GAME, gameRequest, POSITION, table } from "./table.js";
import { distinct, drawNote } from "./unseen.js";

/** @typedef {Move & {role: string, chance: number | undefined}} Compared */

/** A review simulates every turn, so it takes fewer deals than one position does. */
const ITERATIONS = 200;
const MISTAKES_SHOWN = 4;

/** onRecord is the position of the turn stepped to, by which to tell whether the player has edited it since. */
export const reviewed = new Store({ review: /** @type {Review | null} */ (null), status: "", onRecord: "" });

const stepping = new Job(complain);
/** The turn asked for last, which quick steps count on from. */
let wanted = 1;

/** @param {{board?: string[][], rack?: string}} position */
const fingerprint = ({ board = [], rack }) => `${boardField(board)} ${rack}`;

/** @param {number} turn the one after the last is the final position @param {boolean} [move] false only learns the position */
export function goToTurn(turn, move = true) {
  const { record } = table.value;
  if (!record || turn < 1 || turn > record.turns.length + 1) return;
  wanted = turn;
  stepping.start(async (signal) => {
    const position = fromView(await ask("position", { ...gameRequest(), gcg: record.file, turn }, signal));
    if (move) table.set({ ...position, turn });
    reviewed.set({ onRecord: fingerprint(position) });
  });
}

/** @param {Catalogue} catalogue */
export function mountReview(catalogue) {
  const job = new Job((error) => reviewed.set({ status: `No review: ${reason(error)}` }));
  table.watch([...GAME, "record"], ({ record }) => {
    job.cancel();
    byId("review").hidden = !record;
    reviewed.set({ review: null, status: "Reviewing…" });
    if (!record) return;
    const request = { ...gameRequest(), gcg: record.file, iterations: Math.min(ITERATIONS, catalogue.max_iterations) };
    job.start((signal) => ask("review", request, signal, (review) => reviewed.set({ review, status: "" })));
  });
  table.watch(["record", "turn"], ({ record, turn }) => (record ? goToTurn(turn, false) : stepping.cancel()));

  const slider = inputById("turn");
  slider.oninput = () => goToTurn(slider.valueAsNumber);
  byId("previous-turn").onclick = () => goToTurn(wanted - 1);
  byId("next-turn").onclick = () => goToTurn(wanted + 1);
  byId("close-review").onclick = () => {
    table.edit({ record: null });
    byId("open").focus();
  };

  const rows = comparison();
  reviewed.watch(["review", "status"], showSummary);
  reviewed.watch([], () => showTurn(rows));
  table.watch([...POSITION, "turn"], () => showTurn(rows));
}

/** @returns {Rows<Compared>} */
function comparison() {
  return new Rows(byId("turn-moves"), (row, move) => {
    const changed = pointAndPlay(row, move);
    return (move) => {
      const [role, points] = [element("span", "role", move.role), element("span", "points", `${move.score} pts`)];
      const chance = element("b", "figure", move.chance === undefined ? "" : percent(move.chance));
      row.replaceChildren(element("span", "move", role, " ", ...drawMove(move), " ", points), " ", chance);
      changed();
    };
  });
}

function showSummary() {
  const { review, status } = reviewed.value;
  const progress = progressById("review-progress");
  progress.value = review?.done ?? 0;
  byId("review").classList.toggle("running", progress.value < 1);
  const players = review?.players.map((p) => `${p.name} ${p.score}, best in ${p.best} of ${p.judged} turns`) ?? [];
  const notes = distinct([...(table.value.record?.notes ?? []), ...(review?.notes ?? [])]);
  byId("review-notes").replaceChildren(...notes.map(drawNote));
  byId("review-summary").textContent = status || players.join(" · ");
  const worst = (review?.gcg ? review.mistakes : []).slice(0, MISTAKES_SHOWN).map((turn) => {
    const loss = review?.turns[turn - 1]?.judgement?.win_loss ?? 0;
    return button({}, () => goToTurn(turn), `Turn ${turn} `, element("span", "loss", percent(-loss, 0)));
  });
  byId("mistakes").replaceChildren(...(worst.length > 0 ? [element("span", "hint", "Costliest"), ...worst] : []));
}

/** @param {Rows<Compared>} rows */
function showTurn(rows) {
  const { record, turn } = table.value;
  if (!record) return;
  const { review, onRecord } = reviewed.value;
  const [last, current] = [record.turns.length + 1, review?.turns[turn - 1]];
  const heading = turn === last ? "The final position" : `Turn ${turn}, ${record.players[record.turns[turn - 1]?.player ?? 0]}`;
  const slider = Object.assign(inputById("turn"), { max: String(last), value: String(wanted) });
  slider.ariaValueText = heading;
  byId("plot").replaceChildren(drawPlot(record, review, turn, goToTurn));

  const verdict = byId("turn-verdict");
  const sentence = current ? `: ${judged(current)}` : "";
  if (verdict.textContent !== heading + sentence) verdict.replaceChildren(element("b", {}, heading), sentence);

  if (onRecord !== fingerprint(table.value)) return rows.outdate();
  rows.show(current ? compared(current) : []);
  if (current && !current.phonies && !pointing.value.pinned) pointing.set({ pinned: current.played });
}

/** @param {ReviewedTurn} turn @returns {Compared[]} */
function compared({ played, judgement }) {
  const taken = { ...played, role: "Played", chance: judgement?.win };
  return judgement && !judgement.is_best ? [taken, { ...judgement.best, role: "Best", chance: judgement.best.win }] : [taken];
}

/** @param {ReviewedTurn} turn */
function judged({ judgement, skipped, phonies, withdrawn }) {
  const remarks = [
    skipped && `not judged, as ${skipped}`,
    judgement?.is_best && "the best move",
    judgement?.is_best === false &&
      `gave up ${percent(judgement.win_loss)} of winning chance and ${decimal(judgement.spread_loss, 0)} points`,
    judgement?.missed_bingo && `missed the bingo ${moveName(judgement.missed_bingo)}`,
    phonies && `not in the word list: ${phonies.join(", ")}`,
    withdrawn && "challenged off",
  ];
  return `${remarks.filter(Boolean).join("; ")}.`;
}
