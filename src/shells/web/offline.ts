// The service worker. It keeps a copy of the page's own files, and never sees a document.

/** From the build: every file of the page, and a hash of them all. */
declare const FILES: string[];
declare const VERSION: string;

// TypeScript's types for workers cannot be loaded beside those for the DOM.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const CACHE = `${scope} ${VERSION}`;
const OWN = new Set([scope, ...FILES.map((file) => scope + file)]);

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A file in parts/ has a hash in its name, so its copy is never stale. For the others the host is asked first. */
async function answer(request: Request, url: string): Promise<Response> {
  const copy = await caches.match(url === scope ? `${scope}index.html` : url, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  if (!copy) return fetch(request);
  // Some hosts redirect index.html to its folder, and a browser will not open a response that was redirected.
  const kept = new Response(copy.body, copy);
  if (url.startsWith(`${scope}parts/`)) return kept;
  return fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
}

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCopies().then(() => worker.clients.claim()));
});
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (OWN.has(url)) event.respondWith(answer(event.request, url));
});
