// Starting, opening and saving a game.

/** @import {View} from "./types.js" */

import { ask, toUpload } from "../api.js";
import { byId, dialogById, element, inputById, onFiles, selectById } from "../dom.js";
import { capitalised, complain, dismiss, reason } from "../tell.js";
import { game, held, inOrder, newSeed, now, show } from "./game.js";
import { focusTray } from "./tray.js";

/** Asks first, if there is a game to lose. @param {View} view @param {string} question */
function replaceWith(view, question) {
  const dialog = dialogById("leave-dialog");
  const replace = () => {
    dismiss();
    game.set({ seed: newSeed() });
    show(view);
  };
  if (now().moves.length === 0) return replace();
  byId("leave-title").textContent = question;
  byId("leave").onclick = () => {
    inOrder(replace);
    dialog.close();
  };
  dialog.showModal();
}

/** @param {object} change @param {string} question */
const startAnew = async (change, question) => replaceWith(await ask("dice/game", { ...held(), moves: [], ...change }), question);

/** @param {File[]} files */
function open([file]) {
  if (!file) return;
  const read = async () => replaceWith(await ask("dice/game", { file: await toUpload(file) }), `Open ${file.name}?`);
  inOrder(() => read().catch(complain));
}

function save() {
  const href = URL.createObjectURL(new Blob([now().record]));
  element("a", { href, download: "dice-game.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function mountPlayers() {
  const [dialog, names, problem] = [dialogById("players-dialog"), inputById("players"), byId("players-problem")];
  const listed = () => names.value.split(",").flatMap((name) => name.trim() || []);
  /** As many players as before have only changed their names. */
  async function seat() {
    const players = listed();
    const renamed = Math.max(players.length, 1) === now().cards.length;
    const view = await ask("dice/game", { ...held(), players, ...(renamed ? {} : { moves: [] }) });
    dialog.close();
    if (renamed) show(view);
    else replaceWith(view, "Start a new game with these players?");
  }
  byId("choose-players").onclick = () =>
    inOrder(() => {
      [names.value, problem.textContent] = [now().players.join(", "), ""];
      dialog.showModal();
    });
  byId("add-engine").onclick = () => {
    names.value = [...(listed().length > 0 ? listed() : ["Me"]), "engine"].join(", ");
  };
  byId("players-cancel").onclick = () => dialog.close();
  byId("players-form").onsubmit = (event) => {
    event.preventDefault();
    inOrder(() => seat().catch((error) => problem.replaceChildren(capitalised(reason(error)))));
  };
}

export function mountSetup() {
  const rules = selectById("dice-rules");
  const showRules = () => {
    rules.value = game.value.view?.rules ?? "forced";
  };
  rules.onchange = () => {
    const [value, name] = [rules.value, rules.selectedOptions[0]?.text];
    inOrder(() => startAnew({ rules: value }, `Start a new game of ${name}?`).finally(showRules));
  };
  game.watch(["view"], showRules);
  byId("new-game").onclick = () => inOrder(() => startAnew({}, "Start a new game?"));
  byId("stay").onclick = () => dialogById("leave-dialog").close();
  for (const id of ["dice-save", "save-first"]) byId(id).onclick = () => inOrder(save);
  for (const id of ["leave-dialog", "players-dialog"]) byId(id).onclose = focusTray;
  byId("dice-open").onclick = () => inputById("dice-file").click();
  onFiles(inputById("dice-file"), open);
  byId("dice").ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation(); // the word game takes what is dropped anywhere else
    open([...event.dataTransfer.files]);
  };
  mountPlayers();
}
