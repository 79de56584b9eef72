// The rack: a text field, drawn as tiles.

import { button, byId, element, inputById, measure } from "../dom.js";
import { account, inOrder, rackInView } from "./account.js";
import { pen, type } from "./cursor.js";
import { bracketed, splitTiles, upper } from "./notation.js";
import { isDealt, setRack, table } from "./table.js";
import { drawTile } from "./tile.js";
import { enterDraft } from "./turns.js";

/** Where each tile's text begins, and where the last ends. @param {string} text */
function boundaries(text) {
  return [...Array.from(text.matchAll(/\[[^\]]+\]|\P{M}\p{M}*/gu), ({ index }) => index), text.length];
}

export function mountRack() {
  const input = inputById("rack");
  /** @param {number} offset */
  const putCaret = (offset) => input.setSelectionRange(offset, offset);

  input.oninput = (event) => {
    const [text, caret] = tidied(rackInView(), input.value, input.selectionStart ?? 0);
    const composing = event instanceof InputEvent && event.isComposing;
    if (composing || text === input.value) return setRack(input.value);
    setRack(text);
    putCaret(caret);
  };
  input.onfocus = () => {
    putCaret(input.value.length); // Tab would select it all
    if (!isDealt() && !table.value.turn) inOrder(() => table.value.draft.length > 0 && enterDraft());
  };
  input.onmousedown = (event) => {
    if (isDealt()) event.preventDefault(); // the board keeps the focus
  };
  input.onclick = ({ detail, clientX }) => {
    const slots = [...byId("rack-tiles").children];
    const clicked = slots.findLastIndex((slot) => slot.getBoundingClientRect().left <= clientX);
    if (isDealt()) lay(splitTiles(input.value)[clicked] ?? "");
    else if (detail === 1) putCaret(boundaries(input.value)[Math.max(clicked, 0) + 1] ?? input.value.length);
    else input.select();
  };
  input.onkeydown = (event) => {
    const [stops, caret] = [boundaries(input.value), input.selectionStart ?? 0];
    const stop = { ArrowLeft: stops.findLast((at) => at < caret), ArrowRight: stops.find((at) => at > caret) }[event.key];
    if (event.key === "Enter") goOn();
    else if (stop !== undefined && !event.shiftKey && caret === input.selectionEnd) putCaret(stop);
    else return;
    event.preventDefault(); // or Enter would also play the move that gets the focus
  };

  function show() {
    if (input.value !== rackInView()) input.value = rackInView();
    input.readOnly = isDealt();
    input.ariaInvalid = String(Boolean(account.value.answer?.rack_problem));
    draw();
  }
  document.addEventListener("selectionchange", draw);
  table.watch(["rack", "sideRack", "turn", "history", "rules", "draft"], show);
  account.watch(["answer"], show);
  table.watch(["rules"], offerSpecialTiles);
}

/** After the rack comes the opponent's word, if it is their turn, and else the choice of a move. */
function goOn() {
  const { answer } = account.value;
  const first = byId("highest").querySelector("button");
  if (answer?.seat !== answer?.mover) byId("board-input").focus({ preventScroll: true });
  else (first ?? byId("highest")).focus();
}

/** A dealt rack cannot be typed, so a click on its tile lays that. A blank waits for its letter. @param {string} tile */
function lay(tile) {
  if (tile === "?") byId("board-input").focus({ preventScroll: true });
  inOrder(() => (tile === "?" ? pen.set({ blank: true }) : tile && type(tile, false)));
}

/** Keeps tiles of several letters whole: one that is cut into goes, and letters typed in a row that make one are joined.
 * @param {string} was @param {string} now @param {number} caret @returns {[text: string, caret: number]} */
function tidied(was, now, caret) {
  const cut = was.length - now.length;
  if (cut > 0 && was.slice(0, caret) + was.slice(caret + cut) === now) {
    const stops = boundaries(was);
    const from = stops.findLast((at) => at <= caret) ?? 0;
    return [was.slice(0, from) + was.slice(stops.find((at) => at >= caret + cut)), from];
  }
  const { rules } = table.value;
  const typed = upper(rules, now.slice(0, caret)).replaceAll(".", "·");
  const tile = rules.letters.find(({ tile }) => bracketed(tile) !== tile && typed.endsWith(tile))?.tile;
  if (!tile || /\[[^\]]*$/.test(typed)) return [now, caret];
  const head = now.slice(0, caret - tile.length) + bracketed(tile);
  return [head + now.slice(caret), head.length];
}

function draw() {
  const { rules, draft } = table.value;
  const { selectionStart, selectionEnd, value } = inputById("rack");
  const { answer } = account.value;
  const tiles = splitTiles(upper(rules, value).replace(/[ _*\u00a0]/g, "?"));
  const [from = 0, to = 0] = [selectionStart, selectionEnd].map((offset) => splitTiles(value.slice(0, offset ?? 0)).length);
  const kept = [...tiles];
  for (const { tile } of answer?.seat === answer?.mover ? draft : []) kept[kept.indexOf(kept.includes(tile) ? tile : "?")] = "";
  const slots = Array.from({ length: Math.max(rules.rack_size, tiles.length) }, (_, i) => {
    const tile = tiles[i];
    const slot = element("span", "slot", tile ? drawTile(rules, tile) : "");
    slot.classList.toggle("laid", kept[i] === "");
    slot.classList.toggle("surplus", i >= rules.rack_size);
    slot.classList.toggle("selected", from <= i && i < to);
    slot.classList.toggle("caret-before", from === to && i === 0 && from === 0);
    slot.classList.toggle("caret-after", from === to && i === from - 1);
    return slot;
  });
  measure(byId("rack-tiles"), { slots: slots.length }).replaceChildren(...slots);
}

/** @param {string} tile */
export const addToRack = (tile) => isDealt() || setRack(rackInView() + bracketed(tile));

/** Buttons for the tiles that a keyboard may lack. They type on the board if that has the focus, else on the rack. */
function offerSpecialTiles() {
  const special = table.value.rules.letters.map(({ tile }) => tile).filter((tile) => !/^[A-Z?]$/.test(tile));
  const enter = (/** @type {string} */ tile) =>
    document.activeElement === byId("board-input") || isDealt() ? inOrder(() => type(tile, false)) : addToRack(tile);
  const row = byId("special-tiles");
  row.onmousedown = (event) => event.preventDefault();
  row.hidden = special.length === 0;
  row.replaceChildren(...special.map((tile) => button({}, () => enter(tile), tile)));
}
