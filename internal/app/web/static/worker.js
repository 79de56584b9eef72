// Runs one copy of the engine, cmd/engine. The page's side of it is copy.js.

// @ts-expect-error: package site copies it from the Go installation
import "./wasm_exec.js";

/** @typedef {Record<string, (message: any) => void>} Methods */

/** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
const errands = new Map();
let lastErrand = 0;

/** Storage is the page's, so that all workers see the same even when it is only memory. @param {string} name */
const errand =
  (name) =>
  (/** @type {unknown[]} */ ...args) =>
    new Promise((resolve, reject) => {
      errands.set(++lastErrand, { resolve, reject });
      postMessage({ errand: name, ticket: lastErrand, args });
    });

/** @type {(engine: Methods) => void} */
let ready;
/** @type {Promise<Methods>} */
const engine = new Promise((resolve) => {
  ready = resolve;
});

/** @param {{module: WebAssembly.Module, settings: object}} start */
async function run({ module, settings }) {
  const post = (/** @type {object} */ message) => postMessage(message);
  const host = {
    settings,
    ready,
    post,
    recall: errand("recall"),
    table: errand("table"),
    keep: errand("keep"),
    fetch: errand("fetch"),
  };
  const go = new /** @type {any} */ (Object.assign(globalThis, { host })).Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("it has ended");
}

self.onmessage = async ({ data }) => {
  if (data.module) return run(data).catch(reportError);
  if (!data.ticket) return (await engine)[data.method]?.(data);
  const { resolve, reject } = errands.get(data.ticket) ?? {};
  errands.delete(data.ticket);
  return data.error ? reject?.(new Error(data.error)) : resolve?.(data.value);
};
addEventListener("unhandledrejection", ({ reason }) => reportError(reason)); // so that the page hears of it
