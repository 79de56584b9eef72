// A game of dice: the card, the dice on the table, and their place in the address.

/** @import {Advice, Catalogue, DiceAction} from "../types.js" */

import { recall, remember } from "../address.js";
import { Store } from "../store.js";
import { capitalised } from "../tell.js";

export const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
export const BONUS_AT = 63;
const YAHTZEE_BONUS = 100;

/** filled has the points of each box that is no longer open; extra, the Yahtzee bonuses; dice, up to five digits. */
export const NEW_GAME = { filled: /** @type {Record<string, number>} */ ({}), extra: 0, dice: "", rerolls: 2 };

export const game = new Store({ ...NEW_GAME, rules: "forced", boxes: /** @type {string[]} */ ([]), target: 0 });
export const advised = new Store({ advice: /** @type {Advice | null} */ (null) });

/** @param {string} box */
export function boxName(box) {
  if (box === "yahtzee" && game.value.rules === "yatzy") return "Yatzy";
  return capitalised(box.replace("_kind", " of a kind").replace("_", " "));
}

export function totals() {
  const { filled, boxes, extra, rules } = game.value;
  const sum = (/** @type {string[]} */ names) => names.reduce((total, box) => total + (filled[box] ?? 0), 0);
  const upper = sum(UPPER);
  const bonus = upper < BONUS_AT ? 0 : rules === "yatzy" ? 50 : 35;
  return { upper, bonus, total: sum(boxes) + bonus + (hasJoker() ? extra : 0) };
}

export const hasJoker = () => ["forced", "free"].includes(game.value.rules);
export const openBoxes = () => game.value.boxes.filter((box) => !(box in game.value.filled));

/** @param {DiceAction} option */
export function take(option) {
  const { filled, extra, rerolls } = game.value;
  if (option.action === "keep") return game.edit({ dice: option.dice, rerolls: rerolls - 1 });
  const earned = (option.bonus ?? 0) >= YAHTZEE_BONUS ? YAHTZEE_BONUS : 0;
  game.edit({ ...NEW_GAME, filled: { ...filled, [option.box]: option.points }, extra: extra + earned });
}

/** @param {string} text */
export const wholeNumber = (text) => Math.max(0, Math.trunc(Number(text)) || 0);

/** @param {Catalogue} catalogue */
export function keepInAddress({ dice_boxes }) {
  const rules = Object.hasOwn(dice_boxes, recall("rules")) ? recall("rules") : "forced";
  const boxes = dice_boxes[rules] ?? [];
  const entries = Array.from(recall("card").split(","), (entry) => entry.split(":"));
  game.set({
    rules,
    boxes,
    filled: Object.fromEntries(entries.flatMap(([box = "", n = ""]) => (boxes.includes(box) ? [[box, wholeNumber(n)]] : []))),
    extra: wholeNumber(recall("extra")),
    dice: recall("dice")
      .replace(/[^1-6]/g, "")
      .slice(0, 5),
    rerolls: Math.min(2, wholeNumber(recall("rerolls") || "2")),
    target: wholeNumber(recall("target")),
  });
  game.watch([], ({ rules, filled, extra, dice, rerolls, target }) =>
    remember({
      rules: rules === "forced" ? "" : rules,
      card: Array.from(Object.entries(filled), (entry) => entry.join(":")).join(","),
      extra: String(extra || ""),
      dice,
      rerolls: rerolls === 2 ? "" : String(rerolls),
      target: String(target || ""),
    }),
  );
}
