// The review of a game, as it comes in.

/** @import {Catalogue, Move, Review, ReviewedTurn} from "../types.js" */

import { ask } from "../api.js";
import { button, byId, element, inputById, progressById } from "../dom.js";
import { Rows } from "../rows.js";
import { Store } from "../store.js";
import { counted, percent, reason } from "../tell.js";
import { account, inOrder } from "./account.js";
import { forPlayers } from "./messages.js";
import { moveName } from "./notation.js";
import { drawNote } from "./notes.js";
import { drawPlot } from "./plot.js";
import { drawMove, pointAndPlay } from "./pointing.js";
import { retrying } from "./retrying.js";
import { gameRequest, NOW, table } from "./table.js";
import { goToTurn } from "./turns.js";

/** @typedef {Move & {role: string, chance: number | undefined}} Compared */

/** A review simulates every turn, so it takes fewer deals than one position does. */
const ITERATIONS = 200;
const MISTAKES_SHOWN = 4;

/** whole says that the review has every turn. */
export const reviewed = new Store({ review: /** @type {Review | null} */ (null), whole: false, status: "" });

export const reviewing = () => Boolean(table.value.history && (table.value.review ?? account.value.answer?.record?.over));

/** @param {Catalogue} catalogue */
export function mountReview(catalogue) {
  const job = retrying((error) => {
    const { review } = reviewed.value;
    const what = review ? `The review is partial, with ${counted(review.turns.length, "turn")}` : "No review";
    reviewed.set({ status: `${what}. ${forPlayers(reason(error))}` });
  });
  let subject = "";
  function follow() {
    const { history, board, scores } = table.value;
    const { answer, fresh } = account.value;
    const wanted = reviewing() ? JSON.stringify([gameRequest(), history?.id, history?.seat, history?.steps, board, scores]) : "";
    byId("review").hidden = !wanted;
    byId("open-review").hidden = Boolean(wanted) || !answer?.record?.turns.length;
    if (wanted === subject) return;
    job.cancel();
    subject = "";
    reviewed.set({ review: null, whole: false, status: "Reviewing…" });
    if (!wanted || !fresh || !answer?.record) return;
    subject = wanted;
    const gcg = { name: history?.gcg?.name ?? "the game", data: answer.record.gcg };
    const request = { ...gameRequest(), gcg, iterations: Math.min(ITERATIONS, catalogue.max_iterations) };
    job.start(async (signal) => {
      const { partial } = await ask("review", request, signal, (review) => reviewed.set({ review, status: "" }));
      if (partial) throw Object.assign(new Error("The engine stopped before the end."), { passing: true });
      reviewed.set({ whole: true });
    });
  }
  table.watch(["review"], follow);
  account.watch(["answer", "fresh"], follow);

  const slider = inputById("turn");
  slider.oninput = () => goToTurn(slider.valueAsNumber);
  byId("open-review").onclick = () => table.set({ review: true });
  byId("close-review").onclick = () => {
    table.set({ ...NOW, review: false });
    byId("open-review").focus();
  };

  const rows = comparison();
  reviewed.watch([], showSummary);
  reviewed.watch([], () => showTurn(rows));
  account.watch(["answer", "fresh"], () => showTurn(rows));
  table.watch(["turn", "quiz"], () => showTurn(rows));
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

/** The turns that cost most; in a game of the user's, the user's own. */
export function mistakes() {
  const { review, whole } = reviewed.value;
  const seat = table.value.history?.seat ?? null;
  return (whole && review ? review.mistakes : []).filter((turn) => seat === null || review?.turns[turn - 1]?.player === seat);
}

function showSummary() {
  const { review, whole, status } = reviewed.value;
  progressById("review-progress").value = review?.done ?? 0;
  byId("review").classList.toggle("running", !whole);
  const players = review?.players.map((p) => `${p.name} ${p.score}, best in ${p.best} of ${counted(p.judged, "turn")}`) ?? [];
  const told = new Set(account.value.answer?.record?.notes.map(({ text }) => text));
  const notes = review?.notes.filter(({ text }) => !told.has(text)) ?? [];
  byId("review-notes").replaceChildren(...notes.map(drawNote));
  byId("review-summary").textContent = status || players.join(" · ");
  const worst = mistakes()
    .slice(0, MISTAKES_SHOWN)
    .map((turn) => {
      const { win_loss = 0, spread_loss = 0 } = review?.turns[turn - 1]?.judgement ?? {};
      const loss = win_loss >= 0.005 ? percent(-win_loss, 0) : `−${counted(Math.round(Math.max(1, spread_loss)), "point")}`;
      return button({}, () => inOrder(() => goToTurn(turn)), `Turn ${turn} `, element("span", "loss", loss));
    });
  byId("mistakes").replaceChildren(...(worst.length > 0 ? [element("span", "hint", "Costliest"), ...worst] : []));
  byId("practise").hidden = worst.length === 0;
}

/** @param {Rows<Compared>} rows */
function showTurn(rows) {
  const { answer, fresh } = account.value;
  const { turn, side, quiz } = table.value;
  if (!answer?.record || !reviewing()) return rows.show([]);
  const { review } = reviewed.value;
  const [last, current] = [answer.record.turns.length + 1, review?.turns[turn - 1]];
  Object.assign(inputById("turn"), { max: String(last), value: String(turn || last) });
  byId("plot").replaceChildren(drawPlot(answer.record, review, turn || last, goToTurn));
  if (!fresh) return rows.outdate();
  const told = !quiz && side.length === 0 ? current : undefined;
  rows.show(told ? compared(told) : []);
  byId("turn-inference").textContent = forPlayers(told?.judgement?.inference ?? "");
}

/** @param {ReviewedTurn} turn @returns {Compared[]} */
function compared({ played, judgement }) {
  const others = [judgement?.best ?? [], judgement?.alternatives ?? []].flat();
  const rivals = new Map(others.map((move) => [moveName(move), move]));
  rivals.delete(moveName(played));
  const role = (/** @type {number} */ i) => (i === 0 && !judgement?.is_best ? "Best" : "Also");
  return [
    { ...played, role: "Played", chance: judgement?.win },
    ...[...rivals.values()].map((move, i) => ({ ...move, role: role(i), chance: move.win })),
  ];
}
