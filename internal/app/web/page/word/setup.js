// The choice of game, language and word list.

/** @import {Catalogue, Rules, WordList} from "../types.js" */
/** @import {Table} from "./table.js" */

import { ask, Job, uploadWords } from "../api.js";
import { byId, inputById, offer, onFiles, selectById } from "../dom.js";
import { capitalised, complain, dismiss } from "../tell.js";
import { faceOf } from "./notation.js";
import { at, emptyBoard, GAME, gameRequest, NO_WORDS, table, UNKNOWN } from "./table.js";

const BUILT_IN = "built-in";

/** @param {Catalogue} catalogue */
export function mountSetup(catalogue) {
  const [game, language, wordList] = [selectById("game"), selectById("language"), selectById("word-list")];
  const lists = new Map([...catalogue.word_lists, NO_WORDS].map((list) => [list.id, list]));

  function show() {
    const now = table.value;
    byId("words").ariaBusy = null;
    lists.set(now.words.id, now.words);
    const fitting = [...lists.values()].filter(({ id }) => id !== BUILT_IN || now.language === "english");
    const languages = catalogue.games[0]?.languages ?? [];
    offer(game, gameChoices(catalogue), now.game);
    offer(
      language,
      Array.from(languages, (name) => [name, capitalised(name)]),
      now.language,
    );
    offer(
      wordList,
      Array.from(fitting, ({ id, name }) => [id, name]),
      now.words.id,
    );
  }

  const job = new Job((error) => {
    complain(error);
    show();
  });
  /** @param {(signal: AbortSignal) => Promise<Partial<Table>> | Partial<Table>} choose */
  const change = (choose) =>
    job.start(async (signal) => {
      byId("words").ariaBusy = "true"; // a new list takes a moment to index
      await switchTo(await choose(signal), signal);
      show();
    });

  game.onchange = () => change(() => ({ game: game.value, bonus: null, record: null }));
  language.onchange = () =>
    change(() => ({ language: language.value, words: likelyList(catalogue, language.value), record: null }));
  wordList.onchange = () => change(() => ({ words: lists.get(wordList.value) ?? NO_WORDS }));
  byId("add-words").onclick = () => inputById("words-file").click();
  onFiles(inputById("words-file"), ([file]) => file && change(async (signal) => ({ words: await uploadWords(file, signal) })));
  table.watch(GAME, show);
}

/** @param {Catalogue} catalogue @returns {[string, string][]} */
function gameChoices({ games, defaults }) {
  /** @type {[string, string][]} */
  const presets = games.map(({ name, compatible_with }) => [name, `${compatible_with} rules`]);
  return defaults.game === "custom" ? [["custom", "My settings"], ...presets] : presets;
}

/** @param {Catalogue} catalogue @param {string} language @returns {WordList} */
export function likelyList({ defaults, word_lists }, language) {
  const usual = language === defaults.language ? defaults.words : language === "english" && BUILT_IN;
  const named = word_lists.find(({ name }) => name.toLowerCase().includes(language));
  return word_lists.find(({ id }) => id === usual) ?? named ?? NO_WORDS;
}

/** @param {Partial<Table>} change @param {AbortSignal} signal */
async function switchTo(change, signal) {
  const { rules } = await ask("position", gameRequest({ ...table.value, ...change }), signal);
  dismiss();
  table.edit({ ...change, rules, board: fitted(table.value.board, rules), extras: UNKNOWN });
}

/** Keeps the tiles that the new game has, and has room for. @param {string[][]} board @param {Rules} rules */
function fitted(board, rules) {
  const kept = (/** @type {string} */ tile) => (rules.letters.some((l) => l.tile === faceOf(rules, tile)) ? tile : "");
  return emptyBoard(rules).map((line, row) => line.map((_, column) => kept(at(board, { row, column }))));
}
