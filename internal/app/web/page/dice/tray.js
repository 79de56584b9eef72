// The dice on the table: clicked, typed or rolled.

import { button, byId, selectById } from "../dom.js";
import { onKeys } from "../tabs.js";
import { announce } from "../tell.js";
import { drawDie } from "./die.js";
import { game } from "./game.js";

const DICE = 5;

/** A sixth die starts the roll again. @param {string} face */
function add(face) {
  const { dice } = game.value;
  game.edit({ dice: (dice.length < DICE ? dice : "") + face });
}

/** @param {number} i */
function takeBack(i) {
  const { dice } = game.value;
  if (dice[i]) game.edit({ dice: dice.slice(0, i) + dice.slice(i + 1) });
}

/** Rolls the dice that are missing, or with none missing, all. */
function roll() {
  let dice = game.value.dice.length < DICE ? game.value.dice : "";
  while (dice.length < DICE) dice += 1 + Math.floor(6 * Math.random());
  game.edit({ dice });
}

export function mountTray() {
  const slots = Array.from({ length: DICE }, (_, i) => button({}, () => takeBack(i)));
  const faces = Array.from("123456", (face) => button({ "aria-label": `Add a ${face}` }, () => add(face), drawDie(face)));
  const rerolls = selectById("rerolls");
  byId("tray").append(...slots);
  byId("faces").append(...faces);
  byId("roll").onclick = roll;
  rerolls.onchange = () => game.edit({ rerolls: Number(rerolls.value) });

  onKeys("dice", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement || ctrlKey || metaKey || altKey) return;
    if (/^[1-6]$/.test(key)) add(key);
    if (key === "Backspace") takeBack(game.value.dice.length - 1);
  });

  game.watch(["dice", "rerolls"], ({ dice, rerolls: left }) => {
    rerolls.value = String(left);
    for (const [i, slot] of slots.entries()) {
      const face = dice[i];
      slot.replaceChildren(face ? drawDie(face) : "");
      slot.ariaLabel = face ? `Take back the ${face}` : "No die yet";
      slot.tabIndex = face ? 0 : -1;
    }
    if (dice) announce(`Dice: ${[...dice].join(" ")}`);
  });
}
