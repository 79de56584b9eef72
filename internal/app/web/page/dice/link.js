// The game's place in the address.

import { recall, remember } from "../address.js";
import { ask } from "../api.js";
import { complain, reason } from "../tell.js";
import { addDie, DICE } from "./entry.js";
import { game, newSeed, play, show, write } from "./game.js";

/** @param {string} text */
export const wholeNumber = (text) => Math.min(2 ** 32, Math.max(0, Math.trunc(Number(text)) || 0));

/** @param {string} name */
const list = (name) => recall(name).split(",").filter(Boolean);

export async function openLink() {
  const linked = { rules: recall("rules"), players: list("players"), moves: list("moves") };
  game.set({ target: wholeNumber(recall("target")), seed: wholeNumber(recall("seed")) || newSeed() });
  try {
    show(await ask("dice/game", linked));
    await copyCard();
    const typed = game.value.view?.over ? "" : recall("dice").replace(/[^1-6]/g, "");
    for (const face of typed.slice(0, DICE)) await addDie(face, 0);
    game.set({ problem: game.value.flagged[0] ?? null });
    keepInAddress();
  } catch (error) {
    complain(`The dice game in this link cannot be opened: ${reason(error)}`);
    if (!game.value.view) show(await ask("dice/game", {}));
  }
  let opened = false; // a faulty link stays as it is until the first move, so that it can be mended
  game.watch(["view", "typed", "target"], () => opened && keepInAddress());
  opened = true;
}

/** Earlier links hold a card, and not the moves that led to it. */
async function copyCard() {
  for (const [box = "", points = ""] of list("card").map((entry) => entry.split(":"))) {
    if (game.value.view?.boxes.some((known) => known.box === box)) await write(0, box, points);
  }
  if (recall("extra") && game.value.view?.has_joker) await write(0, "bonuses", recall("extra"));
  if (["0", "1"].includes(recall("rerolls")) && !game.value.view?.over) await play(`left ${recall("rerolls")}`);
}

function keepInAddress() {
  const { view, typed, target, seed } = game.value;
  if (!view) return;
  remember({
    rules: view.rules === "forced" ? "" : view.rules,
    players: view.players.join(),
    seed: view.moves.length > 0 ? String(seed) : "",
    target: String(target || ""),
    moves: view.moves.join(),
    dice: typed,
    card: "",
    extra: "",
    rerolls: "",
  });
}
