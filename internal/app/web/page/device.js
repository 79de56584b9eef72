// Files kept on the player's device. Where the browser refuses that, they last as long as the page.

import { byId } from "./dom.js";

/**
 * The player's own word lists, the site's data that was fetched, and tables that the engine can build again.
 * @typedef {"added" | "fetched" | "tables"} Shelf
 */

/** A new shelf needs a new version. */
const VERSION = 1;
/** @type {Record<Shelf, Map<string, File>>} */
const inMemory = { added: new Map(), fetched: new Map(), tables: new Map() };
const MAX_TABLE_BYTES = 400 * 2 ** 20;

/** @template T @param {Shelf} shelf @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} use @returns {Promise<T>} */
function transact(shelf, mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("bestmove-files", VERSION);
    opening.onupgradeneeded = () => {
      for (const name of Object.keys(inMemory)) opening.result.createObjectStore(name);
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(shelf, mode);
        const requests = use(transaction.objectStore(shelf));
        transaction.oncomplete = () => resolve(requests);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close(); // once the transaction ends, so that a newer page can upgrade
    };
  });
}

/** @param {Shelf} shelf @returns {Promise<Map<string, File>>} */
export async function filesOn(shelf) {
  const stored = await transact(shelf, "readonly", (store) => ({ keys: store.getAllKeys(), files: store.getAll() })).then(
    ({ keys, files }) => keys.result.map((key, i) => /** @type {const} */ ([String(key), files.result[i]])),
    () => [],
  );
  return new Map([...stored, ...inMemory[shelf]]);
}

/** @param {Shelf} shelf @param {string} key */
export const load = async (shelf, key) => (await filesOn(shelf)).get(key);

/** Holds the file until the page closes. @param {Shelf} shelf @param {string} key @param {File} file */
export const hold = (shelf, key, file) => void inMemory[shelf].set(key, file);

/** It can be loaded at once, and keeping it never fails. @param {Shelf} shelf @param {string} key @param {File} file */
export async function keep(shelf, key, file) {
  hold(shelf, key, file);
  const put = () => transact(shelf, "readwrite", (store) => store.put(file, key));
  try {
    await pruneTables(MAX_TABLE_BYTES);
    await put().catch(() => pruneTables(0).then(put));
    inMemory[shelf].delete(key);
  } catch {
    sayRefused();
  }
}

/** @param {Shelf} shelf @param {string} key */
export async function forget(shelf, key) {
  inMemory[shelf].delete(key);
  await transact(shelf, "readwrite", (store) => store.delete(key)).catch(() => {});
}

/** Forgets the oldest stored tables beyond so many bytes. @param {number} room */
async function pruneTables(room) {
  for (const [key, file] of [...(await filesOn("tables"))].sort(([, a], [, b]) => b.lastModified - a.lastModified)) {
    room -= file.size;
    if (room < 0 && !inMemory.tables.has(key)) await forget("tables", key);
  }
}

let said = false;

/** Not through the alert, which the next success would dismiss. */
function sayRefused() {
  if (said) return;
  said = true;
  const text = Object.assign(document.createElement("p"), {
    role: "status",
    textContent: "This browser’s storage is full or switched off. Word lists work from memory, until you close the page.",
  });
  const close = Object.assign(document.createElement("button"), { textContent: "Dismiss", onclick: () => notice.remove() });
  const notice = Object.assign(document.createElement("div"), { id: "storage-notice", className: "alert" });
  notice.append(text, close);
  byId("alert").before(notice);
}
