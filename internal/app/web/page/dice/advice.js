// What to keep or score, best first.

/** @import {Advice, DiceOption} from "../types.js" */

import { ask, Job } from "../api.js";
import { byId, element } from "../dom.js";
import { Rows } from "../rows.js";
import { announce, capitalised, decimal, percent, reason } from "../tell.js";
import { drawDice } from "./die.js";
import { advised, boxName, game, openBoxes, take, totals } from "./game.js";

const SHOWN = 6;

export function mountAdvice() {
  /** @type {Rows<DiceOption>} */
  const rows = new Rows(byId("advice"), (row, option) => {
    row.onclick = () => {
      const chosen = option();
      if (chosen) take(chosen);
      byId("roll").focus();
    };
    return (option) => row.replaceChildren(element("span", "move", ...describe(option)), " ", drawFigure(option));
  });
  /** @param {Advice | null} advice @param {string} status */
  function show(advice, status) {
    advised.set({ advice });
    rows.show(advice?.options.slice(0, SHOWN) ?? []);
    byId("advice-status").textContent = status;
  }

  const job = new Job((error) => show(null, capitalised(reason(error))));
  game.watch([], ({ rules, dice, rerolls, filled, target }) =>
    job.start(async (signal) => {
      const [open, { upper, total }] = [openBoxes(), totals()];
      if (open.length === 0) return show(null, `The game is over, with ${total} points.`);
      if (dice.length < 5) return show(null, `Enter or roll ${dice ? `${5 - dice.length} more` : "five dice"}.`);
      rows.outdate();
      advised.set({ advice: null });
      if (target) byId("advice-status").textContent = "Searching the rest of the game…";
      const request = { rules, dice, rerolls, open, upper, yahtzee_box: filled.yahtzee ?? 0, target, total };
      const advice = await ask("dice/advice", request, signal);
      show(advice, remarks(advice));
      const [best] = advice.options;
      if (best) announce(`Dice: ${[...dice].join(" ")}. Best: ${inWords(best)}.`);
    }),
  );
}

/** @param {DiceOption} option */
function inWords(option) {
  if (option.action === "keep") return option.dice ? `Keep ${[...option.dice].join(" ")}` : "Reroll all five";
  return `Score ${option.points} in ${boxName(option.box)}${option.bonus ? `, with a bonus of ${option.bonus}` : ""}`;
}

/** @param {DiceOption} option */
const describe = (option) => (option.action === "keep" && option.dice ? ["Keep ", drawDice(option.dice)] : [inWords(option)]);

/** @param {DiceOption} option */
function drawFigure({ value, loss, chance }) {
  const final = decimal(totals().total + value, 2);
  const [main, aside] = game.value.target ? [percent(chance ?? 0), final] : [final, loss ? decimal(-loss, 2) : "best"];
  return element("span", "figure", element("b", {}, main), " ", element("small", {}, aside));
}

/** @param {Advice} advice */
function remarks({ joker, sacrifice }) {
  const { target } = game.value;
  const figures = target ? `The chance of reaching ${target}, and the` : "The";
  const zero = sacrifice && `A zero hurts least in ${boxName(sacrifice)}`;
  const sentences = [`${figures} expected final score under perfect play`, joker && capitalised(joker), zero];
  return sentences.map((sentence) => (sentence ? `${sentence.replace(/\.$/, "")}. ` : "")).join("");
}
