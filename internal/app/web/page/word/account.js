// The engine's account of the table: the board, racks and scores that follow from it, and what to ask for advice.

/** @import {Account, Attempt, Table} from "./types.js" */

import { ask } from "../api.js";
import { Store } from "../store.js";
import { complain, dismiss, reason } from "../tell.js";
import { isPassing, retrying } from "./retrying.js";
import { gameRequest, isDealt, NO_GAME, NO_WORDS, table, tableRequest, typedRack } from "./table.js";

/** After this many milliseconds without an answer, the player is told. */
const SLOW = 700;

export const account = new Store({
  /** The latest, which stays in sight until the next comes. */
  answer: /** @type {Account | null} */ (null),
  /** Whether the answer is of the table's position. */
  fresh: false,
  /** The request that finds moves here; null while there is none, or they are to be hidden. */
  question: /** @type {object | null} */ (null),
  /** Why the answer is late or wanting. */
  trouble: "",
  failed: false,
});

/** @param {Table} from @param {Attempt | null} attempt */
export function requestFor(from, attempt = from.draft.length > 0 ? { tiles: from.draft } : null) {
  return { ...tableRequest(from), next: attempt && { ...attempt, strict: isDealt(from) || from.quiz } };
}

let previewed = { key: "", answer: /** @type {Account | null} */ (null) };

/** Fails if the engine cannot make sense of the changed table. If the change is then made, all views follow at once.
 * @param {Partial<Table>} change @param {AbortSignal} [signal] */
export async function preview(change, signal) {
  const request = requestFor({ ...table.value, ...change });
  const answer = await ask("table", request, signal);
  previewed = { key: JSON.stringify(request), answer };
  return answer;
}

export function keepAccount() {
  let [asked, position, lastWords] = ["", "", ""];
  const job = retrying((error) => account.set({ trouble: reason(error), failed: !isPassing(error) }));
  table.watch([], (now) => {
    const request = requestFor(now);
    const [key, place] = [JSON.stringify(request), JSON.stringify({ ...request, next: null })];
    if (key === asked) return offerQuestion();
    if (asked) dismiss();
    const moved = place !== position;
    [asked, position] = [key, place];
    /** @param {Account} answer */
    const accept = (answer, trouble = "") => {
      lastWords = [now.game, now.language, now.words.id].join();
      account.set({ answer, trouble, fresh: true, failed: false, ...(moved && { question: null }) });
      offerQuestion();
    };
    job.cancel();
    if (previewed.answer && previewed.key === key) return accept(previewed.answer);
    if (moved) account.set({ fresh: false, failed: false, question: null });
    const waiting =
      lastWords === [now.game, now.language, now.words.id].join() ? "Waiting for the engine…" : "Preparing the word list…";
    job.start(async (signal) => {
      const late = setTimeout(() => signal.aborted || account.set({ trouble: waiting }), SLOW);
      try {
        accept(await ask("table", request, signal));
      } catch (error) {
        if (signal.aborted || isPassing(error)) throw error;
        const answer = await ask("table", { ...request, words: NO_WORDS.id }, signal);
        const why = reason(error).replaceAll(now.words.id, now.words.name);
        accept({ ...answer, source: null }, `Choose or add the word list again: ${why}`);
      } finally {
        clearTimeout(late);
      }
    });
  });
}

/** Whether moves would spoil what the player is working out. */
export function adviceHidden() {
  const { quiz, hints } = table.value;
  return quiz || (isDealt() && !hints && !account.value.answer?.over);
}

/** The question stays the same object for as long as it says the same, so that a run goes on. */
function offerQuestion() {
  const { answer, fresh, question } = account.value;
  const open = fresh && answer?.source && table.value.words.id !== NO_WORDS.id && !adviceHidden();
  const now = open ? { ...gameRequest(), ...answer.source } : null;
  if (JSON.stringify(now) !== JSON.stringify(question)) account.set({ question: now });
}

/** Why there is no question, or "" while that is being found out. */
export function missing() {
  const { answer, fresh, trouble } = account.value;
  if (trouble) return "No moves can be listed for now.";
  if (!fresh || !answer) return "";
  if (answer.over) return "The game is over.";
  if (table.value.words.id === NO_WORDS.id) return "Choose a word list for this language, or add one of your own.";
  return answer.rack_problem ? "Mend the rack to see moves." : "Type the rack to see moves.";
}

export function boardInView() {
  const { history, board } = table.value;
  return (history && account.value.answer?.state.board) || board;
}

export const rackInView = () => typedRack() ?? account.value.answer?.state.rack ?? "";

/** The change that leaves the game and keeps the position in view. @returns {Partial<Table>} */
export function asPosition() {
  const state = account.value.answer?.state;
  if (!table.value.history || !state) return {};
  return { ...NO_GAME, board: state.board, rack: rackInView(), scores: [state.score, state.opponent_score] };
}

/** @type {(() => void)[]} */
const waiting = [];
account.watch(["fresh", "failed"], ({ fresh, failed }) => {
  for (const resume of fresh || failed ? waiting.splice(0) : []) resume();
});

/** Waits until the account is of the table, or cannot be. @returns {Promise<void>} */
export const settled = () =>
  new Promise((resume) => (account.value.fresh || account.value.failed ? resume() : waiting.push(resume)));

let queue = Promise.resolve();

/** Does the player's deeds one by one, each on what the one before left, so that typing ahead of the engine is safe.
 * @param {() => unknown} deed */
export function inOrder(deed) {
  queue = queue
    .then(() => (table.value.history ? settled() : undefined))
    .then(deed)
    .then(() => {}, complain);
}
