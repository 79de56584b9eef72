// The score card: a column for each player, with each open box's odds and what the dice would score in it.

/** @import {Card, Review, View} from "./types.js" */

import { ask, Job } from "../api.js";
import { button, byId, element, measure } from "../dom.js";
import { Store } from "../store.js";
import { signed } from "../tell.js";
import { chance } from "./figures.js";
import { advised, cellOf, enginesTurn, game, held, inOrder, now, take, write } from "./game.js";
import { focusTray } from "./tray.js";

const reviewed = new Store({ review: /** @type {Review | null} */ (null) });

/** A part of the card stays the same element through a game, so that typing in it is not disturbed.
 * @typedef {{node: HTMLElement, show: () => void}} Part */

export function mountCard() {
  /** @type {Part[]} */
  let rows = [];
  let layout = "";
  function show() {
    const { view } = game.value;
    if (!view) return;
    if (layout !== [view.rules, view.players].join()) {
      layout = [view.rules, view.players].join();
      rows = rowsOf(view);
      byId("card").replaceChildren(element("tbody", {}, ...rows.map(({ node }) => node)));
      measure(byId("card"), { players: view.cards.length });
    }
    for (const row of rows) row.show();
    showProblem();
  }
  for (const store of [game, advised, reviewed]) store.watch([], show);

  const job = new Job(() => reviewed.set({ review: null })); // the advice tells of an engine that fails
  game.watch(["cards"], ({ view }) => {
    job.cancel();
    reviewed.set({ review: null });
    if (view?.moves.length) job.start(async (signal) => reviewed.set({ review: await ask("dice/review", held(), signal) }));
  });
  game.watch(["cards"], scrollToTurn);
  new ResizeObserver(scrollToTurn).observe(byId("card-frame")); // as when the tab is first shown
}

/** A phone has room for only a few columns. */
function scrollToTurn() {
  const [column, frame] = [byId("card").querySelector("th.turn"), byId("card-frame")];
  if (column instanceof HTMLElement) frame.scrollLeft = column.offsetLeft + 2 * column.offsetWidth - frame.clientWidth;
}

/** The reason floats under its cell: on a phone, anywhere else would be off the screen or move the card. */
function showProblem() {
  const [{ problem }, note] = [game.value, byId("card-problem")];
  const cell = document.getElementById(problem?.cell ?? "");
  note.textContent = cell && problem ? problem.why : "";
  if (cell) measure(note, { top: cell.getBoundingClientRect().bottom - (note.parentElement?.getBoundingClientRect().top ?? 0) });
}

/** @param {View} view */
function rowsOf(view) {
  const section = (/** @type {boolean} */ upper) => view.boxes.filter((box) => box.upper === upper).map(boxRow);
  const player = (/** @type {number} */ seat) => reviewed.value.review?.players[seat];
  const points = (/** @type {number | undefined} */ n) => (n === undefined ? "" : signed(n, 0).replace("+0", "0"));
  return [
    row("heading", [header("Box, and odds this turn", "col"), header("Take", "col")], (seat) =>
      figure(header("", "col"), seat, ({ name }) => name || "Points"),
    ),
    ...section(true),
    sums("upper", `Upper total, of ${view.bonus_at}`, (card) => card.upper),
    sums("upper-bonus", "Upper bonus", (card) => card.upper_bonus),
    ...section(false),
    ...(view.has_joker ? [bonusRow()] : []),
    sums("total", "Total", (card) => card.total),
    ...(view.cards.length > 1 ? [sums("chances", "Chance to win", (_, seat) => winning(seat))] : []),
    sums("luck", "Luck of the dice", (_, seat) => points(player(seat)?.luck)),
    sums("lost", "Lost by decisions", (_, seat) => points(player(seat) && -(player(seat)?.lost ?? 0))),
    sums("untold", "Not told in full", (_, seat) => points(player(seat)?.untold)),
  ];
}

