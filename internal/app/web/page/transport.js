// How requests reach the engine: over HTTP. The static site has static/transport.js in this file's place.

/**
 * Gives each line of the answer to onLine, and resolves to the last. An error for something unknown has notFound set,
 * and one that asking again may cure has passing.
 * @typedef {(request: {route: string, body?: Blob, name?: string}, signal?: AbortSignal, onLine?: (line: any) => void) => Promise<any>} Send
 */

const gone = () => Object.assign(new Error("The server does not answer. Is “bestmove serve” still running?"), { passing: true });

/** @type {Send} */
export async function send({ route, body, name }, signal, onLine) {
  const address = `api/v1/${route}${name ? `?name=${encodeURIComponent(name)}` : ""}`;
  const response = await fetch(address, { method: body ? "POST" : "GET", body: body ?? null, signal: signal ?? null }).catch(
    () => {
      throw signal?.reason ?? gone();
    },
  );
  const { status } = response;
  let last;
  for await (const line of linesOf(response)) {
    signal?.throwIfAborted();
    last = line;
    if (last.error)
      throw Object.assign(new Error(last.error), {
        notFound: status === 404,
        passing: status === 429 || status >= 500 || /shutting down/.test(last.error),
      });
    onLine?.(last);
  }
  return last;
}

/** Fails unless the body is one or more whole lines of JSON. @param {Response} response */
async function* linesOf(response) {
  try {
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      /** @type {string[]} */
      const lines = ((rest ?? "") + chunk.value).split("\n");
      rest = lines.pop();
      for (const line of lines) yield JSON.parse(line);
    }
    if (rest === "") return;
  } catch {}
  throw gone();
}

/** Only an installed site can be shared to. @returns {Promise<File[]>} */
export const sharedFiles = async () => [];
