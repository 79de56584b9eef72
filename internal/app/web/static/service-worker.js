// Keeps one whole version of the site, for use offline, and takes the files that Android shares.

/** Package site fills this in. @type {{version: string, digests: Record<string, string>}} */
const RELEASE = { version: "", digests: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const PREFIX = `${home} version `; // other sites may share the origin
const OURS = PREFIX + RELEASE.version;

worker.oninstall = (event) => event.waitUntil(install());

/** Fails, and so leaves the old version in place, if the host has only part of this one. */
async function install() {
  const page = await fetch(home, { cache: "no-cache" });
  const html = await page.text(); // which hosts add to, so it has no digest
  if (!html.includes(RELEASE.version)) throw new Error("The page is of another version.");
  const cache = await caches.open(OURS);
  await cache.addAll(
    Object.entries(RELEASE.digests).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
  );
  await cache.put(home, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

worker.onactivate = (event) => event.waitUntil(activate());

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== OURS) await caches.delete(name);
  await worker.clients.claim();
}

// A page that has just opened asks a waiting version to take over. Any other open page still needs the old files.
worker.onmessage = async ({ ports }) => {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(home)).length > 1) ports[0]?.postMessage("not now");
  else await worker.skipWaiting();
};

worker.onfetch = (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (request.method === "POST" && address === `${home}share`) event.respondWith(takeShared(request));
  else if (request.method === "GET")
    event.respondWith(caches.match(address, { cacheName: OURS }).then((kept) => kept ?? fetch(request)));
};

/** Leaves the files for install.js. @param {Request} request */
async function takeShared(request) {
  await (await caches.open(`${home} shared`)).put(home, new Response(await request.formData()));
  return Response.redirect(home, 303);
}
