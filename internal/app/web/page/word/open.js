// Opening what a player chooses, pastes or drops.

/** @import {Catalogue} from "../types.js" */

import { ask, Job, toUpload } from "../api.js";
import { byId, dialogById, inputById, onFiles, textareaById } from "../dom.js";
import { announce, complain, dismiss, reason } from "../tell.js";
import { goToTurn } from "./review.js";
import { likelyList } from "./setup.js";
import { fromView, gameRequest, missing, starred, table } from "./table.js";
import { noteReading } from "./unseen.js";

const EXAMPLE =
  "15/3D11/2KA11/2OY11/2AT11/2NA5HUG3/3L3ACAROId1/PaGEVIEW1GET1E1/3S9N1/13T1/12BAT/12ARE/12RIN/12DAN/12S1O AEFINOO/";

/** @param {Catalogue} catalogue */
export function mountOpen(catalogue) {
  const dialog = dialogById("open-dialog");
  const job = new Job((error) => {
    if (dialog.open) byId("open-error").textContent = reason(error);
    else complain(error);
  });
  /** @param {File[]} files */
  const open = (files) =>
    job.start(async (signal) => {
      await read(catalogue, files, signal);
      dialog.close();
    });
  const openText = (/** @type {string} */ text) => open([new File([text], "the pasted text")]);

  byId("open").onclick = () => {
    byId("open-error").textContent = "";
    dialog.showModal();
    textareaById("pasted").select();
  };
  byId("open-cancel").onclick = () => dialog.close();
  byId("open-pasted").onclick = () => openText(textareaById("pasted").value);
  byId("choose-files").onclick = () => inputById("files").click();
  onFiles(inputById("files"), open);

  document.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (byId("words").hidden || document.querySelector("dialog[open]") || !/[\n\r/]/.test(text.trim())) return; // just letters
    event.preventDefault();
    openText(text);
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    byId("words-tab").click();
    open(files);
  };

  byId("example").onclick = () => openText(EXAMPLE).then(() => byId("rack").focus({ preventScroll: true }));
  table.watch([], ({ board, rules, language }) => {
    const fits = rules.rows === 15 && rules.columns === 15 && language === "english";
    byId("example").hidden = !fits || !missing() || board.flat().some(Boolean);
  });
}

/** What the files do not give stays as it is. @param {Catalogue} catalogue @param {File[]} chosen @param {AbortSignal} signal */
async function read(catalogue, chosen, signal) {
  const files = await Promise.all(chosen.map(toUpload));
  const reading = await ask("read", { ...gameRequest(), files }, signal);
  const { game, language, kinds, rules, record } = reading;
  const old = table.value;
  const has = (/** @type {string[]} */ ...wanted) => wanted.some((kind) => kinds.includes(kind));
  const resized = rules.rows !== old.rules.rows || rules.columns !== old.rules.columns;
  const file = files[kinds.indexOf("gcg")];
  const position = { ...fromView(reading), record: record && file ? { ...record, file } : null };
  dismiss();
  table.edit({
    ...((has("board", "cgp", "gcg") || resized) && position),
    game,
    language,
    rules,
    words: language === old.language ? old.words : likelyList(catalogue, language),
    bonus: game === old.game ? old.bonus : null,
    ...((has("bonus") || (resized && game === old.game)) && { bonus: starred(rules) }),
    rack: has("rack", "cgp", "gcg") ? reading.state.rack : old.rack,
    turn: record ? record.turns.length + 1 : old.turn,
  });
  noteReading(reading.notes);
  announce(`Opened ${chosen.map(({ name }) => name).join(", ")}.`);
  if (record) goToTurn(1);
}
