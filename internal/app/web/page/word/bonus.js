// Editing the bonus squares.

import { ask, Job } from "../api.js";
import { button, byId, inputById } from "../dom.js";
import { complain } from "../tell.js";
import { cursor } from "./cursor.js";
import { at, emptyBoard, gameRequest, starred, table, withSquare } from "./table.js";

const BRUSHES = ["2L", "3L", "4L", "2W", "3W", "4W", ""];

/** @param {string} bonus like "3W" */
export const bonusName = (bonus) => (bonus ? `${bonus[0]} times ${bonus[1] === "W" ? "word" : "letter"}` : "plain");

/** Gives the cursor's square this bonus, and its mirror images too if the player wants. @param {string} name */
export function paint(name) {
  const { rules } = table.value;
  const { row, column } = cursor.value;
  const mirrored = inputById("mirror").checked;
  let { bonus } = rules;
  for (const r of mirrored ? [row, rules.rows - 1 - row] : [row]) {
    for (const c of mirrored ? [column, rules.columns - 1 - column] : [column]) {
      bonus = withSquare(bonus, { row: r, column: c }, name);
    }
  }
  const painted = { ...rules, bonus };
  table.edit({ bonus: starred(painted), rules: painted });
}

/** A digit sets the square's multiplier, L or W its kind, and a space paints with the brush. @param {string} character */
export function typeBonus(character) {
  const [times = "2", kind = "L"] = at(table.value.rules.bonus, cursor.value);
  if (/[2-9]/.test(character)) paint(character + kind);
  else if (/[LW]/i.test(character)) paint(times + character.toUpperCase());
  else if (character === " ") paint(cursor.value.brush ?? "");
}

/** @param {boolean} painting */
function hint(painting) {
  const touch = matchMedia("(pointer: coarse)").matches;
  if (painting) return touch ? "Tap a square to paint it." : "Click a square to paint it, or type a digit and L or W.";
  if (touch) return "Tap a square and type. Tap again to turn.";
  return "Click a square and type. Click again or press Space to turn; Shift lays a blank.";
}

export function mountBonus() {
  const brushes = BRUSHES.map((brush) =>
    button({ "data-bonus": brush, "aria-label": bonusName(brush) }, () => cursor.set({ brush }), brush || "Plain"),
  );
  byId("brushes").append(...brushes);
  byId("edit-bonus").onclick = () => cursor.set({ brush: cursor.value.brush === null ? "2L" : null });

  const job = new Job(complain);
  byId("reset-bonus").onclick = () =>
    job.start(async (signal) => {
      const { rules } = await ask("position", { ...gameRequest(), bonus: null }, signal);
      const { rows, columns } = table.value.rules;
      const resized = rules.rows !== rows || rules.columns !== columns;
      table.edit({ bonus: null, rules, ...(resized && { board: emptyBoard(rules), record: null }) });
    });

  cursor.watch(["brush"], ({ brush }) => {
    const painting = brush !== null;
    byId("edit-bonus").ariaPressed = String(painting);
    byId("bonus-tools").hidden = !painting;
    byId("board").classList.toggle("painting", painting);
    byId("board-input").inputMode = painting ? "none" : "text";
    byId("board-hint").textContent = hint(painting);
    for (const node of brushes) node.ariaPressed = String(node.dataset.bonus === brush);
  });
}
