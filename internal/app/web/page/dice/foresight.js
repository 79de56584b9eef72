// One turn whose dice are known in advance.

/** @import {Plan} from "./types.js" */

import { recall, remember } from "../address.js";
import { ask, Job } from "../api.js";
import { byId, element, inputById } from "../dom.js";
import { capitalised, counted, reason } from "../tell.js";
import { drawDice } from "./die.js";

const ROLLS = 15;

export function mountForesight() {
  const [input, plan] = [inputById("rolls"), byId("plan")];
  const job = new Job((error) => plan.replaceChildren(element("p", "problem", capitalised(reason(error)))));
  function foresee() {
    const rolls = input.value.replace(/[\s,"'“”‘’]/g, "");
    remember({ rolls });
    job.start(async (signal) => {
      if (rolls.length < ROLLS && /^[1-6]*$/.test(rolls)) {
        plan.replaceChildren(rolls && element("p", "hint", `${counted(ROLLS - rolls.length, "more digit")}.`));
      } else {
        plan.replaceChildren(...drawPlan(await ask("dice/foresight", { rolls }, signal)));
      }
    });
  }
  input.oninput = foresee;
  input.value = recall("rolls");
  foresee();
}

/** @param {Plan} plan */
function drawPlan({ roll, rerolls, score, box }) {
  const steps = rerolls.map(({ keep, fall }) =>
    element("li", {}, ...(keep ? ["Keep ", drawDice(keep), " and roll "] : ["Reroll all for "]), drawDice(fall)),
  );
  const result = box ? `Score ${score}: ${box.replace("_kind", " of a kind").replace("_", " ")}` : "Nothing can score: 0";
  return [element("ol", {}, element("li", {}, "Roll ", drawDice(roll)), ...steps), element("b", {}, result)];
}
