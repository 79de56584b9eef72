// Saving or copying the position, the game and its review.

import { ask, Job, toBytes } from "../api.js";
import { byId, dialogById, element, offer, selectById, textareaById } from "../dom.js";
import { complain } from "../tell.js";
import { reviewed } from "./review.js";
import { positionRequest, starred, table } from "./table.js";

/** @typedef {{label: string, file: File}} Format */

/** @param {string} label @param {string} name @param {BlobPart} content @returns {Format} */
const format = (label, name, content) => ({ label, file: new File([content], name) });

/** @param {AbortSignal} signal */
async function formats(signal) {
  const { cgp, board_text, rules } = await ask("position", positionRequest(), signal);
  const { record } = table.value;
  const annotated = reviewed.value.review?.gcg;
  const plot = byId("plot").firstChild;
  return [
    format("Position (CGP)", "position.cgp", `${cgp}\n`),
    format("Board file", "board.txt", board_text),
    format(
      "Bonus squares (CSV)",
      "bonus.csv",
      starred(rules)
        .map((row) => `"${row.join('","')}"\n`)
        .join(""),
    ),
    format("Link to this page", "link.txt", location.href),
    record && format("Game (GCG)", "game.gcg", toBytes(record.gcg)),
    annotated && format("Game with its review (GCG)", "reviewed.gcg", toBytes(annotated)),
    annotated && plot && format("Winning-chance plot (SVG)", "chances.svg", new XMLSerializer().serializeToString(plot)),
  ].filter((entry) => !!entry);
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
  }

  const job = new Job(complain);
  byId("export").onclick = () =>
    job.start(async (signal) => {
      offered = await formats(signal);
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
  byId("save").onclick = () => {
    const href = URL.createObjectURL(chosen());
    element("a", { href, download: chosen().name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
}
