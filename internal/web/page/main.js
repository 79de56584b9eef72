import { fetchCatalogue } from "./api.js";
import { mountDice } from "./dice/mount.js";
import { byId } from "./dom.js";
import { mountTabs } from "./tabs.js";
import { complain, dismiss } from "./tell.js";
import { mountWords } from "./word/mount.js";

byId("alert-close").onclick = dismiss;
try {
  const catalogue = await fetchCatalogue();
  mountDice(catalogue);
  await mountWords(catalogue);
  mountTabs();
} catch (error) {
  complain(error);
}
