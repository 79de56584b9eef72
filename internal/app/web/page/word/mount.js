/** @import {Catalogue} from "../types.js" */

import { buttonById } from "../dom.js";
import { onUndoKeys } from "../tabs.js";
import { mountBest } from "./best.js";
import { mountBoard } from "./board.js";
import { mountBonus } from "./bonus.js";
import { mountExport } from "./export.js";
import { mountHighest } from "./highest.js";
import { mountKeyboard } from "./keyboard.js";
import { keepInAddress, restoreFromAddress } from "./link.js";
import { mountOpen } from "./open.js";
import { mountPointing } from "./pointing.js";
import { mountRack } from "./rack.js";
import { mountReview } from "./review.js";
import { mountSetup } from "./setup.js";
import { emptyBoard, table, UNKNOWN } from "./table.js";
import { mountUnseen } from "./unseen.js";

/** @param {Catalogue} catalogue */
export async function mountWords(catalogue) {
  await restoreFromAddress(catalogue);
  keepInAddress();
  mountSetup(catalogue);
  mountHistory();
  mountBoard();
  mountKeyboard();
  mountBonus();
  mountRack();
  mountPointing();
  mountUnseen();
  mountHighest();
  mountBest(catalogue);
  mountReview(catalogue);
  mountOpen(catalogue);
  mountExport();
}

function mountHistory() {
  const [undo, redo] = [buttonById("undo"), buttonById("redo")];
  undo.onclick = () => table.undo();
  redo.onclick = () => table.redo();
  onUndoKeys("words", table);
  buttonById("clear").onclick = () =>
    table.edit({ board: emptyBoard(table.value.rules), rack: "", scores: [0, 0], extras: UNKNOWN, record: null });
  table.watch([], () => {
    undo.ariaDisabled = String(!table.canUndo); // unlike "disabled", it keeps the focus
    redo.ariaDisabled = String(!table.canRedo);
  });
}
