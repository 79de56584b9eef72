// Finding words with no board.

/** @import {FoundWord, FoundWords} from "../types.js" */

import { ask, Job } from "../api.js";
import { byId, element, inputById } from "../dom.js";
import { counted, reason } from "../tell.js";
import { allowButton, strikeButton } from "./amend.js";
import { forPlayers } from "./messages.js";
import { splitTiles, upper } from "./notation.js";
import { GAME, gameRequest, table } from "./table.js";

const SHOWN = 200;
/** In milliseconds, for the next key. */
const PAUSE = 100;

export function mountFinder() {
  const [tiles, pattern, anagrams] = [inputById("find-tiles"), inputById("find-pattern"), inputById("find-anagrams")];
  const job = new Job((error) => show([], forPlayers(reason(error))));
  function find() {
    const rack = tiles.value.trim();
    const query = { rack, pattern: pattern.value.trim(), anagrams: anagrams.checked && rack !== "", limit: SHOWN };
    job.cancel();
    if (!rack && !query.pattern) return show([]);
    job.start(async (signal) => {
      const found = await ask("find", { ...gameRequest(), ...query }, signal);
      show(found.words, summary(found), ...(found.total === 0 ? offerToAllow(rack ? "" : query.pattern) : []));
    }, PAUSE);
  }
  tiles.oninput = pattern.oninput = anagrams.onchange = find;
  table.watch(GAME, find);
}

/** @param {FoundWords} found */
function summary({ words, total, notes = [] }) {
  const count = total > words.length ? `The first ${words.length} of ${counted(total, "word")}.` : `${counted(total, "word")}.`;
  return [total > 0 ? count : "No word fits.", ...notes.map(({ text }) => `${forPlayers(text)}.`)].join(" ");
}

/** A pattern with no wildcard looks one word up. @param {string} pattern */
function offerToAllow(pattern) {
  const isWord = splitTiles(pattern).length > 1 && !/[.?_*\s]/.test(pattern);
  return isWord ? [" ", allowButton(upper(table.value.rules, pattern))] : [];
}

/** @param {FoundWord[]} words @param {(Node | string)[]} status */
function show(words, ...status) {
  byId("found").replaceChildren(...words.map(drawWord));
  byId("found-status").replaceChildren(...status);
}

/** @param {FoundWord} found */
function drawWord({ word, score, front, back, definition = "" }) {
  const hooks = (/** @type {string} */ side, /** @type {string} */ letters) =>
    element("span", { class: `hooks ${side}`, title: `Tiles that hook at the ${side}` }, letters.toLowerCase());
  return element(
    "li",
    {},
    hooks("front", front),
    element("b", "word", word),
    hooks("back", back),
    element("span", "points", String(score)),
    strikeButton(word),
    element("span", "definition hint", definition),
  );
}
