import { byId, inputById } from "../dom.js";
import { onUndoKeys } from "../tabs.js";
import { mountAdvice } from "./advice.js";
import { mountCard } from "./card.js";
import { mountEngine } from "./engine.js";
import { mountEntry } from "./entry.js";
import { mountForesight } from "./foresight.js";
import { game, history, inOrder } from "./game.js";
import { openLink, wholeNumber } from "./link.js";
import { mountSetup } from "./setup.js";
import { focusTray, mountTray } from "./tray.js";

/** A field keeps its keys. Whatever else has been used hands them back to the tray, ready for the next dice. */
function directKeys() {
  const panel = byId("dice");
  panel.onkeydown = (event) => {
    if (!(event.target instanceof HTMLInputElement)) return;
    event.stopPropagation();
    if (event.key === "Enter") focusTray();
  };
  panel.onclick = ({ target, detail: clicks }) => {
    if (clicks > 0 && target instanceof Element && target.closest("button")) focusTray();
  };
}

export function mountDice() {
  const target = inputById("target");
  target.oninput = () => game.set({ target: wholeNumber(target.value) });
  byId("dice-undo").onclick = history.undo;
  onUndoKeys("dice", history);
  game.watch([], ({ view, typed, flagged, target: goal }) => {
    if (target !== document.activeElement) target.value = String(goal || "");
    byId("dice-undo").ariaDisabled = String(!view?.moves.length && !typed && flagged.length === 0);
  });
  directKeys();
  mountSetup();
  mountEntry();
  mountTray();
  mountAdvice();
  mountCard();
  mountEngine();
  mountForesight();
  inOrder(openLink);
}
