// The verdict on the turn in view, trying it again, and the way back from a side line.

/** @import {ReviewedTurn} from "../types.js" */

import { ask } from "../api.js";
import { byId, element } from "../dom.js";
import { Store } from "../store.js";
import { counted, percent, reason } from "../tell.js";
import { account, inOrder } from "./account.js";
import { forPlayers } from "./messages.js";
import { moveName } from "./notation.js";
import { retrying } from "./retrying.js";
import { mistakes, reviewed } from "./review.js";
import { gameRequest, NOW, table } from "./table.js";
import { goToTurn } from "./turns.js";

const judgedTry = new Store({ text: "" });

/** @param {number} turn */
function tryAgain(turn) {
  inOrder(() => table.set({ ...NOW, turn, quiz: true, sideRack: reviewed.value.review?.turns[turn - 1]?.rack ?? null }));
  byId("table").scrollIntoView({ block: "nearest" });
}

const nextMistake = () => mistakes()[mistakes().indexOf(table.value.turn) + 1];

export function mountVerdict() {
  byId("try-again").onclick = () => tryAgain(table.value.turn);
  byId("practise").onclick = () => tryAgain(mistakes()[0] ?? 1);
  byId("next-mistake").onclick = () => tryAgain(nextMistake() ?? table.value.turn);
  byId("back-to-game").onclick = () => {
    const { turn, side, quiz } = table.value;
    inOrder(() => goToTurn(side.length > 0 || quiz ? turn : Infinity));
  };

  const job = retrying((error) => judgedTry.set({ text: forPlayers(reason(error)) }));
  table.watch(["side", "quiz"], ({ side: [tried], quiz, turn }) => {
    job.cancel();
    judgedTry.set({ text: "Judging…" });
    const [before, gcg] = [reviewed.value.review?.turns[turn - 1], account.value.answer?.record?.gcg];
    if (!quiz || !tried || !before?.judgement) return;
    const [best, played] = [moveName(before.judgement.best), moveName(before.played)];
    const request = {
      ...gameRequest(),
      gcg: { name: "the game", data: gcg },
      turn,
      rack: before.rack,
      only: [tried.action, best],
    };
    job.start(async (signal) => judgedTry.set({ text: await judge(request, tried.action, best, played, signal) }));
  });

  table.watch(["turn", "side", "quiz", "history"], show);
  for (const store of [account, reviewed, judgedTry]) store.watch([], show);
}

/** Races the try against the review's best move, on the same deals.
 * @param {object} request @param {string} tried @param {string} best @param {string} played @param {AbortSignal} signal */
async function judge(request, tried, best, played, signal) {
  const { best_move: ranked } = await ask("win", request, signal);
  const [ours, theirs] = [ranked.find((move) => moveName(move) !== best), ranked.find((move) => moveName(move) === best)];
  if (!ours || !theirs || !("win" in ours && "win" in theirs)) return `${tried} is the best move.`;
  const again = tried === played ? ", as in the game," : "";
  const loss = ranked[0] === ours ? "" : lost(theirs.win - ours.win, theirs.spread - ours.spread);
  return loss ? `${tried}${again} gives up ${loss}. The best is ${best}.` : `${tried}${again} is as good as the best, ${best}.`;
}

function show() {
  const { turn, side, quiz } = table.value;
  const record = account.value.answer?.record;
  const current = reviewed.value.review?.turns[turn - 1];
  byId("verdict").hidden = !turn || !record;
  if (!turn || !record) return;
  const heading = `Turn ${turn}, ${record.players[record.turns[turn - 1]?.player ?? 0]}`;
  let sentence = current ? `: ${judged(current)}` : "";
  if (quiz) sentence = `: ${side.length > 0 ? judgedTry.value.text : "find a better move, and type it on the board."}`;
  else if (side.length > 0) sentence = `: a side line, with ${side.map(({ action }) => action).join(", ")}.`;
  const verdict = byId("turn-verdict");
  if (verdict.textContent !== heading + sentence) verdict.replaceChildren(element("b", {}, heading), sentence);
  byId("turn").ariaValueText = heading;
  byId("try-again").hidden = !current?.judgement || (quiz && side.length === 0);
  byId("next-mistake").hidden = !quiz || !nextMistake();
  byId("back-to-game").textContent = quiz ? "Show the answer" : side.length > 0 ? "Back to the game" : "To the end";
}

/** Names only what was lost, and is large enough to show. @param {number} chance @param {number} spread */
function lost(chance, spread) {
  const parts = [
    chance >= 0.0005 && `${percent(chance)} of winning chance`,
    spread >= 0.5 && counted(Math.round(spread), "point"),
  ];
  return parts.filter(Boolean).join(" and ");
}

/** @param {ReviewedTurn} turn */
function judged({ judgement, skipped, phonies, withdrawn }) {
  const loss = judgement && lost(judgement.win_loss, judgement.spread_loss);
  const doubt = judgement?.error && judgement.win_loss >= 0.0005 ? ` (±${percent(judgement.error)})` : "";
  const remarks = [
    skipped && `not judged, as ${skipped}`,
    judgement &&
      (judgement.is_best ? "the best move" : loss ? `gave up ${loss.replace("%", `%${doubt}`)}` : "as good as the best move"),
    loss && !judgement.mistake && "too little to be sure of",
    judgement?.missed_bingo && `missed the bingo ${moveName(judgement.missed_bingo)}`,
    phonies && `not in the word list: ${phonies.join(", ")}`,
    withdrawn && "challenged off",
  ];
  return `${remarks.filter(Boolean).join("; ")}.`;
}
