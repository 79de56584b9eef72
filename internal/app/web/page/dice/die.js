import { element, shape } from "../dom.js";

/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} face a digit */
export function drawDie(face) {
  const pips = (PIPS[Number(face)] ?? []).map((place) =>
    shape("circle", { cx: 26 + 24 * (place % 3), cy: 26 + 24 * Math.floor(place / 3), r: 9 }),
  );
  return shape("svg", { class: "die", viewBox: "0 0 100 100", role: "img", "aria-label": face }, ...pips);
}

/** @param {string} faces */
export const drawDice = (faces) => element("span", "dice", ...Array.from(faces, drawDie));
