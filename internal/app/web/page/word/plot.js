// The winning-chance plot. It carries its own colours, so that it can be saved as a file.

/** @import {GameRecord, Review} from "../types.js" */

import { shape } from "../dom.js";
import { percent } from "../tell.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [480, 150, 38, 13];
const [LINE, MISTAKE, GREY] = ["#2a9d8a", "#e2593f", "#888"];
/** A mistake is marked if it lost this much of the winning chance. */
const MARKED_LOSS = 0.02;
/** A tap this near to a mistake, in the screen's pixels, is meant for it. */
const REACH = 22;

/** A dot's area grows with the loss. @param {number} loss */
const radius = (loss) => Math.min(MARGIN, 2 + 18 * Math.sqrt(loss));

/**
 * The first player's chance after each turn; a turn's point lies at the position that it made.
 * @param {GameRecord} record @param {Review | null} review @param {number} current @param {(turn: number) => void} goTo
 */
export function drawPlot({ players, turns }, review, current, goTo) {
  const step = (WIDTH - LEFT - MARGIN) / Math.max(1, turns.length);
  const x = (/** @type {number} */ turn) => LEFT + (turn - 1) * step;
  const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  /** @param {string} text @param {number} x @param {number} y @param {string} anchor */
  const label = (text, x, y, anchor) => shape("text", { x, y, "text-anchor": anchor, fill: "currentColor" }, text);

  const judged = review?.turns ?? [];
  const points = judged.map(({ turn, first_player_win }) => `${x(turn + 1)},${y(first_player_win)}`);
  const line = `M${x(1)},${y(0.5)} ${points.join(" ")}`;
  const dots = judged.map(({ turn, first_player_win, judgement }) => {
    const loss = review?.mistakes.includes(turn) ? (judgement?.win_loss ?? 0) : 0;
    const marked = loss >= MARKED_LOSS;
    return { turn, marked, loss, cx: x(turn + 1), cy: y(first_player_win), r: marked ? radius(loss) : 2.5, first_player_win };
  });
  const circles = dots.map(({ turn, marked, loss, first_player_win, ...place }) => {
    const title = `After turn ${turn}: ${percent(first_player_win)}${marked ? `, which gave up ${percent(loss)}` : ""}`;
    return shape("circle", { ...place, fill: marked ? MISTAKE : LINE, opacity: 0.85 }, shape("title", {}, title));
  });
  const grid = [0, 0.5, 1].flatMap((chance) => [
    shape("path", { d: `M${LEFT},${y(chance)} H${WIDTH - MARGIN}`, stroke: GREY, opacity: 0.4 }),
    label(percent(chance, 0), LEFT - 5, y(chance) + 4, "end"),
  ]);
  const band = { x: x(current), y: y(1), width: current > turns.length ? 2 : step, height: y(0) - y(1) };

  const plot = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "font-size": 11, "font-family": "sans-serif" },
    shape("title", {}, `The chance that ${players[0]} wins, turn by turn`),
    ...grid,
    shape("rect", { ...band, fill: GREY, opacity: 0.25 }),
    shape("path", { d: `${line} V${y(0.5)} Z`, fill: LINE, opacity: 0.18 }),
    shape("path", { d: line, fill: "none", stroke: LINE, "stroke-width": 2, "stroke-linejoin": "round" }),
    label(`${players[0]} wins`, LEFT + 6, y(1) + 14, "start"),
    label(`${players[1]} wins`, LEFT + 6, y(0) - 6, "start"),
    ...circles,
  );
  plot.onpointerdown = ({ clientX, clientY, pointerType }) => {
    const { left, top, width } = plot.getBoundingClientRect();
    const scale = WIDTH / width;
    const [atX, atY] = [(clientX - left) * scale, (clientY - top) * scale];
    const distance = (/** @type {{cx: number, cy: number}} */ { cx, cy }) => Math.hypot(cx - atX, cy - atY);
    const reached = dots.filter((dot) => dot.marked && distance(dot) <= (pointerType === "touch" ? REACH * scale : dot.r));
    goTo(reached.toSorted((a, b) => distance(a) - distance(b))[0]?.turn ?? Math.round((atX - LEFT) / step + 0.3));
  };
  return plot;
}
