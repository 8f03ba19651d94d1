import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { readDocuments } from "../../../../src/entries/node.js";
import { column, pdf, read, rss } from "../../../formats/samples.js";
import { serve } from "../../../support/serve.js";

const sending = (type, body) =>
  serve((_, response) => response.writeHead(200, { "content-type": type }).end(body));

test.each([
  ["/a.txt", "text/html", "<b>Café</b> shut."],
  ["/a.md?raw=1", "text/plain", "**Café** shut."],
  ["/", "text/html; charset=ISO-8859-1", Buffer.from('<meta charset="utf-8"><p>Café shut.', "latin1")],
  ["/feed", "text/html", rss("<item><title>Café shut.</title></item>")],
  ["/get", "application/octet-stream", pdf([column(["Café shut."])])],
  ["/", "application/x-ndjson", '"Café shut."'],
  ["/", "nonsense", "Café shut."],
  ["/", ["text/html; charset=latin1", "text/html"], Buffer.from("<p>Café shut.", "latin1")],
  ["/", "text/html, text/html", "<p>Café shut."],
  ["/", "text/html; charset=none", "<p>Caf&eacute; shut."],
  ["/", "text/html; charset=x-odd", Buffer.from('<meta charset="latin1"><p>Café shut.', "latin1")],
])("%s as %s is read", async (path, type, body) => {
  expect(await readDocuments((await sending(type, body)) + path)).toMatchObject([{ text: "Café shut." }]);
});

test("a redirect is followed, but only to the web and not for ever", async () => {
  const moves = { "/old": "/new", "/loop": "/loop", "/data": "data:text/plain,No." };
  const base = await serve(({ url }, response) =>
    url in moves ? response.writeHead(302, { location: moves[url] }).end() : response.end("It held."),
  );
  expect(await readDocuments(`${base}/old`)).toEqual([
    { id: `${base}/old`, url: `${base}/new`, text: "It held." },
  ]);
  await expect(readDocuments(`${base}/loop`)).rejects.toThrow(/redirect count/);
  await expect(readDocuments(`${base}/data`)).rejects.toThrow(/scheme/);
});

test("an HTTP error and an unsupported type are named", async () => {
  const missing = await serve((_, response) => response.writeHead(404).end("Gone."));
  await expect(readDocuments(missing)).rejects.toThrow(`cannot fetch ${missing}: HTTP 404 Not Found`);
  await expect(readDocuments(await sending("image/png", "x"))).rejects.toThrow(
    /unsupported format \(image\/png\)/,
  );
});

test.each([
  ["headers", () => {}],
  ["body", (_, response) => response.write("It")],
])("a server that stalls in the %s is given up", async (_, respond) => {
  await expect(readDocuments(await serve(respond), { timeout: 100 })).rejects.toMatchObject({
    code: "timeout",
  });
});

test.each([
  ["stated", (_, response) => response.writeHead(200, { "content-length": 2000 }).write("a")],
  ["not stated", (_, response) => response.write("a".repeat(2000))],
  [
    "compressed",
    (_, response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("a".repeat(2000))),
  ],
])("a size over the cap is refused when it is %s", async (_, respond) => {
  const reading = readDocuments(await serve(respond), { maxDownloadBytes: 1000 });
  await expect(reading).rejects.toMatchObject({ code: "limit-exceeded" });
});

test("nothing that a document points to is fetched", async () => {
  const requests = [];
  const base = await serve(({ url }, response) => response.end(String(requests.push(url))));
  await read(
    "a.html",
    `<link rel=stylesheet href=${base}/c><script src=${base}/s></script><p>A.<img src=${base}/i>`,
  );
  await read("a.md", `A. ![i](${base}/i) <iframe src="${base}/f"></iframe>`);
  const entity = `<!DOCTYPE rss [<!ENTITY e SYSTEM "${base}/e">]>`;
  await expect(read("a.rss", rss("<item><title>&e;</title></item>", entity))).rejects.toThrow(/a.rss/);
  await readDocuments(`${base}/asked`);
  expect(requests).toEqual(["/asked"]);
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
])("a %s body is read whole, and refused when it is cut short", async (coding, compress) => {
  const text = Array.from({ length: 300 }, (_, i) => `Gauge ${i * 7919} held.`).join(" ");
  const body = compress(text);
  const base = await serve(({ url }, response) =>
    response
      .writeHead(200, { "content-encoding": coding })
      .end(url === "/cut" ? body.subarray(0, -20) : body),
  );
  expect(await readDocuments(base)).toMatchObject([{ text }]);
  await expect(readDocuments(`${base}/cut`)).rejects.toThrow(/cut short/);
});

test("a redirect's address may be in UTF-8", async () => {
  const location = Buffer.from("/café").toString("latin1");
  const base = await serve(({ url }, response) =>
    url === "/" ? response.writeHead(301, { location }).end() : response.end(`At ${decodeURI(url)}.`),
  );
  expect(await readDocuments(base)).toMatchObject([{ text: "At /café." }]);
});

test("the proxy variables are honoured", async () => {
  const site = await serve((_, response) => response.end("Direct."));
  const proxy = await serve(({ url }, response) => response.end(`Proxied ${url}.`));
  vi.stubEnv("http_proxy", proxy);
  expect(await readDocuments(`${site}/a`)).toMatchObject([{ text: `Proxied ${site}/a.` }]);
  vi.stubEnv("http_proxy", new URL(proxy).host);
  expect(await readDocuments(`${site}/a`)).toMatchObject([{ text: `Proxied ${site}/a.` }]);
  vi.stubEnv("no_proxy", "127.0.0.1");
  expect(await readDocuments(`${site}/a`)).toMatchObject([{ text: "Direct." }]);
});

test("long headers are no obstacle, and a feed that is served as XML is one at any address", async () => {
  const headers = { "content-type": "text/xml", "content-security-policy": "a".repeat(20_000) };
  const feed = rss("<item><description>It held.</description></item>");
  const url = await serve((_, response) => response.writeHead(200, headers).end(feed));
  expect(await readDocuments(`${url}/feed.txt`)).toMatchObject([{ text: "It held." }]);
});
