// The rack: a text field, drawn as tiles.

import { button, byId, element, inputById, measure } from "../dom.js";
import { type } from "./cursor.js";
import { bracketed, splitTiles, upper } from "./notation.js";
import { table } from "./table.js";
import { drawTile } from "./tile.js";

export function mountRack() {
  const input = inputById("rack");
  input.oninput = () => table.edit({ rack: input.value });
  input.onclick = ({ detail }) => {
    if (detail === 1) input.setSelectionRange(input.value.length, input.value.length);
  };
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or the same press would play the move that gets the focus
    input.blur();
    byId("highest").querySelector("button")?.focus();
  };
  document.addEventListener("selectionchange", draw);
  table.watch(["rack", "rules"], ({ rack }) => {
    if (input.value !== rack) input.value = rack;
    draw();
  });
  table.watch(["rules"], offerSpecialTiles);
}

function draw() {
  const { rules, rack } = table.value;
  const { selectionStart, selectionEnd } = inputById("rack");
  const tiles = splitTiles(upper(rules, rack).replace(/[ _*\u00a0]/g, "?"));
  const [from = 0, to = 0] = [selectionStart, selectionEnd].map((offset) => splitTiles(rack.slice(0, offset ?? 0)).length);
  const slots = Array.from({ length: Math.max(rules.rack_size, tiles.length) }, (_, i) => {
    const tile = tiles[i];
    const slot = element("span", "slot", tile ? drawTile(rules, tile) : "");
    slot.classList.toggle("selected", from <= i && i < to);
    slot.classList.toggle("caret-before", from === to && i === 0 && from === 0);
    slot.classList.toggle("caret-after", from === to && i === from - 1);
    return slot;
  });
  measure(byId("rack-tiles"), { slots: slots.length }).replaceChildren(...slots);
}

/** Buttons for the tiles that a keyboard may lack. They type on the board if that has the focus, else on the rack. */
function offerSpecialTiles() {
  const special = table.value.rules.letters.map(({ tile }) => tile).filter((tile) => !/^[A-Z?]$/.test(tile));
  const enter = (/** @type {string} */ tile) => {
    if (document.activeElement === byId("board-input")) type(tile, false);
    else table.edit({ rack: table.value.rack + bracketed(tile) });
  };
  const row = byId("special-tiles");
  row.onmousedown = (event) => event.preventDefault();
  row.hidden = special.length === 0;
  row.replaceChildren(...special.map((tile) => button({}, () => enter(tile), tile)));
}
