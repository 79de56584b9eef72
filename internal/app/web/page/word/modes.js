// Setting a position up, following a game or playing the engine; and the turns that lay no tile.

/** @import {Table} from "./types.js" */

import { button, byId, dialogById, inputById, offer, selectById } from "../dom.js";
import { account, adviceHidden, asPosition, inOrder, preview, rackInView } from "./account.js";
import { once } from "./messages.js";
import { bracketed, readPosition, splitTiles } from "./notation.js";
import { emptyBoard, isDealt, NO_GAME, NO_WORDS, NOW, newHistory, table } from "./table.js";
import { act } from "./turns.js";

const mode = ({ history } = table.value) => (history ? (history.engine ? "engine" : "follow") : "position");

/** @returns {Partial<Table>} */
function cleared() {
  const { rules } = table.value;
  return {
    ...NO_GAME,
    board: emptyBoard(rules),
    rack: "",
    scores: [0, 0],
    cursor: { ...readPosition(rules.start), down: false },
  };
}

/** @param {Partial<Table>} change */
async function begin(change) {
  await preview(change);
  table.edit(change);
  byId("table").scrollIntoView({ block: "nearest" });
}

export function mountModes() {
  byId("mode-position").onclick = () => inOrder(() => mode() !== "position" && table.edit(asPosition()));
  byId("mode-follow").onclick = () => inOrder(() => mode() !== "follow" && begin({ ...asPosition(), history: newHistory() }));
  byId("mode-engine").onclick = () => dialogById("engine-dialog").showModal();
  byId("deal").onclick = () => inOrder(deal);
  byId("clear").onclick = () =>
    inOrder(() => {
      const { history } = table.value;
      table.edit({ ...cleared(), history: history && !history.engine && !history.gcg ? newHistory() : null });
    });
  const seat = selectById("seat");
  seat.onchange = () => changeSeat(seat.value === "" ? null : Number(seat.value));
  inputById("hints").onchange = () => table.set({ hints: inputById("hints").checked });
  byId("pass").onclick = once(() => act("pass"));
  byId("withdraw").onclick = once(() => act("withdraw"));
  byId("exchange").onclick = () => inOrder(offerExchange);
  table.watch(["history", "turn", "hints", "quiz"], show);
  account.watch(["answer"], show);
}

function deal() {
  if (table.value.words.id === NO_WORDS.id) throw new Error("The engine needs a word list. Choose one, or add your own.");
  const first = selectById("first-player").value;
  const seat = first === "either" ? Math.round(Math.random()) : Number(first);
  return begin({ ...cleared(), rack: null, history: newHistory({ engine: selectById("strength").value, seat }) });
}

/** Racks that were told for one seat would be wrong for the other. @param {number | null} seat */
export function changeSeat(seat) {
  inOrder(() => {
    const { history, rack } = table.value;
    if (!history) return;
    const steps = history.gcg ? history.steps : history.steps.map(({ action }) => ({ action, rack: "" }));
    table.edit({ ...NOW, draft: table.value.draft, rack: history.gcg ? null : rack, history: { ...history, seat, steps } });
  });
}

function show() {
  const { history, turn, hints, quiz } = table.value;
  const { answer } = account.value;
  for (const name of ["position", "follow", "engine"]) byId(`mode-${name}`).ariaPressed = String(name === mode());
  const last = turn ? answer?.side?.at(-1) : answer?.record?.turns.at(-1);
  byId("game-card").hidden = !history;
  byId("pass").hidden = byId("exchange").hidden = Boolean(answer?.over);
  byId("withdraw").hidden = isDealt() || quiz || last?.kind !== "play" || Boolean(last.withdrawn);
  for (const id of ["pass", "exchange"]) byId(id).toggleAttribute("disabled", isDealt() && answer?.seat !== answer?.mover);
  byId("hints-label").hidden = !isDealt() || Boolean(answer?.over);
  inputById("hints").checked = hints;
  byId("highest-card").hidden = byId("best").hidden = adviceHidden();

  /** @type {[string, string][]} */
  const seats = history?.gcg
    ? [["", "Every rack in turn"], ...(answer?.record?.players ?? []).map((name, i) => pair(i, `I am ${name}`))]
    : [pair(0, "You start"), pair(1, "Opponent starts")];
  offer(selectById("seat"), seats, String(history?.seat ?? ""));
  byId("seat").hidden = mode() === "engine" || turn > 0;
}

/** @param {number} seat @param {string} label @returns {[string, string]} */
const pair = (seat, label) => [String(seat), label];

/** Of a rack that is in view the tiles are chosen, and of another only how many. */
function offerExchange() {
  const { answer } = account.value;
  const [dialog, confirm] = [dialogById("exchange-dialog"), byId("exchange-chosen")];
  const tiles = answer?.seat === answer?.mover && !answer?.rack_problem ? splitTiles(answer?.state.rack ?? rackInView()) : [];
  /** @param {string} what */
  const exchange = (what) => {
    dialog.close();
    act(`exchange ${what}`);
  };
  const choices = tiles.map((tile) => {
    const node = button(
      { "aria-pressed": "false" },
      () => node.setAttribute("aria-pressed", String(node.ariaPressed !== "true")),
      tile,
    );
    return node;
  });
  const counts = Array.from({ length: table.value.rules.rack_size }, (_, i) =>
    button({}, () => exchange(`${i + 1}`), `${i + 1}`),
  );
  byId("exchange-title").textContent = tiles.length > 0 ? "Which tiles go back?" : "How many tiles went back?";
  byId("exchange-tiles").replaceChildren(...(tiles.length > 0 ? choices : counts));
  confirm.hidden = tiles.length === 0;
  confirm.onclick = () => {
    const chosen = tiles.filter((_, i) => choices[i]?.ariaPressed === "true");
    if (chosen.length > 0) exchange(chosen.map(bracketed).join(""));
  };
  dialog.showModal();
}
