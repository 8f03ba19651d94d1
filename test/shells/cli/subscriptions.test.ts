import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { rss } from "../../formats/samples.js";
import { scratch } from "../../support/scratch.js";
import { serve } from "../../support/serve.js";
import { start } from "./run.js";

const FERRY = "The island ferry will not sail until the harbour has been dredged.";
const CHOIR = "A school choir from Tessen won the national singing prize on Sunday.";
const item = (guid, description, link = "") =>
  `<item><guid>${guid}</guid><link>${link}</link><description>${description}</description></item>`;
const opml = (urls) =>
  `<opml version="2.0"><body>${urls.map((url) => `<outline text="A" xmlUrl="${url}"/>`).join("")}</body></opml>`;

/** Does not block, as the server that the command calls runs in this process. */
async function digest(cwd, ...args) {
  const child = start(["digest", ...args], { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, status };
}

test("an OPML list's feeds are read, and a dead one is named without costing the others", async () => {
  const feeds = { "/a": rss(item(1, FERRY)), "/b": rss(item(2, CHOIR)) };
  const base = await serve(({ url }, response) => response.writeHead(feeds[url] ? 200 : 404).end(feeds[url]));
  const folder = scratch({ "feeds.opml": opml(["a", "dead", "b"].map((name) => `${base}/${name}`)) });
  const { stdout, stderr, status } = await digest(folder, "feeds.opml");
  expect(stdout).toContain(FERRY);
  expect(stdout).toContain(CHOIR);
  expect(stderr).toContain(`${base}/dead: HTTP 404`);
  expect(status).toBe(1);
});

test("a list from the web may not name private addresses, unless the user allows it", async () => {
  const base = await serve(({ url }, response) =>
    response.end(url === "/" ? opml(["/a"]) : rss(item(1, FERRY))),
  );
  const folder = scratch({});
  expect(await digest(folder, base)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a public"),
  });
  expect((await digest(folder, base, "--allow-private")).stdout).toContain(FERRY);
});

test("feeds are fetched several at once, but at most four from a host", async () => {
  const waiting = [];
  let most = 0;
  const base = await serve(({ url }, response) => {
    most = Math.max(
      most,
      waiting.push(() => response.end(rss(item(url, FERRY)))),
    );
    // The pause gives a fifth request the time to arrive.
    if (waiting.length === 4) setTimeout(() => waiting.splice(0).map((answer) => answer()), 100);
  });
  const urls = Array.from({ length: 12 }, (_, i) => `${base}/${i}`);
  expect((await digest(scratch({}), ...urls)).status).toBe(0);
  expect(most).toBe(4);
});

test.each([
  ["etag", "if-none-match", '"v1"'],
  ["last-modified", "if-modified-since", "Thu, 03 Jul 2031 08:00:00 GMT"],
])("a story that was left out comes again after a 304 by %s", async (header, condition, value) => {
  const statuses = [];
  const url = await serve(({ headers }, response) => {
    statuses.push(headers[condition] === value ? 304 : 200);
    response.writeHead(statuses.at(-1), { [header]: value }).end(rss(item(1, FERRY) + item(2, CHOIR)));
  });
  const folder = scratch({});
  const morning = async (...flags) => {
    const { stdout } = await digest(
      folder,
      url,
      "--memory",
      "m.tidings",
      "--stories",
      "1",
      "--json",
      ...flags,
    );
    return JSON.parse(stdout).stories.flatMap(({ summary }) => summary.text || []);
  };
  await morning("--dry-run");
  expect(readdirSync(folder)).toEqual([]);
  expect([...(await morning()), ...(await morning())].sort()).toEqual([CHOIR, FERRY]);
  expect(statuses).toEqual([200, 200, 304]);

  // The cache may be damaged or deleted.
  const cache = join(folder, ".m.tidings.downloads");
  truncateSync(join(cache, readdirSync(cache)[0]), 40);
  expect(await morning()).toEqual([]);
  rmSync(cache, { recursive: true });
  expect(await morning()).toEqual([]);
  expect(statuses.slice(3)).toEqual([200, 200]);
});

test("a short Retry-After is waited out, and a long one keeps later runs away too", async () => {
  const times = { "/short": [], "/long": [] };
  const base = await serve(({ url }, response) => {
    const isFirst = times[url].push(Date.now()) === 1;
    const headers = { "retry-after": url === "/short" ? 1 : new Date(Date.now() + 3_600_000).toUTCString() };
    response.writeHead(isFirst ? 429 : 200, headers).end(rss(item(1, FERRY)));
  });
  const folder = scratch({});
  expect((await digest(folder, `${base}/short`)).stdout).toContain(FERRY);
  expect(times["/short"][1] - times["/short"][0]).toBeGreaterThanOrEqual(1000);

  for (const _ of ["told", "remembers"]) {
    const { status, stderr } = await digest(folder, `${base}/long`, "--memory", "m.tidings");
    expect([status, stderr]).toEqual([1, expect.stringContaining("asks to wait until")]);
  }
  expect(times["/long"]).toHaveLength(1);
});