/** @param {number} seat */
function winning(seat) {
  const { review } = reviewed.value;
  const share = review?.chances?.[seat];
  return share === undefined ? "" : chance(share, 0).replace(/^\d/, review?.estimated ? "≈$&" : "$&");
}

/** @param {string} text @param {string} scope */
const header = (text, scope, span = 1) => element("th", { scope, colspan: span }, text);

/** @param {string} name @param {HTMLElement[]} first @param {(seat: number) => Part} cellFor @returns {Part} */
function row(name, first, cellFor) {
  const cells = now().cards.map((_, seat) => cellFor(seat));
  function show() {
    for (const [seat, cell] of cells.entries()) {
      cell.node.classList.toggle("turn", cells.length > 1 && !now().over && seat === now().seat);
      cell.show();
    }
  }
  return { node: element("tr", { "data-row": name }, ...first, ...cells.map(({ node }) => node)), show };
}

/** @typedef {(card: Card, seat: number) => string | number} Reading */

/** @param {HTMLElement} node @param {number} seat @param {Reading} read @returns {Part} */
function figure(node, seat, read) {
  function show() {
    const card = now().cards[seat];
    node.textContent = card ? String(read(card, seat)) : "";
  }
  return { node, show };
}

/** @param {string} name @param {string} title @param {Reading} read */
const sums = (name, title, read) => row(name, [header(title, "row", 2)], (seat) => figure(element("td"), seat, read));

const bonusRow = () =>
  row("bonuses", [header("Yahtzee bonuses", "row", 2)], (seat) =>
    field(seat, "bonuses", "Yahtzee bonuses", (card) => card.yahtzee_bonuses || ""),
  );

/** @param {{box: string, name: string}} box @returns {Part} */
function boxRow({ box, name }) {
  const scoring = () => advised.value.advice?.options.filter((o) => o.action === "score").find((o) => o.box === box);
  const odds = element("span", "odds");
  const choose = button({}, () => {
    const option = scoring();
    if (option) take(option);
    focusTray();
  });
  const first = [element("th", { scope: "row" }, element("span", "box", name, odds)), element("td", "take", choose)];
  const cells = row(box, first, (seat) => field(seat, box, name, (card) => card.points[box] ?? ""));
  function show() {
    const [option, share] = [scoring(), advised.value.advice?.odds.find((entry) => entry.box === box)?.chance];
    measure(odds, { length: share ?? 0 }).textContent = share === undefined ? "" : chance(share);
    choose.hidden = !option || enginesTurn();
    choose.textContent = String(option?.points ?? "");
    choose.ariaLabel = `Score ${option?.points} in ${name}`;
    cells.show();
  }
  return { node: cells.node, show };
}

/** What is typed counts when the field is left, so a number is one move. @param {number} seat
 * @param {string} name the row's @param {string} title @param {Reading} read @returns {Part} */
function field(seat, name, title, read) {
  const id = cellOf(seat, name);
  const label = [title, now().players[seat]].filter(Boolean).join(", ");
  const input = element("input", { id, "aria-label": label, inputmode: "numeric", autocomplete: "off", maxlength: 4 });
  const flag = () => game.value.flagged.find(({ cell }) => cell === id);
  let typing = false;
  input.oninput = () => {
    typing = true;
  };
  input.onfocus = () => {
    input.select();
    game.set({ problem: flag() ?? null });
  };
  input.onblur = () => {
    const text = input.value.trim();
    if (!typing) return;
    inOrder(() => write(seat, name, text));
    inOrder(() => {
      typing = input === document.activeElement && input.value.trim() !== text;
      show();
    });
  };
  function show() {
    const [card, last] = [now().cards[seat], now().last_entry];
    const text = flag()?.text ?? String(card ? read(card, seat) : "");
    if (!typing && input.value !== text) input.value = text;
    input.ariaInvalid = String(!!flag());
    input.classList.toggle("filled", text !== "");
    input.classList.toggle("latest", last?.seat === seat && last.box === name);
  }
  return { node: element("td", {}, input), show };
}
