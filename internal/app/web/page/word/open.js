// Opening what a player chooses, pastes or drops.

/** @import {Catalogue, Reading, Upload} from "../types.js" */
/** @import {Table} from "./types.js" */

import { ask, Job, sharedFiles, toUpload } from "../api.js";
import { button, byId, dialogById, element, inputById, onFiles, textareaById } from "../dom.js";
import { Store } from "../store.js";
import { announce, complain, reason } from "../tell.js";
import { account, asPosition } from "./account.js";
import { fromFields } from "./link.js";
import { forPlayers } from "./messages.js";
import { adopt } from "./rules.js";
import { savedGames } from "./saved.js";
import { addWords, isCalled, likelyList } from "./setup.js";
import { emptyBoard, gameRequest, NO_GAME, NO_WORDS, newHistory, starred, table } from "./table.js";

const EXAMPLE =
  "15/3D11/2KA11/2OY11/2AT11/2NA5HUG3/3L3ACAROId1/PaGEVIEW1GET1E1/3S9N1/13T1/12BAT/12ARE/12RIN/12DAN/12S1O AEFINOO/";

/** The files that were opened last, what the engine read in them, and the table that they made. */
export const opened = new Store({
  files: /** @type {File[]} */ ([]),
  reading: /** @type {Reading | null} */ (null),
  table: /** @type {Table | null} */ (null),
});

/** @type {Catalogue} */
let catalogue;

const job = new Job((error) => {
  if (dialogById("open-dialog").open) byId("open-error").textContent = forPlayers(reason(error));
  else complain(forPlayers(reason(error)));
});

/** @param {(signal: AbortSignal) => Promise<unknown>} work */
const opening = (work) =>
  job.start(async (signal) => {
    await work(signal);
    dialogById("open-dialog").close();
    byId("table").scrollIntoView({ block: "nearest" });
  });

/** @param {File[]} files */
export const openFiles = (files) => opening((signal) => read(files, signal));

/** @param {string} text */
const openText = (text) => openFiles([new File([text], "the pasted text")]);

/** @param {Catalogue} offered */
export function mountOpen(offered) {
  catalogue = offered;
  const dialog = dialogById("open-dialog");
  byId("open").onclick = () => {
    byId("open-error").textContent = "";
    offerSavedGames();
    dialog.showModal();
    textareaById("pasted").select();
  };
  dialog.oncancel = () => job.cancel();
  byId("open-cancel").onclick = () => {
    job.cancel();
    dialog.close();
  };
  byId("open-pasted").onclick = () => openText(textareaById("pasted").value);
  byId("choose-files").onclick = () => inputById("files").click();
  onFiles(inputById("files"), openFiles);

  document.onpaste = (event) => {
    const [text, files] = [event.clipboardData?.getData("text") ?? "", [...(event.clipboardData?.files ?? [])]];
    const typed = document.querySelector("dialog[open]") || !/[\n\r/]/.test(text.trim()); // just letters
    if (byId("words").hidden || (files.length === 0 && typed)) return;
    event.preventDefault();
    if (files.length > 0 && typed) openFiles(files);
    else openText(text);
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    const [text, files] = [event.dataTransfer?.getData("text") ?? "", [...(event.dataTransfer?.files ?? [])]];
    if (files.length === 0 && !/[\n/]/.test(text)) return;
    event.preventDefault();
    byId("words-tab").click();
    if (files.length > 0) openFiles(files);
    else openText(text);
  };
  sharedFiles().then((files) => (files.length > 0 ? openFiles(files) : undefined));

  byId("example").onclick = () => openText(EXAMPLE).then(() => byId("rack").focus({ preventScroll: true }));
  table.watch([], ({ board, rack, history, game, language, bonus }) => {
    const usual = game === "standard" && language === "english" && !bonus;
    byId("example").hidden = !usual || Boolean(history || rack) || board.flat().some(Boolean);
  });
}

