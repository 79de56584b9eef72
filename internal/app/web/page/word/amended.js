// The words that the player has struck and allowed, for each game and list. The browser keeps them.

/** @import {Table} from "./types.js" */

/** @typedef {{struck: string[], allowed: string[]}} Amendments */

const [KEY, VERSION] = ["bestmove-amendments", 1];

/** @type {Record<string, Amendments>} */
let lists = {};

/** Says whether they could be read. If not, they must not be written, and last as long as the page. */
export function readStored() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? JSON.stringify({ version: VERSION, lists }));
    if (stored.version === VERSION) lists = { ...stored.lists };
    return stored.version === VERSION;
  } catch {
    return false;
  }
}
readStored();

/** @param {Table} table */
const keyOf = ({ game, language, words }) => [game, language, words.id].join(" ");

/** @param {Table} table @returns {Partial<Amendments>} */
export const amendmentsOf = (table) => lists[keyOf(table)] ?? {};

/** Puts the word among the struck, the allowed or neither. Says whether the browser has kept that.
 * @param {Table} table @param {string} word @param {keyof Amendments | null} among */
export function store(table, word, among) {
  const writable = readStored(); // another tab may have changed them
  const changed = (/** @type {keyof Amendments} */ kind) => [
    ...(amendmentsOf(table)[kind] ?? []).filter((other) => other !== word),
    ...(kind === among ? [word] : []),
  ];
  lists[keyOf(table)] = { struck: changed("struck"), allowed: changed("allowed") };
  try {
    if (writable) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, lists }));
    return writable;
  } catch {
    return false;
  }
}
