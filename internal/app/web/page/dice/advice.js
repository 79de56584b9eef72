// What to keep or score, best first.

/** @import {Advice, Option} from "./types.js" */

import { ask, Job } from "../api.js";
import { byId, element, progressById } from "../dom.js";
import { Rows } from "../rows.js";
import { announce, capitalised, decimal, reason } from "../tell.js";
import { drawDice } from "./die.js";
import { chance } from "./figures.js";
import { advised, boxName, enginesTurn, game, held, now, take } from "./game.js";
import { focusTray } from "./tray.js";

const SHOWN = 5;
/** A target is not searched for while its digits are still coming. */
const TYPING = 300;

const target = () => (enginesTurn() ? 0 : game.value.target);
const total = () => now().cards[now().seat]?.total ?? 0;

export function mountAdvice() {
  /** @type {Rows<Option>} */
  const rows = new Rows(byId("advice"), (row, option) => {
    /** The line that was pressed, even if the list is ranked anew before the release. @type {Option | undefined} */
    let pressed;
    row.onpointerdown = () => {
      pressed = option();
    };
    row.onclick = ({ detail: clicks }) => {
      const chosen = clicks > 0 && option() ? pressed : option();
      if (chosen && !enginesTurn()) take(chosen);
      focusTray();
    };
    return (option) => row.replaceChildren(element("span", "move", ...describe(option)), " ", drawFigure(option));
  });
  const [bar, status] = [progressById("advice-progress"), byId("advice-status")];
  /** @param {number | null} done */
  function showProgress(done) {
    bar.value = done ?? 0;
    bar.parentElement?.classList.toggle("running", done !== null);
  }
  /** @param {Advice | null} advice @param {string} remark */
  function show(advice, remark) {
    advised.set({ advice });
    rows.show(advice?.options.slice(0, SHOWN) ?? []);
    status.textContent = remark;
    showProgress(null);
  }

  const job = new Job((error) => show(null, capitalised(reason(error))));
  /** @param {number} delay */
  function advise(delay) {
    job.cancel();
    if (game.value.view?.over) return show(null, "The foot of the card splits each score into luck and decisions.");
    if (!game.value.view?.dice) return show(null, "Advice comes when five dice are on the table.");
    status.textContent = target() ? `Searching the rest of the game for ${target()}…` : "Thinking…";
    showProgress(0);
    job.start(async (signal) => {
      const advice = await ask("dice/hint", { ...held(), target: target() }, signal, ({ done }) => showProgress(done ?? 1));
      show(advice, remarks(advice));
      const [best] = advice.options;
      if (best) announce(`Dice: ${[...now().dice].join(" ")}. Best: ${inWords(best)}.`);
    }, delay);
  }
  game.watch(["target"], () => advise(TYPING));
  game.watch(["decision"], () => {
    rows.outdate();
    advised.set({ advice: null });
    advise(0);
  });
}

/** @param {Option} option */
function inWords(option) {
  if (option.action === "keep") return option.dice ? `Keep ${[...option.dice].join(" ")}` : "Reroll all five";
  return `${option.points} in ${boxName(option.box)}${option.bonus ? `, +${option.bonus}` : ""}`;
}

/** @param {Option} option */
const describe = (option) => (option.action === "keep" && option.dice ? ["Keep ", drawDice(option.dice)] : [inWords(option)]);

/** @param {Option} option */
function drawFigure({ value, loss, chance: share }) {
  const { advice } = advised.value;
  const final = total() + value;
  const [main, aside] = advice?.options[0]?.chance
    ? [`${advice.estimated ? "≈" : ""}${chance(share ?? 0)}`, decimal(final)]
    : [decimal(final, 2), loss ? decimal(-loss, 2) : "best"];
  return element("span", "figure", element("b", {}, main), " ", element("small", {}, aside));
}

/** @param {number | undefined} best its chance, if there is a goal @param {boolean} [estimated] */
function figures(best, estimated) {
  if (best === undefined) return "The expected final score under perfect play.";
  if (best === 0 && target())
    return `${target()} is out of reach: no dice add ${target() - total()} to this card. This is the best for points.`;
  if (best === 0) return "No dice can win this game. This is the best for points.";
  const goal = target() ? `chance of reaching ${target()}` : `${estimated ? "estimated" : "exact"} chance of winning`;
  return `The ${goal}, and the expected final score.`;
}

/** @param {Advice} advice */
const remarks = ({ options, estimated, joker, sacrifice }) =>
  [joker, figures(options[0]?.chance, estimated), sacrifice && `A zero hurts least in ${boxName(sacrifice)}.`]
    .filter(Boolean)
    .join(" ");
