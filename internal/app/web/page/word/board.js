// Drawing the board: bonus squares, tiles, the cursor, the move pointed at and the replies to it.

/** @import {Square} from "./notation.js" */

import { byId, element, measure } from "../dom.js";
import { percent } from "../tell.js";
import { bonusName, paint } from "./bonus.js";
import { cursor, moveTo, turn } from "./cursor.js";
import { boardAfter, columnName, faceOf, isBlank, readPosition, squareName } from "./notation.js";
import { pointing, shownMove } from "./pointing.js";
import { at, table } from "./table.js";
import { drawTile } from "./tile.js";

/** @type {{square: Square, node: HTMLElement}[]} */
let cells = [];

export function mountBoard() {
  let size = "";
  table.watch(["rules", "board"], ({ rules }) => {
    if (size !== `${rules.rows}×${rules.columns}`) build();
    size = `${rules.rows}×${rules.columns}`;
    draw();
  });
  pointing.watch([], draw);
  cursor.watch([], drawCursor);
  byId("board").onmousedown = (event) => event.preventDefault(); // the text field keeps the focus
}

function build() {
  const { rules } = table.value;
  const label = (/** @type {string} */ role, /** @type {string} */ text) => element("div", { role, class: "label" }, text);
  const columns = Array.from({ length: rules.columns }, (_, column) => column);
  cells = [];
  byId("board").replaceChildren(
    element("div", { role: "row" }, label("columnheader", ""), ...columns.map((c) => label("columnheader", columnName(c)))),
    ...rules.bonus.map((_, row) =>
      element("div", { role: "row" }, label("rowheader", String(row + 1)), ...columns.map((column) => cell({ row, column }))),
    ),
  );
  measure(byId("board-frame"), { rows: rules.rows, columns: rules.columns });
  moveTo(readPosition(rules.start));
}

/** @param {Square} square */
function cell(square) {
  const node = element("div", { role: "gridcell", id: `square-${squareName(square)}`, class: "square" });
  node.onclick = () => {
    const { row, column, brush } = cursor.value;
    const input = byId("board-input");
    const again = row === square.row && column === square.column && document.activeElement === input;
    moveTo(square);
    if (brush !== null) paint(at(table.value.rules.bonus, square) === brush ? "" : brush);
    else if (again) turn();
    input.blur(); // ends what a phone's keyboard was composing, and brings it back if it was put away
    input.focus({ preventScroll: true });
  };
  cells.push({ square, node });
  return node;
}

function draw() {
  const { rules, board } = table.value;
  const move = shownMove();
  const after = move ? boardAfter(board, move) : board;
  const { shares } = pointing.value;
  const hottest = Math.max(0.01, ...(shares?.flat() ?? []));
  byId("board").classList.toggle("heated", shares !== null);
  for (const { square, node } of cells) {
    const [tile, bonus] = [at(after, square), at(rules.bonus, square)];
    const share = shares?.[square.row]?.[square.column] ?? 0;
    const start = squareName(square) === rules.start;
    const text = shares ? (share >= 0.02 ? (100 * share).toFixed(0) : "") : start ? "★" : bonus;
    node.replaceChildren(tile ? drawTile(rules, tile) : text);
    node.dataset.bonus = bonus;
    node.classList.toggle("start", start && !shares);
    node.classList.toggle("proposed", tile !== at(board, square));
    const heat = (share / hottest) ** 0.7; // lifts the faint ones
    measure(node, { heat }).classList.toggle("hot", heat > 0.68);
    const content = tile ? `${isBlank(tile) ? "blank " : ""}${faceOf(rules, tile)}` : "empty";
    const parts = [squareName(square), content, bonus && bonusName(bonus), share > 0 && `${percent(share, 0)} of replies`];
    node.ariaLabel = parts.filter(Boolean).join(", ");
  }
}

function drawCursor() {
  const { row, column, down } = cursor.value;
  for (const { square, node } of cells) {
    node.ariaSelected = String(square.row === row && square.column === column);
  }
  byId("board").classList.toggle("down", down);
  const input = measure(byId("board-input"), { row, column });
  input.setAttribute("aria-activedescendant", `square-${squareName(cursor.value)}`);
}
