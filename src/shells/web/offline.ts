// The service worker. It keeps a copy of the page's own files, and never sees a document.

/** From the build: every file of the page, a hash of them all, and its content security policy. */
declare const FILES: string[];
declare const VERSION: string;
declare const POLICY: string;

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

function copyOf(url: string): Promise<Response | undefined> {
  return caches.match(url === scope ? `${scope}index.html` : url, { cacheName: CACHE, ignoreVary: true });
}

/** A file in parts/ has a hash in its name, so its copy is never stale. The header binds a worker to the policy. */
async function part(request: Request, url: string): Promise<Response> {
  const response = (await copyOf(url)) ?? (await fetch(request));
  const sent = new Response(response.body, response);
  sent.headers.set("Content-Security-Policy", POLICY);
  return sent;
}

/** For any other file the host is asked first, so that a visit brings the latest page. */
async function latest(request: Request, url: string): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  if (response.type !== "error" && response.status < 500) return response;
  const copy = await copyOf(url);
  // Some hosts redirect index.html to its folder, and a browser will not open a response that was redirected.
  return copy ? new Response(copy.body, copy) : response;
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
  if (url.startsWith(`${scope}parts/`)) event.respondWith(part(event.request, url));
  else if (OWN.has(url)) event.respondWith(latest(event.request, url));
});
