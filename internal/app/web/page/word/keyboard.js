// Keys for the board. They come through a text field that lies unseen on the cursor's square, as
// only a text field brings up a phone's keyboard; such a keyboard tells the new text, not the key.

import { byId, inputById } from "../dom.js";
import { inOrder } from "./account.js";
import { paint, typeBonus } from "./bonus.js";
import { backspace, lift, moveTo, pen, toggleBlank, turn, type } from "./cursor.js";
import { addToRack } from "./rack.js";
import { isDealt, table } from "./table.js";
import { enterDraft } from "./turns.js";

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
    inOrder(() => {
      seen = [{ character: FILLER, counts: true }];
    });
  }

  /** @param {boolean} composing */
  function readChange(composing) {
    const [now, shifted] = [[...input.value], shift];
    inOrder(() => {
      const differs = seen.findIndex(({ character }, i) => character !== now[i]);
      for (const { counts } of differs < 0 ? [] : seen.splice(differs)) if (counts) erase();
      for (const character of now.slice(seen.length)) seen.push({ character, counts: enter(character, shifted) });
    });
    if (!composing) reset();
  }

  input.onfocus = reset;
  input.oninput = (event) => readChange(event instanceof InputEvent && event.isComposing);
  input.addEventListener("compositionend", () => readChange(false));
  input.onkeydown = (event) => {
    shift = event.shiftKey && event.key.length === 1;
    const action = KEYS[event.key];
    if (!action || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (action === finish) finish();
    else inOrder(action);
  };
  input.onkeyup = () => {
    shift = false;
  };

  byId("direction").onclick = () => inOrder(turn);
  byId("blank").onclick = () => (document.activeElement === byId("rack") ? addToRack("?") : inOrder(toggleBlank));
  for (const id of ["direction", "blank"]) byId(id).onmousedown = (event) => event.preventDefault(); // the keyboard stays up
  table.watch(["cursor"], ({ cursor }) => {
    byId("direction").textContent = cursor.down ? "Down ↓" : "Across →";
  });
  pen.watch(["blank"], ({ blank }) => {
    byId("blank").ariaPressed = String(blank);
  });
}

const painting = () => pen.value.brush !== null;
const erase = () => (painting() ? paint("") : backspace());

/** @param {string} character @param {boolean} shift @returns {boolean} whether it laid a tile */
function enter(character, shift) {
  if (painting()) typeBonus(character);
  else if (character === " ") turn();
  else if ("?_*".includes(character)) toggleBlank();
  else return type(character, shift);
  return false;
}

/** Ends the word. Where the rack is typed, that comes next: the focus moves at once, as its letters may follow at once. */
export function finish() {
  const { brush } = pen.value;
  if (brush !== null) return inOrder(() => paint(brush));
  inOrder(async () => (await enterDraft()) || byId("board-input").focus({ preventScroll: true }));
  if (!isDealt() && !table.value.turn) byId("rack").focus();
}

/** @param {number} rows @param {number} columns */
const move = (rows, columns) => () => moveTo({ row: table.value.cursor.row + rows, column: table.value.cursor.column + columns });

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: move(0, -1),
  ArrowRight: move(0, 1),
  ArrowUp: move(-1, 0),
  ArrowDown: move(1, 0),
  Home: move(0, -Infinity),
  End: move(0, Infinity),
  PageUp: move(-Infinity, 0),
  PageDown: move(Infinity, 0),
  Backspace: erase,
  Delete: () => (painting() ? paint("") : lift()),
  Escape: () => table.value.draft.length > 0 && table.edit({ draft: [] }),
  Enter: finish,
};
