import { element } from "./dom.js";

/**
 * Rows is a ranked list of buttons. A row stays the same element while what it shows changes, so
 * that focus survives new standings and bars can glide.
 * @template T
 */
export class Rows {
  /** @type {T[]} */ items = [];
  #list;
  #create;

  /**
   * @param {HTMLElement} list
   * @param {(row: HTMLButtonElement, item: () => T | undefined) => (item: T) => void} create sets a row up, and returns what fills it
   */
  constructor(list, create) {
    this.#list = list;
    this.#create = create;
    list.tabIndex = -1;
    list.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      this.#rows[this.#rows.findIndex(({ row }) => row === document.activeElement) + step]?.row.focus();
    };
  }

  /** @type {{row: HTMLButtonElement, fill: (item: T) => void}[]} */ #rows = [];

  /** @param {T[]} items */
  show(items) {
    this.items = items;
    this.#list.ariaBusy = null;
    for (const { row } of this.#rows.splice(items.length)) {
      if (row === document.activeElement) this.#list.focus();
      row.parentElement?.remove();
    }
    for (const [i, item] of items.entries()) {
      this.#rows[i] ??= this.#add(i);
      this.#rows[i].fill(item);
    }
  }

  /** Keeps the rows in sight until new ones come, but they can no longer be chosen. */
  outdate() {
    this.items = [];
    this.#list.ariaBusy = "true";
  }

  /** @param {number} i */
  #add(i) {
    const row = element("button", { type: "button", class: "row" });
    this.#list.append(element("li", {}, row));
    return { row, fill: this.#create(row, () => this.items[i]) };
  }
}
