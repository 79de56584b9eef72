// The word list in use, and the one that an opened position or game names.

import { byId } from "../dom.js";
import { account } from "./account.js";
import { opened } from "./open.js";
import { isCalled } from "./setup.js";
import { table } from "./table.js";

export function mountLexicon() {
  account.watch(["answer"], show);
  opened.watch([], show);
}

function show() {
  const list = account.value.answer?.word_list;
  const { reading, table: then } = opened.value;
  const { history, board } = table.value;
  const named = (history ? history.id === then?.history?.id : board === then?.board) && reading?.lexicon;
  const used = `${list?.name}${list?.built_in ? " (built in, unofficial)" : ""}`;
  const standsIn = list && named && !isCalled(list, named);
  const line = byId("list-in-use");
  line.hidden = !list?.name;
  line.className = standsIn ? "warning" : "hint";
  line.textContent = standsIn ? `This game names the word list ${named}, but ${used} is used instead.` : `Word list: ${used}`;
}
