/** @import {Rules} from "../types.js" */

import { element } from "../dom.js";
import { faceOf, isBlank, letterOf } from "./notation.js";

/** @param {Rules} rules @param {string} tile lower case is a blank */
export function drawTile(rules, tile) {
  const letter = letterOf(rules, tile);
  const node = element("span", "tile", tile === "?" ? "" : (letter?.tile ?? faceOf(rules, tile)));
  node.classList.toggle("blank", isBlank(tile));
  node.classList.toggle("long", tile.length > 1);
  node.classList.toggle("unknown", !letter);
  if (letter && !isBlank(tile)) node.dataset.value = String(letter.value);
  return node;
}
