// Every name is answered by a stub, and every connection goes to a server of the test's own.
import dns from "node:dns";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readDocuments } from "../../../../src/entries/node.js";
import { isPublic } from "../../../../src/shells/node/download/public-address.js";
import { rss } from "../../../formats/samples.js";
import { scratch } from "../../../support/scratch.js";
import { serve } from "../../../support/serve.js";

const PUBLIC = "93.184.216.34";
const ARTICLE = "The ferry to the island will not sail until the harbour has been dredged.";

/** `answer` gives the addresses of a name. */
function stubResolver(answer) {
  const stub = vi.spyOn(dns, "lookup").mockImplementation((name, options, callback) => {
    // The test's own server looks up the address that it listens on.
    if (name === "127.0.0.1") return process.nextTick(callback ?? options, null, name, 4);
    callback(
      null,
      answer(name).map((address) => ({ address, family: 4 })),
    );
  });
  onTestFinished(() => stub.mockRestore());
}

async function readTeaser(link, options = {}) {
  const warnings = [];
  const feed = rss(
    `<item><title>Ferry</title><link>${link}</link><description>No ferry.</description></item>`,
  );
  const onWarning = (message) => warnings.push(message);
  const path = join(scratch({ "feed.rss": feed }), "feed.rss");
  const [{ text }] = await readDocuments(path, { fullText: true, onWarning, ...options });
  return { text, warning: warnings.join() };
}

async function recording(respond = (_, response) => response.end(ARTICLE)) {
  const requests = [];
  const base = await serve((request, response) => {
    requests.push(request.url);
    respond(request, response);
  });
  return { base, requests };
}

test("only addresses of the open internet are public", () => {
  const barred = `0.0.0.0 127.0.0.1 127.9.9.9 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1
    224.0.0.1 255.255.255.255 :: ::1 fe80::1 fc00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1
    64:ff9b::a00:1 2002:a00:1::`;
  expect(barred.split(/\s+/).filter(isPublic)).toEqual([]);
  const open = [PUBLIC, "172.32.0.1", `::ffff:${PUBLIC}`, "2606:2800:220:1::1"];
  expect(open.filter(isPublic)).toEqual(open);
});

test.each(["127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "inside.test"])(
  "a teaser's link to %s is not followed",
  async (host) => {
    stubResolver(() => ["127.0.0.1"]);
    const { base, requests } = await recording();
    const { text, warning } = await readTeaser(base.replace("127.0.0.1", host));
    expect(text).not.toContain(ARTICLE);
    expect(warning).toMatch(/not a public address; --allow-private/);
    expect(requests).toEqual([]);
  },
);

test("the user may allow it", async () => {
  const { base } = await recording();
  expect(await readTeaser(base, { allowPrivate: true })).toEqual({ text: ARTICLE, warning: "" });
});

test("a name that turns private between the check and the connection is refused", async () => {
  const answers = [PUBLIC];
  stubResolver(() => [answers.pop() ?? "127.0.0.1"]);
  const { base, requests } = await recording();
  const { warning } = await readTeaser(base.replace("127.0.0.1", "fickle.test"));
  expect(warning).toMatch(/127.0.0.1 is not a public address/);
  expect(requests).toEqual([]);
});

test("a public page is read, but not the private one that it redirects to", async () => {
  stubResolver((name) => (name === "news.test" ? [PUBLIC] : [PUBLIC, "10.0.0.7"]));
  // As the proxy, the test's server stands in for every host.
  const { base, requests } = await recording(({ url }, response) =>
    url.endsWith("/moved")
      ? response.writeHead(302, { location: "http://inside.test/" }).end()
      : response.end(ARTICLE),
  );
  vi.stubEnv("http_proxy", base);
  expect(await readTeaser("http://news.test/story")).toEqual({ text: ARTICLE, warning: "" });
  expect((await readTeaser("http://news.test/moved")).warning).toMatch(/10.0.0.7 is not a public address/);
  expect(requests).toEqual(["http://news.test/story", "http://news.test/moved"]);
});
