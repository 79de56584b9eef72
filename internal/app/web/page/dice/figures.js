import { percent } from "../tell.js";

/** Never rounds a possibility to 0% or to 100%. @param {number} share @param {number} [places] */
export function chance(share, places = 1) {
  const step = 10 ** -(places + 2);
  if (share > 1 - step && share < 1) return `>${percent(1 - step, places)}`;
  if (share >= step || share === 0) return percent(share, places);
  if (places === 0) return "<1%";
  return share < 1e-5 ? "<0.001%" : `${(100 * share).toPrecision(1)}%`;
}