function offerSavedGames() {
  const games = (savedGames() ?? []).filter(({ title }) => title);
  const lines = games.map(({ title, time, fields }) => {
    const resume = () => opening(async (signal) => table.edit(await fromFields((name) => fields[name] ?? "", catalogue, signal)));
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return element("li", {}, button({ class: "row" }, resume, element("span", {}, title), " ", element("span", "hint", when)));
  });
  byId("saved-games").replaceChildren(...lines);
  byId("saved-title").hidden = lines.length === 0;
}

/** Lists come packed, or larger than any position. @param {File} file */
const isWordList = ({ name, size, type }) =>
  /\.(gz|zip|xz|bz2|kwg|dawg|gaddag|dic)$/i.test(name) || (size > 2 ** 20 && !type.startsWith("image/"));

/** @param {File[]} chosen @param {AbortSignal} signal */
async function read(chosen, signal) {
  const [first] = chosen;
  if (first && chosen.length === 1) {
    if (isWordList(first)) return addWords(first);
    const [, link] = (await first.text()).match(/^\s*(?:\[InternetShortcut\]\s+URL=)?\S*#(v=\d+&\S*)\s*$/) ?? [];
    if (link) return openLink(new URLSearchParams(link), signal);
  }
  const files = await Promise.all(chosen.map(toUpload));
  const reading = await ask("read", { ...gameRequest(), files, afresh: true }, signal);
  if (first && reading.kinds.includes("words")) return addWords(first);
  if (!(await adopt({ ...(await rulesOf(reading, signal)), ...positionOf(reading, files) }, signal))) return;
  opened.set({ files: chosen, reading, table: table.value });
  announce(`Opened ${chosen.map(({ name }) => name).join(", ")}.`);
}

/** @param {URLSearchParams} fields @param {AbortSignal} signal */
async function openLink(fields, signal) {
  if (fields.get("v") !== "1") throw new Error("This link is from a newer bestmove.");
  table.edit(await fromFields((name) => fields.get(name) ?? "", catalogue, signal));
}

/** The game that the files were read in, and where they differ from it.
 * @param {Reading} reading @param {AbortSignal} signal @returns {Promise<Partial<Table>>} */
async function rulesOf({ game, language, rules, lexicon }, signal) {
  const { rules: usual } = await ask("position", { game, language, words: NO_WORDS.id }, signal);
  const named = lexicon ? [table.value.words, ...catalogue.word_lists].find((list) => isCalled(list, lexicon)) : undefined;
  return {
    game,
    language,
    words: named ?? (language === table.value.language ? table.value.words : likelyList(catalogue, language)),
    bonus: JSON.stringify(starred(rules)) === JSON.stringify(starred(usual)) ? null : starred(rules),
    bingo: rules.bingo === usual.bingo ? null : rules.bingo,
    rack_size: rules.rack_size === usual.rack_size ? null : rules.rack_size,
  };
}

/** What the files do not give stays as it is. @param {Reading} reading @param {Upload[]} files @returns {Partial<Table>} */
function positionOf({ kinds, state, cgp, record, rules }, files) {
  const has = (/** @type {string[]} */ ...wanted) => wanted.some((kind) => kinds.includes(kind));
  if (record) {
    const holders = record.racks.flatMap((rack, seat) => (rack ? [seat] : []));
    const live = !record.over && holders.length > 0;
    const seat = live && holders.length === 1 ? (holders[0] ?? null) : null;
    const history = newHistory({ gcg: files[kinds.indexOf("gcg")] ?? null, seat });
    const [turn, rack] = [live || has("rack") ? 0 : Math.min(1, record.turns.length), has("rack") ? state.rack : null];
    return { ...NO_GAME, board: emptyBoard(rules), scores: [0, 0], history, rack, turn, review: turn > 0 };
  }
  if (has("cgp", "picture")) {
    return { ...NO_GAME, board: state.board, rack: state.rack, scores: [state.score, state.opponent_score], cgp };
  }
  const leaves = has("board") || (has("rack") && (table.value.history?.engine || table.value.turn));
  return {
    cgp: "",
    ...(leaves && account.value.answer && asPosition()),
    ...(has("board") && { board: state.board }),
    ...(has("rack") && { rack: state.rack }),
  };
}
