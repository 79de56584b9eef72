// One copy of the engine in its worker, and the files that it asks the page for.

import { keep, load } from "./device.js";
import { script } from "./install.js";

/** @typedef {{id: number, line?: string, last?: boolean, error?: string, notFound?: boolean, news?: Uint8Array}} Reply */
/** @typedef {{path: string, integrity: string}} DataFile */
/** @typedef {{module: WebAssembly.Module, settings: {data: Record<string, DataFile>}}} Program */

/** @param {string} path @param {string} what */
async function download(path, what, integrity = "") {
  const file = await fetch(new URL(path, import.meta.url), { integrity })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file)
    throw new Error(`${what} is not on this device yet, and could not be fetched. Connect to the network, and try again.`);
  return file;
}

const unpack = (/** @type {Blob} */ file) => new Response(file.stream().pipeThrough(new DecompressionStream("gzip")));

/** Compiled once for all copies. @returns {Promise<Program>} */
export async function compile() {
  if (!globalThis.WebAssembly) throw new Error("This page needs WebAssembly, which this browser lacks or has switched off.");
  const [packed, settings] = await Promise.all([download("engine.bin", "The engine"), download("settings.json", "The engine")]);
  return { module: await WebAssembly.compile(await unpack(packed).arrayBuffer()), settings: JSON.parse(await settings.text()) };
}

/** The digest keeps a login page of the network from being stored in its place. @param {DataFile} file */
async function fetchData({ path, integrity }) {
  const kept = await load("fetched", path);
  if (kept) return kept;
  const file = new File([await download(path, "This word list", integrity)], path);
  keep("fetched", path, file);
  return file;
}

/** Building a table of this size leaves a worker with much memory, which it cannot give back. */
const LARGE_TABLE = 8 * 2 ** 20;

export class Copy {
  /** What to do with the replies to each request under way. @type {Map<number, (reply: Reply) => void>} */
  #listeners = new Map();
  #worker = new Worker(script("worker.js"), { type: "module" });
  #errands;
  bloated = false;
  ended = false;

  /** @param {Program} program */
  constructor(program) {
    const { data: files } = program.settings;
    this.#errands = {
      recall: (/** @type {string} */ id) => load("added", id),
      fetch: (/** @type {string} */ name) => fetchData(/** @type {DataFile} */ (files[name])),
      table: async (/** @type {string} */ name) => {
        const readyMade = files[`tables/${name}`];
        return (await load("tables", name)) ?? (readyMade && unpack(await fetchData(readyMade)).blob());
      },
      keep: (/** @type {string} */ name, /** @type {Blob[]} */ pieces) => {
        const table = new File(pieces, name);
        this.bloated ||= table.size > LARGE_TABLE;
        return keep("tables", name, table);
      },
    };
    this.#worker.onmessage = ({ data }) => (data.errand ? this.#runErrand(data) : this.#pass(data));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(`The engine stopped, perhaps for lack of memory (${event.message ?? "it did not load"}). Try again.`);
    };
    this.#worker.postMessage(program);
  }

  get idle() {
    return this.#listeners.size === 0;
  }

  /** @param {{id: number} & Record<string, unknown>} request @param {(reply: Reply) => void} listener */
  ask(request, listener) {
    this.#listeners.set(request.id, listener);
    this.tell("ask", request);
  }

  /** @param {"ask" | "hear" | "cancel"} method @param {object} message */
  tell(method, message) {
    this.#worker.postMessage({ method, ...message });
  }

  /** @param {string} [error] for the requests under way */
  end(error = "The engine was stopped.") {
    this.ended = true;
    this.#worker.terminate();
    for (const id of this.#listeners.keys()) this.#pass({ id, error, last: true });
  }

  /** @param {Reply} reply */
  #pass(reply) {
    const listener = this.#listeners.get(reply.id);
    if (reply.last) this.#listeners.delete(reply.id);
    listener?.(reply);
  }

  /** @param {{errand: "recall" | "fetch" | "table" | "keep", ticket: number, args: unknown[]}} message */
  #runErrand({ errand, ticket, args }) {
    Reflect.apply(this.#errands[errand], null, args).then(
      (/** @type {unknown} */ value) => this.#worker.postMessage({ ticket, value }),
      (/** @type {Error} */ error) => this.#worker.postMessage({ ticket, error: error.message }),
    );
  }
}
