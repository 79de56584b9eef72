// The screenshot that the position was read from, with the places in doubt to be settled by a tap.

/** @import {Area, Doubt} from "../types.js" */

import { button, byId, element, measure } from "../dom.js";
import { bracketed, faceOf, isBlank, readPosition, splitTiles } from "./notation.js";
import { opened, openFiles } from "./open.js";
import { at, setRack, setTile, table } from "./table.js";

/** With more squares changed than this, the board is no longer the picture's. */
const MOST_CORRECTIONS = 4;

/** The doubts that are not settled yet. @type {Doubt[]} */
let doubts = [];

export function mountPicture() {
  opened.watch(["reading"], show);
  table.watch(["board", "history", "language", "rules"], follow);
  byId("read-again").onclick = () => openFiles(opened.value.files);
}

async function show() {
  const { files, reading } = opened.value;
  doubts = [];
  byId("picture-frame").replaceChildren();
  byId("doubts").replaceChildren();
  if (reading?.picture && files[0]) {
    const bitmap = await createImageBitmap(files[0]);
    if (reading !== opened.value.reading) return;
    const { frame } = reading.picture;
    doubts = reading.picture.doubts;
    byId("picture-frame").append(cutOut(bitmap, frame, "The screenshot"));
    for (const doubt of doubts) offerChoices(bitmap, frame, doubt);
    byId("picture").toggleAttribute("open", doubts.length > 0);
    bitmap.close();
  }
  follow();
}

/** @param {ImageBitmap} bitmap @param {Area} area @param {string} label */
function cutOut(bitmap, { x, y, width, height }, label) {
  const canvas = element("canvas", { width, height, role: "img", "aria-label": label });
  canvas.getContext("2d")?.drawImage(bitmap, -x, -y);
  return canvas;
}

/** @param {ImageBitmap} bitmap @param {Area} frame @param {Doubt} doubt */
function offerChoices(bitmap, frame, doubt) {
  const { box, square, choices } = doubt;
  const mark = measure(element("span", "doubt"), {
    x: (box.x - frame.x) / frame.width,
    y: (box.y - frame.y) / frame.height,
    width: box.width / frame.width,
    height: box.height / frame.height,
  });
  const settle = (/** @type {() => void} */ mend) => () => {
    const next = line.nextElementSibling?.querySelector("button") ?? byId("picture-title");
    doubts = doubts.filter((other) => other !== doubt);
    mark.remove();
    line.remove();
    next.focus({ preventScroll: true });
    mend();
    follow();
  };
  const typeIt = () => (square ? byId(`square-${square}`).click() : byId("rack").focus());
  const offered = choices.map((tile, i) => {
    const take = settle(() => i > 0 && correct(doubt, tile));
    return button({ "aria-pressed": String(i === 0) }, take, nameOf(tile));
  });
  const place = square || "Rack";
  const heading = [cutOut(bitmap, box, `${place} in the screenshot`), element("b", {}, place)];
  const line = element("li", "buttons", ...heading, ...offered, button({}, settle(typeIt), "Other…"));
  byId("picture-frame").append(mark);
  byId("doubts").append(line);
}

/** @param {string} tile */
function nameOf(tile) {
  if (tile === "" || tile === "?") return tile ? "Blank" : "Empty";
  return `${isBlank(tile) ? "Blank " : ""}${faceOf(table.value.rules, tile)}`;
}

/** @param {Doubt} doubt @param {string} tile */
function correct({ square, choices: [taken = ""] }, tile) {
  if (square) return setTile(readPosition(square), tile);
  const tiles = splitTiles(table.value.rack ?? "");
  const place = tiles.indexOf(taken);
  if (place >= 0) setRack(tiles.with(place, tile).map(bracketed).join(""));
}

/** Shows the picture for as long as the table holds its position. */
function follow() {
  const { reading } = opened.value;
  const { board, history, language } = table.value;
  const doubted = reading?.picture?.doubts.length ?? 0;
  const changed = reading?.state.board.flatMap((tiles, row) =>
    tiles.filter((tile, column) => tile !== at(board, { row, column })),
  );
  const holds = Boolean(reading?.picture) && !history && (changed?.length ?? 0) <= MOST_CORRECTIONS + doubted;
  const otherLanguage = Boolean(reading?.picture) && language !== reading?.language;
  byId("picture").hidden = !holds;
  byId("read-again").hidden = !otherLanguage;
  byId("picture-title").textContent = doubts.length > 0 ? `Screenshot: ${doubts.length} to check` : "Screenshot";
  for (const node of byId("board").querySelectorAll(".square")) {
    node.classList.toggle("doubted", holds && doubts.some(({ square }) => node.id === `square-${square}`));
  }
}
