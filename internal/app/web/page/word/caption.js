// The line under the board: what is wrong, what is shown, or what to do next.

/** @import {Move} from "../types.js" */

import { button, byId, element } from "../dom.js";
import { counted } from "../tell.js";
import { account, rackInView } from "./account.js";
import { pen } from "./cursor.js";
import { finish } from "./keyboard.js";
import { forPlayers, once, refusal, say } from "./messages.js";
import { changeSeat } from "./modes.js";
import { moveName, splitTiles } from "./notation.js";
import { pointing, shownMove } from "./pointing.js";
import { changeRules } from "./rules.js";
import { isDealt, table } from "./table.js";
import { play } from "./turns.js";

/** @typedef {{kind: string, parts: (Node | string)[], offer?: "play" | "enter" | "grow" | "swap"}} Caption */

export function mountCaption() {
  const longRack = () => splitTiles(rackInView()).length;
  const offers = {
    play: button({ id: "play-shown", class: "primary" }, () => {}, "Play it"),
    enter: button({ id: "enter-turn", class: "primary" }, () => {}, "Enter"),
    swap: button({ id: "their-start" }, () => changeSeat(1), "Opponent starts"),
    grow: button({ id: "grow-rack" }, () => changeRules(() => ({ rack_size: longRack(), cgp: "" }))),
  };
  offers.play.onclick = once(() => pointing.value.tapped && play(pointing.value.tapped));
  offers.enter.onclick = once(finish);
  byId("caption").after(...Object.values(offers));

  function show() {
    const { kind, parts, offer } = caption();
    const line = byId("caption");
    line.className = kind;
    if (line.textContent !== element("p", {}, ...parts).textContent) line.replaceChildren(...parts);
    offers.grow.textContent = `Play with ${longRack()}`;
    for (const [name, node] of Object.entries(offers)) node.hidden = name !== offer;
  }
  table.watch([], () => say(""));
  pointing.watch(["hovered", "tapped"], ({ hovered, tapped }) => (hovered || tapped) && say(""));
  for (const store of [refusal, account, pointing, pen]) store.watch([], show);
}

/** @returns {Caption} */
function caption() {
  const { answer, fresh } = account.value;
  const { hovered, tapped } = pointing.value;
  const { draft, rules } = table.value;
  const move = shownMove();
  if (refusal.value.text) return refused(refusal.value.text, "problem");
  if (move && (hovered || tapped)) return { kind: "", parts: described(move), ...(move === tapped && { offer: "play" }) };
  if (draft.length > 0) return typed();
  if (fresh && answer?.rack_problem) {
    const long = splitTiles(rackInView()).length > rules.rack_size && answer.rack_problem.includes("rack size");
    return { kind: "problem", parts: [forPlayers(answer.rack_problem)], ...(long && { offer: "grow" }) };
  }
  return move ? { kind: "", parts: described(move) } : { kind: "hint", parts: [hint()] };
}

/** A first word that is not from the user's rack is most likely the opponent's. @param {string} why @param {string} kind @returns {Caption} */
function refused(why, kind) {
  const { history } = table.value;
  const unstarted = history?.seat === 0 && history.steps.length === 0 && !history.engine && !history.gcg;
  return { kind, parts: [forPlayers(why)], ...(unstarted && why.includes("does not hold") && { offer: "swap" }) };
}

/** @param {Move} move */
function described(move) {
  const more = pointing.value.shares
    ? "; the figures are the % of replies on each square"
    : move.leave && `, keeping ${move.leave}`;
  return [element("b", {}, moveName(move)), move.word ? ` for ${counted(move.score, "point")}` : "", more];
}

/** @returns {Caption} */
function typed() {
  const { next, record, mover = 0 } = account.value.answer ?? {};
  if (!next) return { kind: "hint", parts: ["…"], offer: "enter" };
  if (next.problem) return refused(next.problem, "warning");
  const parts = [`${record?.players[mover]}: `, element("b", {}, next.action), ` for ${counted(next.score, "point")}`];
  return { kind: "", parts, offer: "enter" };
}

function hint() {
  const touch = matchMedia("(pointer: coarse)").matches;
  const click = touch ? "Tap" : "Click";
  const { answer } = account.value;
  if (pen.value.brush !== null) return `${click} a square to paint it${touch ? "" : ", or type a digit and L or W"}.`;
  if (!table.value.history || !answer?.record) {
    const { leader } = pointing.value; // on a phone, the lists lie below the screen
    if (leader) return `The best move is ${moveName(leader)}, for ${counted(leader.score, "point")}.`;
    if (touch) return "Tap a square and type; tap again to turn. Then type your rack, with ? for a blank.";
    return "Click a square and type; Space turns, Shift lays a blank. Then type your rack, with ? for a blank.";
  }
  if (answer.over) return "The game is over.";
  if (isDealt() && answer.seat !== answer.mover) return "The engine is thinking…";
  const last = table.value.turn ? answer.side?.at(-1) : answer.record.turns.at(-1);
  const before = last && !last.withdrawn ? `${answer.record.players[last.player]}: ${moveName(last)} for ${last.score}. ` : "";
  return `${before}${answer.record.players[answer.mover]} to play: ${click.toLowerCase()} a square and type the word.`;
}
