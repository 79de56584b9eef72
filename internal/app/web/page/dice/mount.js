/** @import {Catalogue} from "../types.js" */

import { byId, inputById, selectById } from "../dom.js";
import { onUndoKeys } from "../tabs.js";
import { mountAdvice } from "./advice.js";
import { mountCard } from "./card.js";
import { mountForesight } from "./foresight.js";
import { game, keepInAddress, NEW_GAME, wholeNumber } from "./game.js";
import { mountTray } from "./tray.js";

/** @param {Catalogue} catalogue */
export function mountDice(catalogue) {
  keepInAddress(catalogue);
  const [rules, target] = [selectById("dice-rules"), inputById("target")];
  rules.onchange = () => game.edit({ rules: rules.value, boxes: catalogue.dice_boxes[rules.value] ?? [] });
  target.onchange = () => game.edit({ target: wholeNumber(target.value) });
  byId("new-game").onclick = () => game.edit(NEW_GAME);
  byId("dice-undo").onclick = () => game.undo();
  onUndoKeys("dice", game);
  game.watch([], (now) => {
    rules.value = now.rules;
    target.value = String(now.target || "");
    byId("dice-undo").ariaDisabled = String(!game.canUndo);
  });
  mountTray();
  mountCard();
  mountAdvice();
  mountForesight();
}
