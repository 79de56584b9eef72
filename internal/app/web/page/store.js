const MAX_UNDO = 500;

/**
 * A Store holds a value that is replaced and never changed, so that undoing is putting an old one back.
 * @template {object} T
 */
export class Store {
  /** @type {(() => void)[]} */ #watchers = [];
  /** @type {T[]} */ #past = [];
  /** @type {T[]} */ #future = [];

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Partial<T>} change */
  set(change) {
    this.value = { ...this.value, ...change };
    for (const watcher of this.#watchers) watcher();
  }

  /** Sets, in a step that can be undone. @param {Partial<T>} change */
  edit(change) {
    this.#past = [...this.#past.slice(-MAX_UNDO), this.value];
    this.#future = [];
    this.set(change);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** What undo would bring back. */
  get previous() {
    return this.#past.at(-1);
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {T[]} from @param {T[]} to */
  #travel(from, to) {
    const value = from.pop();
    if (!value) return;
    to.push(this.value);
    this.set(value);
  }

  /** Calls react now, and whenever one of the fields (or with none named, any) has changed.
   * @param {(keyof T)[]} fields @param {(value: T) => void} react */
  watch(fields, react) {
    let seen = this.value;
    this.#watchers.push(() => {
      const changed = fields.length === 0 || fields.some((field) => seen[field] !== this.value[field]);
      seen = this.value;
      if (changed) react(seen);
    });
    react(seen);
  }
}
