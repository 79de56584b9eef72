// Asking the engine. The other modules know nothing of where it runs.

/** @import {Answers, Catalogue, Upload, WordList} from "./types.js" */

import { filesOn, forget, hold, keep, load } from "./device.js";
import { send } from "./transport.js";

export { sharedFiles } from "./transport.js";

/** Its word lists include those added on this device. @returns {Promise<Catalogue>} */
export async function fetchCatalogue() {
  const [catalogue, added] = await Promise.all([send({ route: "catalogue" }), filesOn("added")]);
  for (const [id, { name }] of added) catalogue.word_lists.push({ id, name });
  return catalogue;
}

/** @param {File} file @param {AbortSignal} [signal] */
const sendWords = (file, signal) => send({ route: "words", body: file, name: file.name }, signal);

/** Added lists stay on the device only once a game has read them, so a wrong file does not. @type {Map<string, File>} */
const untried = new Map();

/** @param {File} chosen @param {AbortSignal} signal @returns {Promise<WordList>} */
export async function uploadWords(chosen, signal) {
  refuseOver(64, chosen);
  const file = new File([await chosen.arrayBuffer()], chosen.name); // the chosen one may change on disk
  const list = await sendWords(file, signal);
  hold("added", list.id, file);
  untried.set(list.id, file);
  return list;
}

/** @param {string} id */
export const forgetWords = (id) => forget("added", id);

/**
 * Each line of the answer goes to onLine as it comes; the last is the result.
 * @template {keyof Answers} Route
 * @param {Route} route @param {object} request @param {AbortSignal} [signal] @param {(line: Answers[Route]) => void} [onLine]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, signal, onLine) {
  const words = "words" in request ? String(request.words) : "";
  const attempt = () => send({ route, body: new Blob([JSON.stringify(request)]) }, signal, onLine);
  const answer = await attempt().catch(async (error) => {
    const forgotten = error.notFound && (await load("added", words)); // by a server that was restarted
    if (!forgotten) throw error;
    await sendWords(forgotten, signal);
    return attempt();
  });
  const proven = untried.get(words);
  if (proven && untried.delete(words)) await keep("added", words, proven);
  signal?.throwIfAborted();
  return answer;
}

/** A Job does one piece of work at a time: starting it again cancels the one before, in the engine too. */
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

/** The bytes go as they are, as the engine knows their encodings. @param {File} file @returns {Promise<Upload>} */
export async function toUpload(file) {
  refuseOver(32, file); // the largest screenshot
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`${file.name}: the file cannot be read`));
    reader.readAsDataURL(file.slice());
  });
  return { name: file.name, data: String(reader.result).split(",")[1] ?? "" };
}

/** @param {string} base64 */
export const toBytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** A browser that is still sending does not hear the server's own refusal. @param {number} megabytes @param {File} file */
function refuseOver(megabytes, file) {
  if (file.size > megabytes * 2 ** 20) throw new Error(`${file.name}: the file is over the limit of ${megabytes} MB`);
}
