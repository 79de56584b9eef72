// The best moves: a simulation that starts after each edit and is cancelled by the next.

/** @import {Catalogue, Ranking} from "../types.js" */

import { recall, remember } from "../address.js";
import { ask } from "../api.js";
import { button, byId, element, offer, progressById, selectById } from "../dom.js";
import { announce, counted, reason } from "../tell.js";
import { account, missing } from "./account.js";
import { watchQuestion } from "./highest.js";
import { forPlayers } from "./messages.js";
import { moveName } from "./notation.js";
import { pointing } from "./pointing.js";
import { retrying } from "./retrying.js";
import { standings } from "./standings.js";

/** How long the typing must pause before a run starts, in milliseconds. */
const PAUSE = 350;

/** @param {Catalogue} catalogue */
export function mountBest(catalogue) {
  const [strategy, iterations, run] = [selectById("strategy"), selectById("iterations"), byId("run")];
  const list = standings(byId("best-moves"));
  let running = false;

  /** @param {boolean} now @param {string} status */
  function setRunning(now, status) {
    running = now;
    run.textContent = now ? "Stop" : "Run";
    byId("best").classList.toggle("running", now);
    byId("best-status").textContent = status;
  }
  /** @param {Pick<Ranking, "best_move" | "done" | "inference">} ranking */
  function show({ best_move, done, inference = "" }) {
    list.show(best_move);
    progressById("best-progress").value = done;
    byId("best-legend").hidden = best_move.length === 0 || strategy.value === "win";
    byId("inference").textContent = forPlayers(inference);
  }
  /** @param {string} status */
  function giveUp(status) {
    show({ best_move: [], done: 0 });
    setRunning(false, status);
  }
  function chosen() {
    remember({ strategy: strategy.value === "win" ? "win" : "", iterations: iterations.value });
    start();
  }
  /** @param {(Node | string)[]} advice */
  function pointToWin(...advice) {
    const toWin = () => {
      strategy.value = "win";
      chosen();
    };
    byId("best-advice").replaceChildren(...advice, " ", button({ id: "to-win" }, toWin, "Rank to win"));
  }

  const job = retrying((error) => giveUp(forPlayers(reason(error))));
  function start(delay = 0) {
    const { question, answer } = account.value;
    job.cancel();
    list.outdate();
    byId("best-advice").replaceChildren();
    if (!question || !answer) return missing() ? giveUp(missing()) : setRunning(false, "");
    const [forPoints, { state }] = [strategy.value === "best", answer];
    if (forPoints && answer.bag === 0) pointToWin("The bag is empty, so points alone can mislead.");
    if (!forPoints && !state.score && !state.opponent_score && state.board.flat().some(Boolean)) {
      byId("best-advice").textContent = "The chances take the score for 0–0. Type the true one above the board.";
    }
    progressById("best-progress").value = 0;
    setRunning(true, "Simulating…");
    job.start(async (signal) => {
      setRunning(true, "Simulating…");
      const request = { ...question, iterations: Number(iterations.value) };
      const result = await ask(forPoints ? "best" : "win", request, signal, show);
      const [leader = null] = result.best_move;
      setRunning(false, summary(result));
      pointing.set({ leader });
      if (leader) announce(`The best move is ${moveName(leader)}, for ${leader.score}.`);
      if (forPoints && (answer.bag === 0 || !leader)) pointToWin(...(await secondOpinion(request, signal)));
    }, delay);
  }

  offerIterations(catalogue);
  strategy.value = recall("strategy") === "win" ? "win" : "best";
  strategy.onchange = iterations.onchange = chosen;
  run.onclick = () => {
    if (!running) return start();
    job.cancel();
    if (list.items.length === 0) giveUp("Stopped before the first result.");
    else setRunning(false, "Stopped: these standings are not final.");
  };
  watchQuestion(() => start(PAUSE));
}

/** What the search for a win makes of an endgame, or of a rack without a word. @param {object} request @param {AbortSignal} signal */
async function secondOpinion(request, signal) {
  const result = await ask("win", { ...request, solutions: 1 }, signal).catch(() => signal.throwIfAborted());
  const [best] = result?.best_move ?? [];
  if (!result || !best) return ["Exchanges and endgames are weighed by the chance of winning."];
  const lead = result.endgame
    ? `The bag is empty, and the ${result.proven ? "solved" : "searched"} endgame starts with`
    : "The best turn is";
  return [`${lead} `, element("b", {}, moveName(best)), "."];
}

/** @param {Catalogue} catalogue */
function offerIterations({ iterations, max_iterations }) {
  const counts = [...new Set([iterations, 1000, 10_000, 100_000])].filter((n) => n <= max_iterations).sort((a, b) => a - b);
  const chosen = counts.find((n) => String(n) === recall("iterations")) ?? iterations;
  offer(
    selectById("iterations"),
    Array.from(counts, (n) => [String(n), counted(n, "deal")]),
    String(chosen),
  );
}

/** @param {Ranking} result */
function summary({ best_move, legal_moves, playouts, seconds, partial, endgame, pre_endgame, proven, notes = [] }) {
  if (best_move.length === 0) return partial ? "Cut short before the first result." : "No word can be played.";
  const phase = endgame ? "endgame" : pre_endgame && "pre-endgame";
  const work = phase ? `${phase} ${proven ? "solved" : "searched, not proven,"}` : counted(playouts, "playout");
  const figures = `${counted(legal_moves, "legal move")}, ${work} in ${seconds.toFixed(1)} s${partial ? ", cut short" : ""}`;
  return [figures, ...notes.map(({ text }) => forPlayers(text))].join(". ");
}
