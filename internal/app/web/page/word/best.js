// The best moves: a simulation that starts after each edit and is cancelled by the next.

/** @import {Catalogue, Ranking} from "../types.js" */

import { recall, remember } from "../address.js";
import { ask, Job } from "../api.js";
import { byId, inputById, offer, progressById, selectById, showNumber } from "../dom.js";
import { announce, capitalised, counted, reason } from "../tell.js";
import { moveName } from "./notation.js";
import { pointing } from "./pointing.js";
import { standings } from "./standings.js";
import { missing, POSITION, positionRequest, table } from "./table.js";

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
  /** @param {Pick<Ranking, "best_move" | "done">} ranking */
  function show({ best_move, done }) {
    list.show(best_move);
    progressById("best-progress").value = done;
    byId("best-legend").hidden = best_move.length === 0 || strategy.value === "win";
  }
  /** @param {string} status */
  function giveUp(status) {
    show({ best_move: [], done: 0 });
    setRunning(false, status);
  }

  const job = new Job((error) => giveUp(capitalised(reason(error))));
  function start(delay = 0) {
    job.cancel();
    byId("scores").hidden = strategy.value !== "win";
    if (missing()) return giveUp(missing());
    list.outdate();
    progressById("best-progress").value = 0;
    setRunning(true, "Simulating…");
    job.start(async (signal) => {
      const request = { ...positionRequest(), iterations: Number(iterations.value) };
      const result = await ask(strategy.value === "win" ? "win" : "best", request, signal, show);
      const [leader = null] = result.best_move;
      setRunning(false, summary(result));
      pointing.set({ leader });
      if (leader) announce(`The best move is ${moveName(leader)}, for ${leader.score}.`);
    }, delay);
  }

  offerIterations(catalogue);
  strategy.value = recall("strategy") === "win" ? "win" : "best";
  strategy.onchange = iterations.onchange = () => {
    remember({ strategy: strategy.value === "win" ? "win" : "", iterations: iterations.value });
    start();
  };
  run.onclick = () => {
    if (!running) return start();
    job.cancel();
    setRunning(false, "Stopped: these standings are not final.");
  };
  mountScores();
  table.watch(POSITION, () => start(PAUSE));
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

function mountScores() {
  const [ours, theirs] = [inputById("our-score"), inputById("their-score")];
  const read = (/** @type {HTMLInputElement} */ input) => Math.trunc(Number(input.value));
  ours.oninput = theirs.oninput = () => table.edit({ scores: [read(ours), read(theirs)] });
  table.watch(["scores"], ({ scores }) => {
    showNumber(ours, scores[0]);
    showNumber(theirs, scores[1]);
  });
}

/** @param {Ranking} result */
function summary({ best_move, legal_moves, playouts, seconds, partial, endgame, proven, notes = [] }) {
  if (best_move.length === 0) return "No move is legal.";
  const work = endgame ? `endgame ${proven ? "solved" : "searched, not proven,"}` : counted(playouts, "playout");
  const figures = `${counted(legal_moves, "legal move")}, ${work} in ${seconds.toFixed(1)} s${partial ? ", cut short" : ""}`;
  return [figures, ...notes.map(({ text }) => capitalised(text))].join(". ");
}
