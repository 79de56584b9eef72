// Drawing the board: bonus squares, tiles, the cursor, the move pointed at and the replies to it.

/** @import {Square} from "./types.js" */

import { byId, element, measure } from "../dom.js";
import { percent } from "../tell.js";
import { account, boardInView, inOrder } from "./account.js";
import { bonusName, paint } from "./bonus.js";
import { loose, moveTo, pen, sameSquare, turn } from "./cursor.js";
import { boardAfter, columnName, faceOf, isBlank, squareName, squaresOf } from "./notation.js";
import { pointing, shownMove } from "./pointing.js";
import { at, isDealt, table, withSquare } from "./table.js";
import { drawTile } from "./tile.js";
import { enterDraft } from "./turns.js";

/** @type {{square: Square, node: HTMLElement}[]} */
let cells = [];

export function mountBoard() {
  let size = "";
  table.watch(["rules"], ({ rules }) => {
    if (size !== `${rules.rows}×${rules.columns}`) build();
    size = `${rules.rows}×${rules.columns}`;
  });
  table.watch(["rules", "board", "draft", "history", "quiz"], draw);
  account.watch(["answer", "fresh"], draw);
  pointing.watch([], draw);
  table.watch(["rules", "cursor"], drawCursor);
  byId("board").onmousedown = (event) => event.preventDefault(); // the text field keeps the focus
}

function build() {
  const { rules } = table.value;
  const label = (/** @type {string} */ role, /** @type {Node | string} */ text) => element("div", { role, class: "label" }, text);
  const columns = Array.from({ length: rules.columns }, (_, column) => column);
  const corner = label("columnheader", element("span", "unseen-text", "Row"));
  cells = [];
  byId("board").replaceChildren(
    element("div", { role: "row" }, corner, ...columns.map((c) => label("columnheader", columnName(c)))),
    ...rules.bonus.map((_, row) =>
      element("div", { role: "row" }, label("rowheader", String(row + 1)), ...columns.map((column) => cell({ row, column }))),
    ),
  );
  measure(byId("words"), { rows: rules.rows, columns: rules.columns });
}

/** @param {Square} square */
function cell(square) {
  const node = element("div", { role: "gridcell", id: `square-${squareName(square)}`, class: "square" });
  node.onclick = () => {
    const input = byId("board-input");
    const focused = document.activeElement === input;
    inOrder(() => choose(square, focused));
    input.blur(); // ends what a phone's keyboard was composing, and brings it back if it was put away
    input.focus({ preventScroll: true });
  };
  cells.push({ square, node });
  return node;
}

/** In a followed game, a click away from a typed word makes it a turn. @param {Square} square @param {boolean} focused */
async function choose(square, focused) {
  const { cursor, rules, turn: away } = table.value;
  const { brush } = pen.value;
  const again = sameSquare(square, cursor);
  moveTo(square);
  pointing.set({ tapped: null });
  if (brush !== null) paint(at(rules.bonus, square) === brush ? "" : brush);
  else if (again && focused) turn();
  else if (!again && !loose(square) && !isDealt() && !away) await enterDraft();
}

/** The names of the squares that stand out: those of non-words, and those of the last turn's word. */
function marks() {
  const { answer, fresh } = account.value;
  const { turn } = table.value;
  const last = answer?.side?.at(-1) ?? answer?.record?.turns[(turn || answer.record.turns.length + 1) - 2];
  const names = (/** @type {string[]} */ words) => new Set(words.flatMap((word) => squaresOf(word).map(squareName)));
  return {
    phony: names(fresh ? (answer?.phonies ?? []) : []),
    latest: names(last?.word && !last.withdrawn ? [`${last.position} ${last.word}`] : []),
  };
}

function draw() {
  const { rules, draft } = table.value;
  const [board, move, { phony, latest }] = [boardInView(), shownMove(), marks()];
  const after = move ? boardAfter(board, move) : draft.reduce((grid, laid) => withSquare(grid, laid, laid.tile), board);
  const { shares } = pointing.value;
  const hottest = Math.max(0.01, ...(shares?.flat() ?? []));
  byId("board").classList.toggle("heated", shares !== null);
  for (const { square, node } of cells) {
    const [name, tile, bonus] = [squareName(square), at(after, square), at(rules.bonus, square)];
    const share = shares?.[square.row]?.[square.column] ?? 0;
    const [start, wrong] = [name === rules.start, Boolean(tile) && phony.has(name)];
    const text = shares ? (share >= 0.02 ? (100 * share).toFixed(0) : "") : start ? "★" : bonus;
    node.replaceChildren(tile ? drawTile(rules, tile) : text);
    node.dataset.bonus = bonus;
    node.classList.toggle("start", start && !shares);
    node.classList.toggle("proposed", tile !== at(board, square));
    node.classList.toggle("phony", wrong);
    node.classList.toggle("latest", latest.has(name));
    const heat = (share / hottest) ** 0.7; // lifts the faint ones
    measure(node, { heat }).classList.toggle("hot", heat > 0.68);
    const content = tile ? `${isBlank(tile) ? "blank " : ""}${faceOf(rules, tile)}` : "empty";
    const parts = [
      name,
      content,
      wrong && "not a word",
      bonus && `${bonus}: ${bonusName(bonus)}`,
      share > 0 && `${percent(share, 0)} of replies`,
    ];
    node.ariaLabel = parts.filter(Boolean).join(", ");
  }
}

function drawCursor() {
  const { cursor } = table.value;
  for (const { square, node } of cells) node.ariaSelected = String(sameSquare(square, cursor));
  byId("board").classList.toggle("down", cursor.down);
  const input = measure(byId("board-input"), { row: cursor.row, column: cursor.column });
  input.setAttribute("aria-activedescendant", `square-${squareName(cursor)}`);
}
