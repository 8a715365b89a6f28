// Keeps one whole release for use without a network. The build fills in the first two values.

/** @type {string} */
const RELEASE = "RELEASE";
/** From the site's root. @type {string[]} */
const FILES = ["FILES"];
/** How long a slow network may keep the page waiting when there is a copy, in milliseconds. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `parlor ${worker.registration.scope} `;

/** Fails unless every file comes, and then the release before stays in use. */
async function install() {
  const cache = await caches.open(prefix + RELEASE);
  for (const file of FILES) {
    // What lies in a folder is named for its contents, so any copy of it will do.
    const isNamed = file.includes("/") && file !== "./";
    const kept = isNamed ? await caches.match(file) : undefined;
    const response = kept ?? (await fetch(file, { cache: isNamed ? "default" : "reload" }));
    const isOurs = file !== "./" || (await response.clone().text()).includes(RELEASE);
    if (!response.ok || !isOurs) throw new Error(`${file} is not of this release`);
    await cache.put(file, response);
  }
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + RELEASE);
  await Promise.all([worker.clients.claim(), ...stale.map((name) => caches.delete(name))]);
}

/** The page comes from the network if it can, since it names the newest release. @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(origin + pathname);
  const kept = await caches.match(isPage ? "./" : request, { cacheName: prefix + RELEASE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const fresh = await fetch("./", { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
  return fresh?.ok ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
