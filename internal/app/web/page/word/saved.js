// Keeping the table: in the address, for a reload or a bookmark, and in the browser, for a later visit.

/** @import {Catalogue} from "../types.js" */

import { recall, remember } from "../address.js";
import { complain, counted, reason } from "../tell.js";
import { account } from "./account.js";
import { fromFields, toFields } from "./link.js";
import { isPassing } from "./retrying.js";
import { table } from "./table.js";

/** @typedef {{id: string, title: string, time: number, fields: Record<string, string>}} Saved A title marks a game worth keeping. */

const [KEY, VERSION, MAX_GAMES] = ["bestmove-word-games", 1, 20];
/** Browsers cut longer addresses short. An ordinary game takes a twentieth of this. */
const MAX_ADDRESS = 60_000;

/** The latest comes first. It is null where they cannot be read, and so must not be written. @returns {Saved[] | null} */
export function savedGames() {
  try {
    const { version, games } = JSON.parse(localStorage.getItem(KEY) ?? `{"version": ${VERSION}, "games": []}`);
    return version === VERSION ? [...games] : null;
  } catch {
    return null;
  }
}

function save() {
  const fields = toFields(table.value);
  const fits = JSON.stringify(fields).length < MAX_ADDRESS;
  remember(fits ? fields : Object.fromEntries(Object.keys(fields).map((name) => [name, ""])));

  const [id, others] = [table.value.history?.id ?? "", savedGames()];
  if (!others) return;
  const title = account.value.fresh ? titleOf() : (others.find((game) => game.id === id)?.title ?? "");
  const games = [{ id, title, time: Date.now(), fields }, ...others.filter((game) => game.id !== id && game.title)];
  for (let kept = Math.min(games.length, MAX_GAMES); kept > 0; kept--) {
    try {
      return localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games: games.slice(0, kept) }));
    } catch {} // the browser is full, so the oldest goes
  }
}

function titleOf() {
  const { record, state } = account.value.answer ?? {};
  if (!record) return state?.board.flat().some(Boolean) ? "The position set up last" : "";
  const totals = record.players.map((name, seat) => `${name} ${record.scores[seat]}`).join(", ");
  return record.turns.length > 0
    ? `${totals}, ${record.over ? "at the end" : `after ${counted(record.turns.length, "turn")}`}`
    : "";
}

/** An address that says nothing of the word game brings back the latest. @param {Catalogue} catalogue */
export async function restore(catalogue) {
  const linked = Object.keys(toFields(table.value)).some(recall);
  const latest = savedGames()?.[0]?.fields ?? {};
  try {
    table.set(await fromFields(linked ? recall : (name) => latest[name] ?? "", catalogue));
  } catch (error) {
    if (isPassing(error)) throw error;
    table.set(await fromFields(() => "", catalogue));
    complain(`The ${linked ? "link" : "last game"} cannot be read: ${reason(error)}`);
  }
}

export function keepSaved() {
  const restored = JSON.stringify(toFields(table.value)); // a link that could not be read stays until the first edit
  let edited = false;
  table.watch([], (now) => {
    edited ||= JSON.stringify(toFields(now)) !== restored;
    if (edited) save();
  });
  account.watch(["answer"], () => edited && save());
}
