// The table as the fields of an address. Links, and the games that the browser keeps, are both in this form.

/** @import {Catalogue} from "../types.js" */
/** @import {Table} from "./types.js" */

import { ask } from "../api.js";
import { readPosition } from "./notation.js";
import { at, emptyBoard, gameRequest, NO_GAME, NO_WORDS, newHistory, table, tableRequest } from "./table.js";

/** @typedef {(name: string) => string} Fields */

/** @param {string[][]} grid */
const joined = (grid) => grid.map((row) => row.join(",")).join("/");
/** @param {string} text */
const parted = (text) => text.split("/").map((row) => row.split(","));
/** @param {string} text */
const numberOrNull = (text) => (text ? Number(text) : null);

/** An empty field is left out of an address. @param {Table} from @returns {Record<string, string>} */
export function toFields({ game, language, words, bonus, bingo, rack_size, board, scores, cgp, rack, history, ...view }) {
  const play = history && { ...history, gcg: history.gcg?.name, rack, turn: view.turn, side: view.side, draft: view.draft };
  return {
    game,
    language,
    words: words.id,
    list: words.id.startsWith("upload:") ? words.name : "",
    bonus: bonus ? joined(bonus) : "",
    bingo: String(bingo ?? ""),
    rack_size: String(rack_size ?? ""),
    board: joined(board).replace(/,+(?=\/|$)/g, ""),
    scores: scores.join(),
    read: cgp,
    rack: history ? "" : (rack ?? ""),
    play: play ? JSON.stringify({ ...play, review: view.review, hints: view.hints }) : "",
    gcg: history?.gcg?.data ?? "",
    cgp: "",
    turn: "",
  };
}

/** @param {Table} from */
export function linkTo(from) {
  const fields = new URLSearchParams([["v", "1"], ...Object.entries(toFields(from)).filter(([, value]) => value)]);
  return `${location.origin}${location.pathname}#${fields}`;
}

/** Fails unless the engine can make sense of it, leaving the word list aside.
 * @param {Fields} field @param {Catalogue} catalogue @param {AbortSignal} [signal] @returns {Promise<Table>} */
export async function fromFields(field, { defaults, word_lists }, signal) {
  const id = field("words") || defaults.words;
  /** @type {Table} */
  const linked = {
    ...table.value,
    ...NO_GAME,
    game: field("game") || defaults.game,
    language: field("language") || defaults.language,
    words: NO_WORDS,
    bonus: field("bonus") ? parted(field("bonus")) : null,
    bingo: numberOrNull(field("bingo")),
    rack_size: numberOrNull(field("rack_size")),
    rack: field("rack"),
  };
  // Links of the first release hold a CGP line, and may hold a record and its turn.
  const { rules, state } = await ask("position", { ...gameRequest(linked), cgp: field("cgp") }, signal);
  const board = field("cgp") ? state.board : parted(field("board"));
  const [ours = 0, theirs = 0] = field("cgp") ? [state.score, state.opponent_score] : field("scores").split(",").map(Number);
  Object.assign(linked, {
    rules,
    board: emptyBoard(rules).map((line, row) => line.map((_, column) => at(board, { row, column }))),
    scores: [ours, theirs],
    cgp: field("cgp") || field("read"),
    rack: field("rack") || state.rack,
    cursor: { ...readPosition(rules.start), down: false },
    ...((field("play") || field("gcg")) && gameIn(field)),
  });
  const { record } = await ask("table", tableRequest({ ...linked, turn: field("play") ? linked.turn : 0 }), signal);
  if (linked.turn > (record?.turns.length ?? 0)) linked.turn = 0;
  return { ...linked, words: [...word_lists, NO_WORDS].find((list) => list.id === id) ?? { id, name: field("list") || id } };
}

/** @param {Fields} field @returns {Partial<Table>} */
function gameIn(field) {
  const earlier = { seat: null, review: true, turn: Math.max(1, Math.trunc(Number(field("turn"))) || 1) };
  const { gcg, rack, turn, side, draft, review, hints, ...parts } = field("play") ? JSON.parse(field("play")) : earlier;
  const file = field("gcg") ? { name: String(gcg ?? "game.gcg"), data: field("gcg") } : null;
  const history = newHistory({ ...parts, steps: parts.steps ?? [], gcg: file });
  return { history, rack: rack ?? null, turn: turn ?? 0, side: side ?? [], draft: [...(draft ?? [])], review, hints };
}
