// Editing the bonus squares.

import { button, byId, inputById } from "../dom.js";
import { pen } from "./cursor.js";
import { changeRules } from "./rules.js";
import { at, emptyBoard, starred, table, withSquare } from "./table.js";

const BRUSHES = ["2L", "3L", "4L", "2W", "3W", "4W", ""];

/** @param {string} bonus like "3W" */
export const bonusName = (bonus) => (bonus ? `${bonus[0]} times ${bonus[1] === "W" ? "word" : "letter"}` : "plain");

/** @param {string[][]} bonus */
function setBonus(bonus) {
  const rules = { ...table.value.rules, bonus };
  table.edit({ bonus: starred(rules), rules, cgp: "" });
}

/** Gives the cursor's square this bonus, and its mirror images too if the player wants. @param {string} name */
export function paint(name) {
  const { rules, cursor } = table.value;
  const mirrored = inputById("mirror").checked;
  let { bonus } = rules;
  for (const row of mirrored ? [cursor.row, rules.rows - 1 - cursor.row] : [cursor.row]) {
    for (const column of mirrored ? [cursor.column, rules.columns - 1 - cursor.column] : [cursor.column]) {
      bonus = withSquare(bonus, { row, column }, name);
    }
  }
  setBonus(bonus);
}

/** A digit sets the square's multiplier, L or W its kind, and a space paints with the brush. @param {string} character */
export function typeBonus(character) {
  const [times = "2", kind = "L"] = at(table.value.rules.bonus, table.value.cursor);
  if (/[2-9]/.test(character)) paint(character + kind);
  else if (/[LW]/i.test(character)) paint(times + character.toUpperCase());
  else if (character === " ") paint(pen.value.brush ?? "");
}

export function mountBonus() {
  const brushes = BRUSHES.map((brush) =>
    button({ "data-bonus": brush, title: bonusName(brush) }, () => pen.set({ brush }), brush || "Plain"),
  );
  byId("brushes").append(...brushes);
  byId("edit-bonus").onclick = () => pen.set({ brush: pen.value.brush === null ? "2L" : null });
  byId("clear-bonus").onclick = () => setBonus(emptyBoard(table.value.rules));
  byId("reset-bonus").onclick = () => changeRules(() => ({ bonus: null, cgp: "" }));

  pen.watch(["brush"], ({ brush }) => {
    const painting = brush !== null;
    byId("edit-bonus").ariaPressed = String(painting);
    byId("bonus-tools").hidden = !painting;
    byId("board").classList.toggle("painting", painting);
    byId("board-input").inputMode = painting ? "none" : "text";
    for (const node of brushes) node.ariaPressed = String(node.dataset.bonus === brush);
  });
}
