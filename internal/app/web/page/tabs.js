import { recall, remember } from "./address.js";
import { byId } from "./dom.js";

const NAMES = ["words", "dice"];

/** @param {string} chosen */
function show(chosen) {
  for (const name of NAMES) {
    const tab = byId(`${name}-tab`);
    tab.ariaSelected = String(name === chosen);
    tab.tabIndex = name === chosen ? 0 : -1;
    byId(name).hidden = name !== chosen;
  }
  remember({ tab: chosen === NAMES[0] ? "" : chosen });
}

export function mountTabs() {
  for (const [i, name] of NAMES.entries()) {
    const tab = byId(`${name}-tab`);
    tab.onclick = () => show(name);
    tab.onkeydown = ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const other = byId(`${NAMES[1 - i]}-tab`);
      other.click();
      other.focus();
    };
  }
  show(recall("tab") === "dice" ? "dice" : "words");
}

/** Hears the keys pressed anywhere on a tab, outside its dialogs. @param {string} name @param {(event: KeyboardEvent) => void} react */
export function onKeys(name, react) {
  document.addEventListener("keydown", (event) => {
    if (!byId(name).hidden && !document.querySelector("dialog[open]")) react(event);
  });
}

/** @param {string} name @param {{undo(): void, redo(): void}} store */
export function onUndoKeys(name, store) {
  onKeys(name, (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
}
