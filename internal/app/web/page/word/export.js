// Saving or copying the position, the game and its review.

import { Job, toBytes } from "../api.js";
import { byId, dialogById, element, offer, selectById, textareaById } from "../dom.js";
import { complain } from "../tell.js";
import { account, settled } from "./account.js";
import { linkTo } from "./link.js";
import { reviewed, reviewing } from "./review.js";
import { starred, table } from "./table.js";

/** @typedef {{label: string, file: File, part: boolean}} Format A part is one of the files that make a position together. */

/** @param {string} label @param {string} name @param {BlobPart} content @returns {Format} */
const format = (label, name, content, part = false) => ({ label, file: new File([content], name), part });

async function formats() {
  await settled();
  const { answer, fresh, trouble } = account.value;
  if (!answer || !fresh) throw new Error(trouble);
  const { cgp, board_text, rules, state, record } = answer;
  const annotated = reviewing() && reviewed.value.whole && reviewed.value.review?.gcg;
  const plot = byId("plot").firstChild;
  const squares = starred(rules).map((row) => `"${row.join('","')}"\n`);
  return [
    format("Position (CGP)", "position.cgp", `${cgp}\n`),
    record && format("Game (GCG)", "game.gcg", toBytes(record.gcg)),
    annotated && format("Game with its review (GCG)", "reviewed.gcg", toBytes(annotated)),
    annotated && plot && format("Winning-chance plot (SVG)", "chances.svg", new XMLSerializer().serializeToString(plot)),
    format("Link to this page", "link.txt", linkTo(table.value)),
    format("Board file", "board.txt", board_text, true),
    format("Bonus squares (CSV)", "bonus.csv", squares.join(""), true),
    state.rack && format("Rack file", "rack.txt", `${state.rack}\n`, true),
  ].filter((entry) => !!entry);
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A record keeps its own code page, which is saved as it is but must be decoded to be shown. @param {File} file */
async function textOf(file) {
  const bytes = await file.arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : text;
}

export function mountExport() {
  const [dialog, choice, text] = [dialogById("export-dialog"), selectById("export-format"), textareaById("exported")];
  /** @type {Format[]} */
  let offered = [];
  const chosen = () => offered[choice.selectedIndex]?.file ?? new File([], "");
  async function show() {
    text.value = await textOf(chosen());
    byId("copy").textContent = "Copy";
    byId("export-parts").hidden = !offered[choice.selectedIndex]?.part;
  }

  const job = new Job(complain);
  byId("export").onclick = () =>
    job.start(async () => {
      offered = await formats();
      const left = account.value.answer?.rack_problem;
      byId("export-problem").textContent = left ? `The rack is left out: ${left}` : "";
      offer(
        choice,
        Array.from(offered, ({ label, file }) => [file.name, label]),
        "position.cgp",
      );
      await show();
      dialog.showModal();
    });
  choice.onchange = show;
  byId("export-close").onclick = () => dialog.close();
  byId("copy").onclick = async () => {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      byId("copy").textContent = "Copied";
    } catch {
      byId("copy").textContent = "Selected: copy it now"; // browsers withhold the clipboard from a server on the network
    }
  };
  byId("save").onclick = () => save(chosen());
  byId("save-all").onclick = () => {
    for (const { file } of offered.filter(({ part }, i) => part || i === 0)) save(file);
  };
}
