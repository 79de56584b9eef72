import { Job } from "../api.js";

const PAUSE = 2000;

/** Whether asking again may help: the server was gone or busy, and the request not at fault. @param {unknown} error */
export const isPassing = (error) => error instanceof Error && "passing" in error && error.passing === true;

/** A job that tries again for as long as its failures are passing, so that a view fills when the server is back.
 * @param {(error: unknown) => void} onFailure */
export function retrying(onFailure) {
  /** @type {(signal: AbortSignal) => Promise<unknown>} */
  let latest;
  const job = new Job((error) => {
    onFailure(error);
    if (isPassing(error)) job.start(latest, PAUSE);
  });
  return {
    /** @param {typeof latest} work @param {number} [delay] */
    start(work, delay) {
      latest = work;
      job.start(work, delay);
    },
    cancel: () => job.cancel(),
  };
}
