// The two totals, the score sheet, and stepping through it.

/** @import {GameRecord} from "../types.js" */

import { button, byId, element, inputById } from "../dom.js";
import { account, inOrder } from "./account.js";
import { moveName } from "./notation.js";
import { table } from "./table.js";
import { goToTurn } from "./turns.js";

const SIDES = ["our", "their"];

/** How many typed totals wait for the engine. Until they are made, its answers lag behind the field. */
let waiting = 0;

export function mountSheet() {
  for (const [side, name] of SIDES.entries()) {
    const input = inputById(`${name}-score`);
    input.onfocus = () => input.select();
    input.onblur = showTotals;
    input.oninput = () => {
      const total = sum(input.value);
      input.ariaInvalid = String(total === null);
      if (total === null) return;
      waiting++;
      inOrder(() => {
        waiting--;
        setTotal(side, total);
      });
    };
  }
  const current = () => table.value.turn || (account.value.answer?.record?.turns.length ?? 0) + 1;
  const step = (/** @type {number} */ by) => goToTurn(current() + (by < 0 && table.value.side.length > 0 ? 0 : by));
  byId("previous-turn").onclick = () => inOrder(() => step(-1));
  byId("next-turn").onclick = () => inOrder(() => step(1));
  table.watch(["scores", "history"], showTotals);
  account.watch(["answer"], showTotals);
  account.watch(["answer"], showSheet);
}

/** A score may be typed as it is kept on paper, like 120+24. @param {string} text */
function sum(text) {
  const plain = text
    .replaceAll("−", "-")
    .replace(/\s*([+-])\s*/g, "$1")
    .trim();
  if (!/^[+-]?(\d{1,9}([+-]|$))*$/.test(plain)) return null;
  return (plain.match(/[+-]?\d+/g) ?? []).reduce((total, term) => total + Number(term), 0);
}

/** In a game, the score that it started from makes up the difference. @param {number} side @param {number} total */
function setTotal(side, total) {
  const { scores } = table.value;
  const change = total - (totals()[side]?.score ?? 0);
  if (change) table.edit({ scores: side === 0 ? [scores[0] + change, scores[1]] : [scores[0], scores[1] + change] });
}

/** The user's side comes first, whoever is on turn. */
function totals() {
  const { history, scores } = table.value;
  const { answer } = account.value;
  if (!history || !answer?.record) return scores.map((score, side) => ({ name: side ? "Opponent" : "You", score, moves: false }));
  const { seat, mover, state, record, over } = answer;
  const other = record.players.length === 2 ? (record.players[1 - seat] ?? "") : "Best other";
  const sides = [
    { name: record.players[seat] ?? "", score: state.score, moves: !over && seat === mover },
    { name: other, score: state.opponent_score, moves: !over && seat !== mover },
  ];
  return seat === (history.seat ?? 0) || record.players.length > 2 ? sides : sides.reverse();
}

function showTotals() {
  const { history, turn } = table.value;
  for (const [side, { name, score, moves }] of totals().entries()) {
    const [label, input] = [byId(`${SIDES[side]}-name`), inputById(`${SIDES[side]}-score`)];
    label.textContent = name;
    label.classList.toggle("moves-next", moves);
    input.readOnly = Boolean(history?.engine || history?.gcg || turn);
    if (input === document.activeElement && [null, score].includes(sum(input.value))) continue; // it is being typed
    if (input === document.activeElement && (waiting > 0 || !account.value.fresh)) continue;
    input.value = String(score);
    input.ariaInvalid = null;
  }
  byId("previous-turn").hidden = byId("next-turn").hidden = !history;
  byId("next-turn").ariaDisabled = String(turn === 0);
  byId("previous-turn").ariaDisabled = String(turn === 1 || !account.value.answer?.record?.turns.length);
}

function showSheet() {
  const { record } = account.value.answer ?? {};
  const sheet = byId("sheet");
  const focused = [...sheet.querySelectorAll("button")].findIndex((node) => node.matches(":focus"));
  const lines = (record?.turns ?? []).map((turn, i) => {
    const name = element(turn.withdrawn ? "s" : "span", "word", moveName(turn));
    const player = element("span", "unseen-text", `${record?.players[turn.player]}: `);
    const figures = [element("span", "points", `+${turn.score}`), " ", element("b", {}, String(turn.total))];
    const current = { "aria-current": String(i + 1 === table.value.turn) };
    const node = button(current, () => inOrder(() => goToTurn(i + 1)), player, name, " ", ...figures);
    const line = element("li", {}, node);
    line.style.gridColumn = String(turn.player + 1);
    return line;
  });
  const heads = (record?.players ?? []).map((name) => element("li", { class: "hint", "aria-hidden": "true" }, name));
  sheet.replaceChildren(...(lines.length > 0 ? heads : []), ...lines);
  lines[focused]?.querySelector("button")?.focus({ preventScroll: true });
  const line = lines[table.value.turn - 1] ?? lines.at(-1);
  if (line) sheet.scrollTop = line.offsetTop - sheet.clientHeight / 2;
  byId("result").textContent = record?.over ? result(record) : "";
}

/** @param {GameRecord} record */
function result({ players, scores }) {
  const winners = players.filter((_, seat) => scores[seat] === Math.max(...scores));
  return `${winners.length > 1 ? "A tie" : `${winners[0]} won`}, ${scores.toSorted((a, b) => b - a).join("–")}.`;
}
