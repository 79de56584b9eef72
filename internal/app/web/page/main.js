import { refuseNewerLink } from "./address.js";
import { fetchCatalogue } from "./api.js";
import { mountDice } from "./dice/mount.js";
import { byId } from "./dom.js";
import { mountTabs } from "./tabs.js";
import { complain, dismiss } from "./tell.js";
import { mountWords } from "./word/mount.js";

byId("alert-close").onclick = dismiss;
try {
  refuseNewerLink();
  const catalogue = await fetchCatalogue();
  mountDice();
  await mountWords(catalogue);
  mountTabs();
} catch (error) {
  complain(error);
}
