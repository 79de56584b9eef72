// The page's side of the service worker: installing, upgrading, and shared files.

const home = new URL(".", import.meta.url).href;
const own = { createScriptURL: (/** @type {string} */ name) => home + name };
// @ts-expect-error: the checker does not know trusted types
const policy = globalThis.trustedTypes?.createPolicy("workers", own) ?? own;

/** The address of a script of ours, as the content security policy wants it. @param {string} name @returns {string} */
export const script = (name) => policy.createScriptURL(name);

/** Without it, as over plain HTTP or in a private window, the page works but needs the network. */
export const install = () => navigator.serviceWorker?.register(script("service-worker.js")).catch(() => {});

/** Reloads into a new version, if one has been fetched. This is for a page's start, when nothing can be lost. */
export async function upgrade() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting) return;
  const { port1, port2 } = new MessageChannel();
  registration.waiting.postMessage("take over", [port2]);
  await new Promise((carryOn) => {
    const patience = setTimeout(carryOn, 2000);
    port1.onmessage = carryOn;
    navigator.serviceWorker.oncontrollerchange = () => {
      clearTimeout(patience);
      location.reload();
    };
  });
}

/** The files that were shared to the installed site, once. @returns {Promise<File[]>} */
export async function sharedFiles() {
  const cacheName = `${home} shared`;
  const form = await (await globalThis.caches?.match(home, { cacheName }).catch(() => undefined))?.formData();
  if (!form) return [];
  await caches.delete(cacheName);
  return form.getAll("files").filter((file) => file instanceof File);
}
