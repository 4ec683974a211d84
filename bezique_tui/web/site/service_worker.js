/**
 * Keeps every file of one release, so that the site works with no network. A file is kept under its hash, so a new
 * release fetches only what has changed, and a download that was cut off goes on where it stopped.
 */

/** The build fills this in. @type {Record<string, {hash: string, size: number}>} */
const FILES = {};
const AT_A_TIME = 6;

const worker = /** @type {any} */ (self);
const SCOPE = String(worker.registration.scope);
const CACHE = `Bezique ${SCOPE}`;

const keyOf = (/** @type {string} */ name) => `${SCOPE}${name}?${FILES[name].hash}`;

/**
 * From the cache, or else fetched and put there.
 * @param {string} name
 * @param {(bytes: number) => void} count is told of its bytes as they come
 */
async function kept(name, count = () => {}) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(name));
  if (found) {
    count(FILES[name].size);
    return found;
  }
  const fetched = await fetch(keyOf(name), { cache: "no-store" });
  if (!fetched.ok || !fetched.body) throw new Error(`${name}: HTTP ${fetched.status}`);
  const parts = [];
  for (const reader = fetched.body.getReader(); ; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    count(value.length);
  }
  const data = await new Blob(parts).arrayBuffer();
  // Some hosts add to a page. Any other difference is a file of another release, or a damaged one.
  if (!name.endsWith(".html") && (await hashOf(data)) !== FILES[name].hash) throw new Error(`${name} has changed`);
  const type = name.endsWith(".wasm") ? "application/wasm" : (fetched.headers.get("Content-Type") ?? "");
  const response = new Response(data, { headers: { "Content-Type": type } });
  await cache.put(keyOf(name), response.clone());
  return response;
}

/** @param {ArrayBuffer} data */
async function hashOf(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function install() {
  const progress = new BroadcastChannel(CACHE);
  const left = Object.keys(FILES).sort((one, other) => FILES[one].size - FILES[other].size);
  const total = left.reduce((sum, name) => sum + FILES[name].size, 0);
  let [done, told] = [0, 0];
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    const percent = Math.floor((100 * done) / total);
    if (percent > told) progress.postMessage(percent);
    told = percent;
  };
  const fetchAll = async () => {
    for (let name = left.pop(); name; name = left.pop()) await kept(name, count);
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, fetchAll));
}

async function activate() {
  const [cache, wanted] = [await caches.open(CACHE), Object.keys(FILES).map(keyOf)];
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const [address] = String(event.request.url).split(/[?#]/);
  const name = address.slice(SCOPE.length) || "index.html";
  if (address.startsWith(SCOPE) && Object.hasOwn(FILES, name)) event.respondWith(kept(name));
});
