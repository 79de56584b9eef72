// The engine's seats. They roll, and take the first line of the advice, slowly enough to be followed.

import { advised, enginesTurn, game, inOrder, now, play, take } from "./game.js";

const BEFORE_ROLL = 250;
const BEFORE_CHOICE = 500;

export function mountEngine() {
  let timer = 0;
  function step() {
    clearTimeout(timer);
    const [{ view }, best] = [game.value, advised.value.advice?.options[0]];
    if (!view || !enginesTurn()) return;
    if (view.roll_due) timer = setTimeout(() => inOrder(() => now() === view && play("throw")), BEFORE_ROLL);
    else if (best) timer = setTimeout(() => take(best), BEFORE_CHOICE);
  }
  game.watch(["view"], step);
  advised.watch([], step);
}
