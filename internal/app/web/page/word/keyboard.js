// Keys for the board. They come through a text field that lies unseen on the cursor's square, as
// only a text field brings up a phone's keyboard; such a keyboard tells the new text, not the key.

import { byId, inputById } from "../dom.js";
import { announce } from "../tell.js";
import { paint, typeBonus } from "./bonus.js";
import { backspace, cursor, moveTo, toggleBlank, turn, type } from "./cursor.js";
import { setTile } from "./table.js";

/** Stands in the field, so that a phone's Backspace has something to delete. */
const FILLER = "\u00a0";

export function mountKeyboard() {
  const input = inputById("board-input");
  let shift = false;
  /** The field's characters, and whether each stands for a square. @type {{character: string, counts: boolean}[]} */
  let seen = [];

  function reset() {
    input.value = FILLER;
    input.setSelectionRange(1, 1);
    seen = [{ character: FILLER, counts: true }];
  }

  /** @param {boolean} composing */
  function readChange(composing) {
    const now = [...input.value];
    const differs = seen.findIndex(({ character }, i) => character !== now[i]);
    for (const { counts } of differs < 0 ? [] : seen.splice(differs)) if (counts) erase();
    for (const character of now.slice(seen.length)) seen.push({ character, counts: enter(character, shift) });
    if (!composing) reset();
  }

  input.onfocus = reset;
  input.oninput = (event) => readChange(event instanceof InputEvent && event.isComposing);
  input.addEventListener("compositionend", () => readChange(false));
  input.onkeydown = (event) => {
    shift = event.shiftKey && event.key.length === 1;
    const action = event.isComposing || event.altKey || event.ctrlKey || event.metaKey ? undefined : actionOf(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  };
  input.onkeyup = () => {
    shift = false;
  };

  byId("direction").onclick = turn;
  byId("blank").onclick = toggleBlank;
  for (const id of ["direction", "blank"]) byId(id).onmousedown = (event) => event.preventDefault(); // the keyboard stays up
  cursor.watch(["down", "blank"], ({ down, blank }) => {
    byId("direction").textContent = down ? "Down ↓" : "Across →";
    byId("blank").ariaPressed = String(blank);
  });
}

const painting = () => cursor.value.brush !== null;
const erase = () => (painting() ? paint("") : backspace());

/** @param {string} character @param {boolean} shift @returns {boolean} whether it laid a tile */
function enter(character, shift) {
  if (painting()) typeBonus(character);
  else if (character === " ") turn();
  else if ("?_*".includes(character)) toggleBlank();
  else if (type(character, shift)) return true;
  else announce(`This game has no tile ${character}`);
  return false;
}

/** @param {string} key @returns {(() => void) | undefined} */
function actionOf(key) {
  const { row, column, brush } = cursor.value;
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => moveTo({ row, column: column - 1 }),
    ArrowRight: () => moveTo({ row, column: column + 1 }),
    ArrowUp: () => moveTo({ row: row - 1, column }),
    ArrowDown: () => moveTo({ row: row + 1, column }),
    Home: () => moveTo({ row, column: 0 }),
    End: () => moveTo({ row, column: Infinity }),
    PageUp: () => moveTo({ row: 0, column }),
    PageDown: () => moveTo({ row: Infinity, column }),
    Backspace: erase,
    Delete: () => (painting() ? paint("") : setTile({ row, column }, "")),
    Enter: () => (brush === null ? byId("rack").focus() : paint(brush)),
  };
  return actions[key];
}
