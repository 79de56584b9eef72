// Calling the server.

/** @import {Answers, Catalogue, Upload, WordList} from "./types.js" */

/** @param {string} route @param {RequestInit} [request] */
async function send(route, request) {
  const response = await fetch(`api/v1/${route}`, request).catch(() => {
    throw new Error("The server does not answer. Is “bestmove serve” still running?");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** @returns {Promise<Catalogue>} */
export const fetchCatalogue = async () => (await send("catalogue")).json();

/** @param {File} file @param {AbortSignal} signal @returns {Promise<WordList>} */
export async function uploadWords(file, signal) {
  refuseOver(64, file);
  return (await send(`words?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file, signal })).json();
}

/**
 * Each line of the answer goes to onLine as it comes; the last is the result.
 * @template {keyof Answers} Route
 * @param {Route} route @param {object} request @param {AbortSignal} [signal] @param {(line: Answers[Route]) => void} [onLine]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, signal, onLine) {
  const response = await send(route, { method: "POST", body: JSON.stringify(request), signal: signal ?? null });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let last;
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    signal?.throwIfAborted();
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      last = JSON.parse(line);
      if (last.error) throw new Error(last.error);
      onLine?.(last);
    }
  }
  signal?.throwIfAborted();
  return last;
}

/** A Job does one piece of work at a time: starting it again cancels the one before, on the server too. */
export class Job {
  #current = new AbortController();
  #onError;

  /** @param {(error: unknown) => void} onError */
  constructor(onError) {
    this.#onError = onError;
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work @param {number} [delay] in milliseconds */
  async start(work, delay = 0) {
    this.cancel();
    this.#current = new AbortController();
    const { signal } = this.#current;
    try {
      if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
      if (!signal.aborted) await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#onError(error);
    }
  }

  cancel() {
    this.#current.abort();
  }
}

/** The bytes go as they are, as the server knows their encodings. @param {File} file @returns {Promise<Upload>} */
export async function toUpload(file) {
  refuseOver(1, file);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {string} base64 */
export const toBytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** A browser that is still sending does not hear the server's own refusal. @param {number} megabytes @param {File} file */
function refuseOver(megabytes, file) {
  if (file.size > megabytes * 2 ** 20) throw new Error(`${file.name}: the file is over the limit of ${megabytes} MB`);
}
