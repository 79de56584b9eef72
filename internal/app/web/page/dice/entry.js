// Dice as they are typed or tapped in, one by one. After a keep, they may be the new dice or all five.

/** @import {View} from "./types.js" */

import { enginesTurn, game, history, inOrder, now, play } from "./game.js";

export const DICE = 5;
/** A die that comes this many milliseconds after a roll looked complete belongs to the next roll. */
const PAUSE = 2500;

/**
 * The dice entered for one roll. It is played as soon as there are enough, and played anew if more follow.
 * @type {{before: View, after: View, digits: string, played: boolean, at: number} | null}
 */
let entry = null;
/** Dice for the next turn that came while the engine was playing. */
let early = "";

const current = () => (entry?.after === now() ? entry : null);

/** @param {NonNullable<typeof entry>} roll @param {string} digits */
async function enter(roll, digits) {
  const complete = digits.length === DICE || digits.length === DICE - roll.before.held.length;
  if (complete || roll.played) await play(complete ? `roll ${digits}` : "", roll.before.moves);
  entry = { ...roll, after: now(), digits, played: complete };
  game.set({ typed: complete ? "" : digits, problem: null });
}

/** @param {string} face @param {number} at when it was entered */
export async function addDie(face, at) {
  const [view, roll] = [now(), current()];
  if (view.over) throw new Error("The game is over.");
  if (enginesTurn()) early = (early + face).slice(0, DICE);
  else if (roll && roll.digits.length < DICE && !(roll.played && at - roll.at > PAUSE))
    await enter({ ...roll, at }, roll.digits + face);
  else if (!view.roll_due && view.rerolls === 0) throw new Error("No reroll is left. Choose a box, or take back a die.");
  else await enter({ before: view, after: view, digits: "", played: false, at }, face);
}

/** Says that no more dice will follow. */
export function endEntry() {
  if (entry) entry.at = -Infinity;
}

export async function takeBackDie() {
  const roll = current();
  if (enginesTurn()) early = early.slice(0, -1);
  else if (roll?.digits) await enter(roll, roll.digits.slice(0, -1));
  else if (now().dice) history.undo();
}

export function mountEntry() {
  game.watch(["view"], ({ view }) => {
    if (!view || enginesTurn()) return;
    for (const face of view.over ? "" : early) inOrder(() => addDie(face, 0));
    early = "";
  });
}
