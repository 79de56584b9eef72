// How requests reach the engine on the static site. The first copy answers them all. When one of them
// comes to a race, the other copies are given it too, and all hear each other's playouts (see shard.Crew).

/** @import {Send} from "../page/transport.js" */
/** @import {Program, Reply} from "./copy.js" */

import { Copy, compile } from "./copy.js";
import { install, upgrade } from "./install.js";

export { sharedFiles } from "./install.js";

/** A copy for each core but, as each holds the word index, no more than one for each GB of memory. */
const size = Math.max(1, Math.min(navigator.hardwareConcurrency || 1, Math.ceil(Reflect.get(navigator, "deviceMemory") ?? 4)));
/** How long the helpers keep their memory when there is no work, in milliseconds. */
const REST = 60_000;
/** How long a bloated copy stays for a request that follows at once, as the first moves do. A new copy is slow to start. */
const GRACE = 100;

/** @type {Promise<Program> | undefined} */
let compiled;
/** @type {Copy[]} */
const copies = [];
let lastId = 0;
let resting = 0;

function start() {
  compiled ??= upgrade().then(compile);
  compiled.catch(() => {
    compiled = undefined; // the network may come back
  });
  return compiled;
}
// The page loads this module ahead of its own, so that the engine starts meanwhile.
start()
  .then((program) => copyFor(program, 0))
  .then(install, () => {});

/** @param {Program} program @param {number} member */
function copyFor(program, member) {
  const old = copies[member];
  if (old && !old.ended) return old;
  copies[member] = new Copy(program);
  return copies[member];
}

function freeMemory() {
  setTimeout(() => {
    for (const copy of copies) if (copy.bloated && copy.idle) copy.end();
  }, GRACE);
  clearTimeout(resting);
  resting = setTimeout(() => {
    for (const helper of copies.slice(1)) if (helper.idle) helper.end();
  }, REST);
}

/** @type {Send} */
export async function send({ route, body, name = "" }, signal, onLine) {
  const [program, bytes] = await Promise.all([start(), body?.arrayBuffer() ?? new ArrayBuffer(0)]);
  signal?.throwIfAborted();
  const id = ++lastId;
  const request = { id, route, name, body: new Uint8Array(bytes), size };
  /** @type {Copy[]} */
  const crew = [];
  return new Promise((resolve, reject) => {
    let over = false;
    const finish = () => {
      over = true;
      signal?.removeEventListener("abort", abort);
      for (const copy of crew) copy.tell("cancel", { id });
    };
    const fail = (/** @type {unknown} */ error) => {
      finish();
      reject(error);
    };
    const abort = () => fail(signal?.reason);

    /** @param {Reply} reply */
    const pass = ({ line = "", error, notFound, last }) => {
      if (error) throw Object.assign(new Error(error), { notFound });
      const value = JSON.parse(line);
      onLine?.(value);
      if (!last) return;
      finish();
      resolve(value);
    };
    const enlist = () => {
      const member = crew.length;
      const copy = copyFor(program, member);
      crew.push(copy);
      copy.ask({ ...request, member }, (reply) => {
        if (reply.last) freeMemory();
        if (over) return;
        try {
          if (reply.news) spread(reply, copy);
          else if (member === 0) pass(reply);
        } catch (error) {
          fail(error);
        }
      });
    };
    /** @param {Reply} news @param {Copy} teller */
    const spread = (news, teller) => {
      while (crew.length < size) enlist();
      for (const copy of crew) if (copy !== teller) copy.tell("hear", news);
    };

    signal?.addEventListener("abort", abort);
    enlist();
  });
}
