// The table in the address, so that it survives a reload and can be sent to a friend.

/** @import {Catalogue} from "../types.js" */

import { recall, remember } from "../address.js";
import { ask } from "../api.js";
import { complain, reason } from "../tell.js";
import { emptyBoard, fromView, gameRequest, NO_WORDS, positionRequest, table } from "./table.js";

/** Browsers cut longer addresses short. An ordinary game takes a fiftieth of this. */
const MAX_RECORD = 60_000;

export function keepInAddress() {
  const restored = table.value; // a link that could not be read stays until the first edit
  let edited = false;
  table.watch([], (now) => {
    edited ||= now !== restored;
    if (!edited) return;
    const gcg = now.record && now.record.file.data.length < MAX_RECORD ? now.record.file.data : "";
    remember({
      game: now.game,
      language: now.language,
      words: now.words.id,
      list: now.words.id.startsWith("upload:") ? now.words.name : "",
      cgp: positionRequest().cgp,
      rack: now.rack,
      bonus: now.bonus?.map((row) => row.join(",")).join("/") ?? "",
      turn: gcg && String(now.turn),
      gcg,
    });
  });
}

/** Restores as much as the server can still make sense of. @param {Catalogue} catalogue */
export async function restoreFromAddress({ defaults, word_lists }) {
  const named = (/** @type {string} */ id) =>
    [...word_lists, NO_WORDS].find((list) => list.id === id) ?? { id, name: recall("list") || id };
  const usual = { ...defaults, words: named(defaults.words), bonus: null };
  const linked = {
    game: recall("game") || defaults.game,
    language: recall("language") || defaults.language,
    words: named(recall("words") || defaults.words),
    bonus: recall("bonus") ? Array.from(recall("bonus").split("/"), (row) => row.split(",")) : null,
  };
  try {
    await restoreGame(linked).catch(async (error) => {
      await restoreGame({ ...linked, words: NO_WORDS });
      complain(`Choose or add the word list again: ${reason(error)}`);
    });
    await restorePosition();
  } catch (error) {
    if (!table.value.game) await restoreGame(usual);
    complain(`The link cannot be read: ${reason(error)}`);
  }
}

/** @param {NonNullable<Parameters<typeof gameRequest>[0]>} game */
async function restoreGame(game) {
  const request = gameRequest(game);
  const { rules } = await ask("position", request);
  table.set({ ...game, rules, board: emptyBoard(rules) });
}

async function restorePosition() {
  const view = await ask("position", { ...gameRequest(), cgp: recall("cgp") });
  table.set({ ...fromView(view), rack: recall("rack") || view.state.rack });
  if (!recall("gcg")) return;
  const file = { name: "game.gcg", data: recall("gcg") };
  const { record } = await ask("read", { ...gameRequest(), files: [file] });
  if (!record) return;
  const turn = Math.min(Math.max(1, Math.trunc(Number(recall("turn"))) || 1), record.turns.length + 1);
  table.set({ record: { ...record, file }, turn });
}
