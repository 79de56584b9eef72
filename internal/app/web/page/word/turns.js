// Taking turns: the player's, the opponent's as the player saw them, and the engine's.

/** @import {Move} from "../types.js" */
/** @import {Attempt, Step, Table} from "./types.js" */

import { ask } from "../api.js";
import { announce, complain, counted } from "../tell.js";
import { account, inOrder, preview, rackInView, requestFor } from "./account.js";
import { say } from "./messages.js";
import { boardAfter, moveName } from "./notation.js";
import { retrying } from "./retrying.js";
import { gameRequest, NOW, newHistory, table, tableRequest, typedRack } from "./table.js";

/** @type {(keyof Table)[]} */
const GROUND = ["rules", "board", "history", "turn", "side"];

/** @param {Table} from @param {Step} step @returns {Partial<Table>} */
function withStep({ history, turn, side }, step) {
  if (turn) return { side: [...side, step], sideRack: null };
  return { history: history && { ...history, steps: [...history.steps, step] } };
}

/** Takes a turn if the engine finds it legal, and else gives the reason.
 * @param {Attempt} attempt @param {Partial<Table>} [first] a change that goes with it @returns {Promise<string>} */
async function take(attempt, first = {}) {
  const [before, shownRack] = [table.value, rackInView()];
  const from = { ...before, ...first };
  const { next, seat, mover, state } = await ask("table", requestFor(from, attempt));
  if (!next || next.problem) return next?.problem ?? "";
  const [withdrawal, dealt] = [next.action === "withdraw", Boolean(from.history?.engine)];
  const step = { action: next.action, rack: seat === mover && !withdrawal && (from.turn || !dealt) ? state.rack : "" };
  const change = { ...first, ...withStep(from, step), draft: [] };
  const ours = withdrawal ? seat !== mover : seat === mover;
  if (!from.turn && (dealt || from.history?.seat === null)) change.rack = null;
  else if (!from.turn && ours) change.rack = withdrawal ? null : next.leave;

  const after = await preview(change);
  if (GROUND.some((field) => table.value[field] !== before[field])) return ""; // something was opened meanwhile
  const typed = typedRack();
  if ("rack" in change && typed !== null && typed !== typedRack(before)) {
    change.rack = typed.startsWith(shownRack) ? after.state.rack + typed.slice(shownRack.length) : typed; // the draw, typed ahead
  }
  table.edit(change);
  announce(`Played ${next.action} for ${next.score}.`);
  return "";
}

/** A pass, an exchange or a withdrawal, by whoever is on turn. @param {string} action */
export const act = (action) => inOrder(async () => say(await take({ action })));

/** Makes a turn of the tiles that were typed, if there are any. Call it in order. */
export async function enterDraft() {
  const { draft } = table.value;
  const problem = draft.length > 0 ? await take({ tiles: draft }) : "";
  say(problem);
  return problem === "";
}

/** Plays a listed move. A position so becomes a game, in which the opponent's word comes next. @param {Move} move */
export function play(move) {
  const attempt = { action: moveName(move) };
  inOrder(async () => {
    const { history, draft, board, scores } = table.value;
    const { answer } = account.value;
    if (!history) {
      if (!(await take(attempt, { history: newHistory() }))) return;
      // No game could have come to this position, but the move can still be laid on it.
      table.edit({ board: boardAfter(board, move), rack: move.leave, scores: [scores[0] + move.score, scores[1]], cgp: "" });
    } else if (answer?.seat === answer?.mover) say(await take(attempt));
    else if (history.engine) say("The engine is to play.");
    else if (draft.length > 0) await enterDraft();
    else say(await take(attempt, withStep(table.value, { action: "pass", rack: "" })));
  });
}

/** @param {number} turn the one after the last is now */
export function goToTurn(turn) {
  const last = account.value.answer?.record?.turns.length ?? 0;
  const view = { ...NOW, turn: turn > last ? 0 : Math.max(1, turn) };
  const { side, draft } = table.value;
  if (side.length + draft.length > 0) table.edit(view);
  else table.set(view);
}

/** The engine's turn is no step of its own for undo, which so takes back the player's with it. */
export function answerAsEngine() {
  const job = retrying(complain);
  let answering = "";
  account.watch(["answer", "fresh"], ({ answer, fresh }) => {
    const { history } = table.value;
    const game = JSON.stringify([gameRequest(), history]);
    if (game === answering) return;
    job.cancel();
    answering = "";
    if (!fresh || !history?.engine || !answer?.record || answer.record.over || answer.record.next === history.seat) return;
    answering = game;
    job.start(async (signal) => {
      const step = await ask("opponent", tableRequest(), signal);
      const change = { history: { ...history, steps: [...history.steps, step] } };
      const turn = (await preview(change, signal)).record?.turns.at(-1);
      table.set(change);
      if (turn) announce(`The engine played ${moveName(turn)} for ${counted(turn.score, "point")}.`);
    });
  });
}
