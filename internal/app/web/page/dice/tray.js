// The dice on the table: tapped in, typed, rolled and held.

/** @import {View} from "./types.js" */

import { button, buttonById, byId, selectById } from "../dom.js";
import { onKeys } from "../tabs.js";
import { announce, counted } from "../tell.js";
import { drawDie } from "./die.js";
import { addDie, DICE, endEntry, takeBackDie } from "./entry.js";
import { boxName, enginesTurn, game, inOrder, now, play } from "./game.js";

/** Of dice that are alike, the ones that the player tapped are the ones shown as held. @type {boolean[]} */
let tapped = [];

/** @param {string} dice @param {boolean[]} marks */
const marked = (dice, marks) => [...dice].filter((_, i) => marks[i]).join("");

/** Which of the five are held. @param {View} view */
function holds({ dice, held }) {
  if (marked(dice, tapped) === held) return tapped;
  return Array.from(dice, (face, i) => dice.slice(0, i + 1).split(face).length <= held.split(face).length);
}

/** @param {number} i */
async function toggle(i) {
  const view = now();
  if (game.value.typed) return takeBackDie();
  if (!view.dice || enginesTurn()) return;
  const before = holds(view);
  tapped = Array.from(view.dice, (_, die) => (die === i) !== !!before[die]);
  await play(`keep ${marked(view.dice, tapped)}`);
}

/** @param {View} view @param {string} typed */
function slotsOf(view, typed) {
  if (!typed) {
    const held = holds(view);
    return Array.from(view.dice, (face, i) => ({ face, held: !!held[i], leaving: view.roll_due && !held[i] }));
  }
  const held = typed.length < DICE - view.held.length ? view.held : "";
  return Array.from(held + typed, (face, i) => ({ face, held: i < held.length, leaving: false }));
}

/** @param {View} view @param {string} typed */
function guidance(view, typed) {
  const { winners, cards, last_entry: last } = view;
  const best = Math.max(...cards.map(({ total }) => total));
  if (winners) return `${winners.join(" and ")} ${winners.length > 1 ? "share first place" : "wins"} with ${best} points.`;
  if (view.over) return `The game is over, with ${best} points.`;
  if (enginesTurn()) return "The engine is playing…";
  if (typed) return `Enter or roll ${DICE - slotsOf(view, typed).length} more.`;
  if (view.roll_due && view.held) return `Enter or roll ${DICE - view.held.length} more.`;
  if (view.dice && !view.roll_due) return view.rerolls ? "Tap the dice to hold, or choose from the advice." : "Choose a box.";
  const card = last && cards[last.seat];
  const news = card?.name && !view.dice ? `${card.name}: ${card.points[last?.box ?? ""]} in ${boxName(last?.box ?? "")}. ` : "";
  return `${news}Enter or roll five dice.`;
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const { key, timeStamp, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-6]$/.test(key)) inOrder(() => addDie(key, timeStamp));
  else if (key === "Backspace") inOrder(takeBackDie);
  else if (key === "Enter" && target === byId("tray")) inOrder(endEntry);
  else if (key !== " " || target !== byId("tray")) return;
  event.preventDefault();
  focusTray();
}

/** In the tray, digits are dice, and the space or Enter that follows them presses nothing. */
export const focusTray = () => byId("tray").focus({ preventScroll: true });

export function mountTray() {
  const slots = Array.from({ length: DICE }, (_, i) => button({}, () => inOrder(() => toggle(i))));
  const add = (/** @type {string} */ face, at = performance.now()) => inOrder(() => addDie(face, at));
  const faces = Array.from("123456", (face) => button({ "aria-label": `Add a ${face}` }, () => add(face), drawDie(face)));
  const [rerolls, roll, status] = [selectById("rerolls"), buttonById("roll"), byId("tray-status")];
  byId("tray").append(...slots);
  byId("faces").prepend(...faces);
  byId("take-back").onclick = () => inOrder(takeBackDie);
  roll.onclick = ({ detail: clicks }) => {
    if (clicks < 2) inOrder(() => enginesTurn() || play(`throw ${game.value.typed}`));
  };
  rerolls.replaceChildren(...[2, 1, 0].map((n) => new Option(n ? `${counted(n, "reroll")} left` : "No rerolls left", `${n}`)));
  rerolls.onchange = () => {
    const move = `left ${rerolls.value}`;
    inOrder(() => play(move));
  };
  onKeys("dice", pressed);

  game.watch(["view", "typed", "problem"], ({ view, typed, problem }) => {
    if (!view) return;
    const [dice, name] = [slotsOf(view, typed), view.cards[view.seat]?.name];
    for (const [i, slot] of slots.entries()) {
      const die = dice[i];
      slot.replaceChildren(die ? drawDie(die.face) : "");
      slot.ariaLabel = die ? `${typed ? "Entered:" : "Hold the"} ${die.face}` : "No die yet";
      slot.ariaPressed = String(!!die?.held);
      slot.classList.toggle("leaving", !!die?.leaving);
      slot.tabIndex = die ? 0 : -1;
    }
    byId("tray-title").textContent = view.over ? "Game over" : name ? `${name}’s dice` : "Your dice";
    rerolls.value = String(view.rerolls);
    rerolls.disabled = view.over || enginesTurn();
    roll.ariaDisabled = String(rerolls.disabled || (!view.roll_due && view.rerolls === 0));
    status.textContent = problem && !problem.cell ? problem.why : guidance(view, typed);
    status.classList.toggle("problem", !!problem && !problem.cell);
    announce(`${dice.map(({ face }) => face).join(" ")} ${status.textContent}`);
  });
}
