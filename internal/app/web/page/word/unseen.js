// The tiles that are in the bag or on the other rack.

import { byId, element } from "../dom.js";
import { counted } from "../tell.js";
import { account } from "./account.js";

export function mountUnseen() {
  account.watch(["answer"], ({ answer }) => {
    if (!answer) return;
    const { unseen, rules, bag } = answer;
    const total = unseen.reduce((sum, { count }) => sum + count, 0);
    byId("unseen-count").textContent = `${counted(total, "tile")}, ${bag} in the bag`;
    byId("unseen").replaceChildren(
      ...rules.letters.map(({ tile }) => {
        const count = unseen.find((letter) => letter.tile === tile)?.count ?? 0;
        return element("li", count ? "" : "gone", element("b", {}, tile), " ", String(count));
      }),
    );
  });
}
