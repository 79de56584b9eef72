// The choice of game, language and word list.

/** @import {Catalogue, WordList} from "../types.js" */

import { forgetWords, uploadWords } from "../api.js";
import { byId, inputById, offer, onFiles, selectById } from "../dom.js";
import { capitalised } from "../tell.js";
import { agrees } from "./messages.js";
import { changeRules, changing } from "./rules.js";
import { GAME, NO_WORDS, table } from "./table.js";

const BUILT_IN = "built-in";
/** The menu's last choice while an added list is in use. */
const REMOVE = "remove";

/** The list that each language had last. @type {Map<string, WordList>} */
const chosenLists = new Map();

/** @param {WordList} list @param {string} language */
const suits = ({ id, languages }, language) => (languages ?? (id === BUILT_IN ? ["english"] : [language])).includes(language);

/** Whether a list's file has that name, as nwl23.txt.gz has NWL23. @param {Pick<WordList, "name">} list @param {string} lexicon */
export const isCalled = ({ name }, lexicon) => `${name}.`.toLowerCase().startsWith(`${lexicon}.`.toLowerCase());

/** @param {Catalogue} catalogue */
export function mountSetup(catalogue) {
  const [game, language, wordList] = [selectById("game"), selectById("language"), selectById("word-list")];
  const lists = new Map([...catalogue.word_lists, NO_WORDS].map((list) => [list.id, list]));

  function show() {
    if (changing.value.now) return;
    const now = table.value;
    lists.set(now.words.id, now.words);
    if (now.words !== NO_WORDS) chosenLists.set(now.language, now.words);
    const fitting = [...lists.values()].filter((list) => list === now.words || suits(list, now.language));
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
    if (now.words.id.startsWith("upload:")) wordList.add(new Option("Remove this list…", REMOVE));
  }

  /** A menu may be changed while another's choice is still on its way, so each change carries all three. */
  function change() {
    const now = table.value;
    const [newGame, newLanguage] = [game.value !== now.game, language.value !== now.language];
    changeRules(() => ({
      words: newLanguage ? likelyList(catalogue, language.value) : (lists.get(wordList.value) ?? NO_WORDS),
      ...(newGame && { game: game.value, bonus: null, bingo: null, rack_size: null, cgp: "" }),
      ...(newLanguage && { language: language.value, cgp: "" }),
    }));
  }
  async function remove() {
    const { words, language } = table.value;
    if (!(await agrees(`Remove ${words.name} from this browser?`))) return {};
    await forgetWords(words.id);
    lists.delete(words.id);
    catalogue.word_lists = catalogue.word_lists.filter(({ id }) => id !== words.id);
    for (const [name, { id }] of chosenLists) if (id === words.id) chosenLists.delete(name);
    return { words: likelyList(catalogue, language) };
  }
  game.onchange = language.onchange = change;
  wordList.onchange = () => (wordList.value === REMOVE ? changeRules(remove) : change());
  byId("add-words").onclick = () => inputById("words-file").click();
  onFiles(inputById("words-file"), ([file]) => file && addWords(file));
  table.watch(GAME, show);
  changing.watch([], show);
}

/** @param {File} file */
export const addWords = (file) => changeRules(async (signal) => ({ words: await uploadWords(file, signal) }));

/** @param {Catalogue} catalogue @returns {[string, string][]} */
function gameChoices({ games, defaults }) {
  /** @type {[string, string][]} */
  const presets = games.map(({ name, compatible_with }) => [name, `${compatible_with} rules`]);
  return defaults.game === "custom" ? [["custom", "My settings"], ...presets] : presets;
}

/** @param {Catalogue} catalogue @param {string} language @returns {WordList} */
export function likelyList({ defaults, word_lists }, language) {
  const fitting = word_lists.filter((list) => suits(list, language));
  return (
    chosenLists.get(language) ??
    fitting.find(({ id }) => language === defaults.language && id === defaults.words) ??
    fitting.find(({ id, name }) => !id.startsWith(BUILT_IN) && name.toLowerCase().includes(language)) ??
    fitting.find(({ id }) => id === BUILT_IN) ??
    NO_WORDS
  );
}
