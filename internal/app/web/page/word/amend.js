// Striking a word that the player's app refuses, and allowing one that the list lacks.

/** @import {Move} from "../types.js" */

import { button, byId, element } from "../dom.js";
import { announce, complain } from "../tell.js";
import { account, boardInView } from "./account.js";
import { amendmentsOf, readStored, store } from "./amended.js";
import { once } from "./messages.js";
import { boardAfter, bracketed, faceOf, readPosition, splitTiles, squaresOf } from "./notation.js";
import { at, GAME, NO_WORDS, table } from "./table.js";

/** The app may have refused one of the cross-words of the move whose word was struck last. */
let doubt = { word: "", others: /** @type {string[]} */ ([]) };

/** @param {string[]} tiles */
const spelled = (tiles) => tiles.map((tile) => bracketed(faceOf(table.value.rules, tile))).join("");

/** A word is struck or allowed only against the list, so doing the opposite undoes it.
 * @param {string} played in either case @param {"struck" | "allowed" | null} among */
function amend(played, among) {
  const word = spelled(splitTiles(played));
  const undone = among && amendmentsOf(table.value)[among === "struck" ? "allowed" : "struck"]?.includes(word);
  const kept = store(table.value, word, undone ? null : among);
  table.set({ amended: table.value.amended + 1 });
  announce(among ? `${word} is ${among}.` : `The list decides on ${word} again.`);
  if (!kept) complain("This browser’s storage is full or switched off, so that holds only until you close the page.");
}

/** @param {string} word */
export const allowButton = (word) => button({ class: "allow" }, () => amend(word, "allowed"), `Allow ${word}`);

/** @param {() => void} strike */
function crossButton(strike) {
  const label = "Strike this word, as my app refuses it";
  const cross = button({ class: "strike", title: label, "aria-label": label }, () => {});
  cross.onclick = once(strike); // another word moves up under the pointer
  return cross;
}

/** @param {string} word */
export const strikeButton = (word) => crossButton(() => amend(word, "struck"));

/** @param {HTMLElement} row @param {() => Move | undefined} move */
export function offerToStrike(row, move) {
  const strike = () => {
    const chosen = move();
    if (!chosen?.word) return;
    doubt = { word: spelled(splitTiles(chosen.word)), others: crossWords(chosen) };
    amend(chosen.word, "struck");
  };
  row.after(crossButton(strike));
}

/** @param {Move} move */
function crossWords(move) {
  const [before, { down }] = [boardInView(), readPosition(move.position)];
  const after = boardAfter(before, move);
  const laid = squaresOf(`${move.position} ${move.word}`).filter((square) => !at(before, square));
  const runs = laid.map(({ row, column }) => {
    const [line, place] = down ? [after[row] ?? [], column] : [after.map((tiles) => tiles[column] ?? ""), row];
    return line.slice(line.lastIndexOf("", place) + 1, [...line, ""].indexOf("", place));
  });
  return [...new Set(runs.filter((run) => run.length > 1).map(spelled))];
}

export function mountAmendments() {
  window.addEventListener("storage", () => readStored() && table.set({ amended: table.value.amended + 1 }));
  table.watch(GAME, show);
  account.watch(["answer"], show);
}

function show() {
  const { struck = [], allowed = [] } = amendmentsOf(table.value);
  const phonies = table.value.words.id === NO_WORDS.id ? [] : (account.value.answer?.phonies ?? []);
  const lacking = new Set(phonies.map((run) => spelled(splitTiles(run.split(" ")[1] ?? ""))));
  const undo = (/** @type {string} */ word) =>
    button({ class: "undo", title: "Undo", "aria-label": `Undo ${word}` }, () => amend(word, null), word);
  const instead = (/** @type {string} */ word) => button({ class: "instead" }, () => strikeInstead(word), word);
  /** @type {[string, HTMLElement[]][]} */
  const lines = [
    ["Struck:", struck.map(undo)],
    [
      "Or did your app refuse",
      struck.includes(doubt.word) ? doubt.others.filter((word) => !struck.includes(word)).map(instead) : [],
    ],
    ["Allowed:", allowed.map(undo)],
    [
      "If your app accepts it:",
      [...lacking].filter((word) => !struck.includes(word) && !allowed.includes(word)).map(allowButton),
    ],
  ];
  const items = lines
    .filter(([, buttons]) => buttons.length > 0)
    .map(([label, buttons]) => element("li", "buttons hint", label, ...buttons));
  const list = byId("amendments");
  if (list.textContent !== items.map((item) => item.textContent).join("")) list.replaceChildren(...items); // keeps the focus
}

/** @param {string} word */
function strikeInstead(word) {
  store(table.value, doubt.word, null);
  amend(word, "struck");
}