test("the article behind a teaser is fetched on request, and once", async () => {
  const requests = [];
  const base = await serve(({ url }, response) => {
    requests.push(url);
    response.writeHead(200, { "content-type": "text/html" }).end(`<article><p>${FERRY}</p></article>`);
  });
  const folder = scratch({ "feed.rss": rss(item(1, "Bad news for the islanders.", `${base}/story`)) });
  await digest(folder, "feed.rss", "--allow-private");
  expect(requests).toEqual([]);
  const flags = ["feed.rss", "--full-text", "--allow-private", "--memory", "m.tidings"];
  expect((await digest(folder, ...flags)).stdout).toContain(FERRY);
  expect((await digest(folder, ...flags)).stdout).toBe("");
  expect(requests).toEqual(["/story"]);
});

test("a listed feed that answers with a page is dead, and the page is no news", async () => {
  const base = await serve(({ url }, response) =>
    response.end(url === "/a" ? rss(item(1, FERRY)) : `<p>${CHOIR}`),
  );
  const folder = scratch({ "feeds.opml": opml([`${base}/a`, `${base}/parked`]) });
  const { stdout, stderr, status } = await digest(folder, "feeds.opml");
  expect([status, stdout.includes(FERRY), stdout.includes(CHOIR)]).toEqual([1, true, false]);
  expect(stderr).toContain(`${base}/parked is not a feed`);
});

test("a teaser's link that is no article is fetched once", async () => {
  const requests = [];
  const base = await serve(({ url }, response) => response.end(String(requests.push(url))));
  const folder = scratch({ "feed.rss": rss(item(1, FERRY, `${base}/episode.mp3`)) });
  for (const _ of [1, 2]) await digest(folder, "feed.rss", "--memory", "m", "--full-text", "--allow-private");
  expect(requests).toEqual(["/episode.mp3"]);
});

test("no output holds the query that a feed redirects to, but a page keeps the address that it moved to", async () => {
  const moves = { "/feed": "/signed?key=hush", "/short": "/article?id=2031" };
  const base = await serve(({ url }, response) => {
    if (moves[url]) return response.writeHead(302, { location: moves[url] }).end();
    if (url.startsWith("/article")) return response.end("The museum has named a new director.");
    response.end(rss(item(1, FERRY, "#ferry") + item("/choir?key=hush", CHOIR, "/choir?key=hush")));
  });
  const { stdout } = await digest(scratch({}), `${base}/feed`, `${base}/short`, "--format", "json");
  expect(stdout).not.toContain("hush");
  for (const path of ["signed#ferry", "choir", "article?id=2031"])
    expect(stdout).toContain(`"${base}/${path}"`);
});

test("no output holds a subscription's query, and the memory still knows the feed by it", async () => {
  let fare = 4;
  const base = await serve(({ url }, response) => {
    if (url.startsWith("/dead")) return response.writeHead(404).end();
    if (url.startsWith("/page")) return response.end("The museum has named a new director.");
    const link = "https://example.org/story?id=7&amp;cat=5&amp;token=hush&amp;key=hush";
    response.end(
      rss(url.endsWith("hush") ? item(1, `The ferry fare is now ${fare} pounds.`, link) : item(1, CHOIR)),
    );
  });
  const urls = ["feed?cat=5&token=hush", "feed?token=hush2", "page?token=hush", "dead?token=hush"].map(
    (path) => `${base}/${path}`,
  );
  const folder = scratch({});
  expect((await digest(folder, ...urls, "--memory", "m", "--mute-source", urls[2])).stdout).not.toContain(
    "museum",
  );
  expect(readFileSync(join(folder, "m"), "utf8")).toContain(`"id":"${urls[0]}#1"`);
  fare = 5;
  for (const format of ["text", "markdown", "html", "page", "atom", "json"]) {
    const { stdout, stderr } = await digest(
      folder,
      ...urls,
      "--memory",
      "m",
      "--dry-run",
      "--format",
      format,
    );
    expect(stdout + stderr).not.toContain("hush");
    expect(stdout).toMatch(/story\?id=7(&|&amp;|\\&)cat=5/);
    expect(stdout).toContain("museum");
    if (format === "text") expect(stdout).toContain("was: The ferry fare is now [-4-]");
  }
});

test("a feed that is empty for one run is not forgotten", async () => {
  const old = `<item><guid>1</guid><pubDate>Mon, 02 Mar 2020 08:00:00 GMT</pubDate><description>${FERRY}</description></item>`;
  const runs = [old, "", old];
  const base = await serve(({ url }, response) =>
    response.end(rss(url === "/a" ? runs.shift() : item(2, CHOIR))),
  );
  const folder = scratch({ "feeds.opml": opml([`${base}/a`, `${base}/b`]) });
  const isTold = async () =>
    (await digest(folder, "feeds.opml", "--memory", "m", "--keep", "30d")).stdout.includes(FERRY);
  expect([await isTold(), await isTold(), await isTold()]).toEqual([true, false, false]);
});

test("one feed's Retry-After does not keep its neighbours away", async () => {
  const base = await serve(({ url }, response) =>
    response.writeHead(url === "/0" ? 429 : 200, { "retry-after": 3600 }).end(rss(item(url, FERRY))),
  );
  const folder = scratch({});
  const urls = Array.from({ length: 9 }, (_, n) => `${base}/${n}`);
  for (const _ of ["told", "remembers"]) {
    expect((await digest(folder, ...urls, "--memory", "m")).stderr.match(/asks to wait/g)).toHaveLength(1);
  }
});
