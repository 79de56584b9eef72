// The score card, with each open box's odds and what the dice would score in it.

import { button, byId, element, inputById, measure, showNumber } from "../dom.js";
import { percent } from "../tell.js";
import { advised, BONUS_AT, boxName, game, hasJoker, take, totals, wholeNumber } from "./game.js";

export function mountCard() {
  /** @type {ReturnType<typeof boxRow>[]} */
  let rows = [];
  const extra = inputById("extra");
  function show() {
    for (const row of rows) row.show();
    const { upper, bonus, total } = totals();
    byId("upper").textContent = `${upper} of ${BONUS_AT}`;
    byId("upper-bonus").textContent = String(bonus);
    byId("extra-row").hidden = !hasJoker();
    showNumber(extra, game.value.extra);
    byId("total").textContent = String(total);
  }
  extra.oninput = () => game.edit({ extra: wholeNumber(extra.value) });
  game.watch(["boxes"], ({ boxes }) => {
    rows = boxes.map(boxRow);
    byId("boxes").replaceChildren(...rows.map(({ node }) => node));
  });
  game.watch([], show);
  advised.watch([], show);
}

/** @param {string} box */
function boxRow(box) {
  const scoring = () => advised.value.advice?.options.filter((o) => o.action === "score").find((o) => o.box === box);
  const points = element("input", { type: "number", min: 0, max: 50, id: `box-${box}`, inputmode: "numeric" });
  const odds = element("span", "odds");
  const choose = button({}, () => {
    const option = scoring();
    if (option) take(option);
    byId("roll").focus({ preventScroll: true });
  });
  const name = element("th", { scope: "row" }, element("label", { for: points.id }, boxName(box)));
  const node = element("tr", { "data-box": box }, name, ...[odds, choose, points].map((part) => element("td", {}, part)));

  points.oninput = () => {
    const { [box]: _, ...others } = game.value.filled;
    game.edit({ filled: points.value === "" ? others : { ...others, [box]: wholeNumber(points.value) } });
  };
  function show() {
    const [filled, option] = [game.value.filled[box], scoring()];
    const chance = advised.value.advice?.odds.find((entry) => entry.box === box)?.chance;
    if (filled === undefined) points.value = "";
    else showNumber(points, filled);
    node.classList.toggle("filled", filled !== undefined);
    odds.hidden = chance === undefined;
    measure(odds, { length: chance ?? 0 }).textContent = percent(chance ?? 0);
    choose.hidden = !option;
    choose.textContent = String(option?.points ?? "");
    choose.ariaLabel = `Score ${option?.points} in ${boxName(box)}`;
  }
  return { node, show };
}
