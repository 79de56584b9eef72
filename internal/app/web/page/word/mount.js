/** @import {Catalogue} from "../types.js" */

import { buttonById } from "../dom.js";
import { onUndoKeys } from "../tabs.js";
import { inOrder, keepAccount } from "./account.js";
import { mountAmendments } from "./amend.js";
import { mountBest } from "./best.js";
import { mountBoard } from "./board.js";
import { mountBonus } from "./bonus.js";
import { mountCaption } from "./caption.js";
import { mountExport } from "./export.js";
import { mountFinder } from "./finder.js";
import { mountHighest } from "./highest.js";
import { mountKeyboard } from "./keyboard.js";
import { mountLexicon } from "./lexicon.js";
import { agrees } from "./messages.js";
import { mountModes } from "./modes.js";
import { mountNotes } from "./notes.js";
import { mountOpen } from "./open.js";
import { mountPicture } from "./picture.js";
import { mountPointing } from "./pointing.js";
import { mountRack } from "./rack.js";
import { mountReview } from "./review.js";
import { keepSaved, restore } from "./saved.js";
import { mountSetup } from "./setup.js";
import { mountSheet } from "./sheet.js";
import { table } from "./table.js";
import { answerAsEngine } from "./turns.js";
import { mountUnseen } from "./unseen.js";
import { mountVerdict } from "./verdict.js";

/** @param {Catalogue} catalogue */
export async function mountWords(catalogue) {
  await restore(catalogue);
  keepAccount(); // first, so that no view takes an old account for that of a changed table
  keepSaved();
  answerAsEngine();
  mountSetup(catalogue);
  mountUndo();
  mountPointing();
  mountBoard();
  mountKeyboard();
  mountBonus();
  mountRack();
  mountCaption();
  mountLexicon();
  mountNotes();
  mountPicture();
  mountAmendments();
  mountModes();
  mountSheet();
  mountUnseen();
  mountFinder();
  mountHighest();
  mountBest(catalogue);
  mountReview(catalogue);
  mountVerdict();
  mountOpen(catalogue);
  mountExport();
}

function mountUndo() {
  const steps = { undo: () => inOrder(undo), redo: () => inOrder(() => table.redo()) };
  buttonById("undo").onclick = steps.undo;
  buttonById("redo").onclick = steps.redo;
  onUndoKeys("words", steps);
  table.watch([], () => {
    buttonById("undo").ariaDisabled = String(!table.canUndo); // unlike "disabled", it keeps the focus
    buttonById("redo").ariaDisabled = String(!table.canRedo);
  });
}

/** Stepping through a record is no edit, so one who means to undo a step would close the record. */
async function undo() {
  const { history } = table.value;
  const closes = history?.gcg && table.previous && table.previous.history?.id !== history.id;
  if (!closes || (await agrees("Undo closes this game, and goes back to what was open before it. Go on?"))) table.undo();
}
