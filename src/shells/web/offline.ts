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

/** How long a host may take over a file of which there is a copy. */
const PATIENCE_MS = 800;

const { scope } = worker.registration;
const CACHE = `${scope} ${VERSION}`;
const OWN = new Set([scope, ...FILES.map((file) => scope + file)]);

/** The names of the page's copies, the oldest first. */
async function copies(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
}

async function dropOtherCopies(): Promise<void> {
  await Promise.all((await copies()).map((name) => name !== CACHE && caches.delete(name)));
}

/** From the latest copy that has it. That of an upgrade is there before its worker may take over, and is whole or empty. */
async function copyOf(url: string): Promise<Response | undefined> {
  for (const cacheName of (await copies()).reverse()) {
    const copy = await caches.match(url === scope ? `${scope}index.html` : url, {
      cacheName,
      ignoreVary: true,
    });
    if (copy) return copy;
  }
}

/** A file in parts/ has a hash in its name, so its copy is never stale. The header binds a worker to the policy. */
async function part(request: Request, url: string): Promise<Response> {
  const response = (await copyOf(url)) ?? (await fetch(request));
  const sent = new Response(response.body, response);
  sent.headers.set("Content-Security-Policy", POLICY);
  return sent;
}

/** Whether the last visit's page came from the copy. Its script and style then do too, at once. */
let isHostDown = false;

/** The host's whole answer, unless it fails or keeps us waiting. */
async function timely(request: Request): Promise<Response | undefined> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(request, { signal: patience.signal });
    await response.clone().arrayBuffer();
    clearTimeout(timer);
    return response.status < 500 ? response : undefined;
  } catch {
    return undefined;
  }
}

/** For any other file the host is asked first, so that a visit brings the latest page. */
async function latest(request: Request, url: string): Promise<Response> {
  const copy = await copyOf(url);
  if (!copy) return fetch(request);
  const isVisit = request.mode === "navigate";
  const response = isVisit || !isHostDown ? await timely(request) : undefined;
  if (isVisit) isHostDown = !response;
  // Some hosts redirect index.html to its folder, and a browser will not open a response that was redirected.
  return response ?? new Response(copy.body, copy);
}

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherCopies().then(() => worker.clients.claim()));
});
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (url.startsWith(`${scope}parts/`)) event.respondWith(part(event.request, url));
  else if (OWN.has(url)) event.respondWith(latest(event.request, url));
});
