import { describe, expect, test } from "vitest";
import { summarize } from "../../src/entries/index.js";
import { read, rss } from "./samples.js";

describe("feeds", () => {
  const dam = `<item><guid isPermaLink="false">d</guid><title>Dam &amp;amp; weir</title><link>https://example.org/d</link>
    <pubDate>Thu, 03 Jul 2031 08:30:00 GMT</pubDate><description>An excerpt.</description>
    <content:encoded><![CDATA[<p>It <b>held</b>.</p><p>Roads reopen.</p><script>x()</script>
    <p>The post Dam appeared first on Wire.</p>]]></content:encoded></item>`;
  const bare = "<item><title>School shut</title><pubDate>yesterday</pubDate></item>";

  test("an RSS entry is a document: its content, or else its description, or else its title", async () => {
    const described = "<item><description>&lt;p&gt;Rain &amp;amp; wind.</description></item>";
    expect(await read("a.xml", rss(`${dam}${described}${bare}<item></item>`))).toMatchObject([
      {
        id: "a.xml#d",
        source: "Wire",
        title: "Dam & weir",
        date: "2031-07-03T08:30:00Z",
        url: "https://example.org/d",
        text: "It held.\n\nRoads reopen.",
      },
      { id: expect.any(String), text: "Rain & wind." },
      { id: expect.any(String), title: "School shut", text: "School shut" },
    ]);
  });

  test("a raw < or &, and HTML's entities, are read as they were meant", async () => {
    const items = `<item><title>R&D <5%&nbsp;up</title><description>Only p<0.05 counts&hellip;</description></item>
      <item><description><![CDATA[<p>It is <2 m.</p>]]></description></item>`;
    expect(await read("a.rss", rss(items))).toMatchObject([
      { title: "R&D <5% up", text: "Only p<0.05 counts…" },
      { text: "It is <2 m." },
    ]);
  });

  test("ids differ, and do not move when entries are added", async () => {
    const ids = async (items) => (await read("a.rss", rss(items))).map(({ id }) => id);
    expect((await ids(dam + bare))[1]).toBe((await ids(bare))[0]);
    expect(await ids(dam + dam)).toEqual(["a.rss#d", "a.rss#d~2"]);
  });

  test("Atom's plain text is not taken for markup", async () => {
    const atom = `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.org/"><entry><id>1</id>
      <title type="html">&lt;i&gt;Dam&lt;/i&gt;</title><link rel="edit" href="e"/><link href="d"/>
      <updated>2031-07-03T08:30:00Z</updated><summary>Use &lt;b&gt; here.</summary></entry></feed>`;
    expect(await read("feed", atom)).toEqual([
      {
        id: "feed#1",
        source: "example.org",
        title: "Dam",
        date: "2031-07-03T08:30:00Z",
        url: "https://example.org/d",
        text: "Use <b> here.",
      },
    ]);
  });

  test("RSS 1.0 and JSON Feed are read", async () => {
    const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
      <channel><title>Wire</title></channel><item rdf:about="d"><description>It held.</description></item></rdf:RDF>`;
    expect(await read("a.rdf", rdf)).toEqual([{ id: "a.rdf#d", source: "Wire", text: "It held." }]);
    const json = {
      version: "https://jsonfeed.org/version/1.1",
      title: "Wire",
      items: [{ id: 1, content_text: "A.\n\nB." }],
    };
    expect(await read("a.json", JSON.stringify(json))).toEqual([
      { id: "a.json#1", source: "Wire", text: "A.\n\nB." },
    ]);
  });

  test("the XML declaration gives the encoding", async () => {
    const feed = rss(
      "<item><title>\xcc\xee\xf1\xf2</title></item>",
      '<?xml version="1.0" encoding="windows-1251"?>',
    );
    expect(await read("a.xml", Buffer.from(feed, "latin1"))).toMatchObject([{ text: "Мост" }]);
  });

  test("a feed without entries has no documents, and a cut one is refused", async () => {
    expect(await read("a.rss", rss(""))).toEqual([]);
    await expect(read("a.rss", rss(dam).slice(0, 240))).rejects.toThrow(/a.rss is damaged/);
  });
});

describe("JSON", () => {
  const values = ["It held.", { id: 7, text: "It fell.", title: null, date: "2031-07-03", meta: { a: 1 } }];
  const lines = values.map((value) => JSON.stringify(value)).join("\r\n");

  test.each([
    ["a.json", JSON.stringify(values, null, 2)],
    ["a.json", JSON.stringify({ documents: values })],
    ["a.jsonl", `\ufeff${lines}\n\n`],
    ["a", JSON.stringify(values)],
  ])("%s holds documents that a task takes", async (name, content) => {
    const current = await read(name, content);
    expect(current).toEqual([
      { id: `${name}#1`, text: "It held." },
      { id: "7", text: "It fell.", date: "2031-07-03", meta: { a: 1 } },
    ]);
    expect(summarize({ current, method: "lead" }).status).toBe("ok");
  });

  test("JSON Lines are known under another name", async () => {
    expect(await read("a.json", '{"text":"A."}\n{"text":"B."}')).toHaveLength(2);
  });

  test("unknown fields and bad dates are left out, with one warning each", async () => {
    const warnings = [];
    const line = '{"text":"A.","titel":"T","author":"N","date":"03/07/2031"}\n';
    const documents = await read("a.jsonl", line.repeat(2), {
      onWarning: (message) => warnings.push(message),
    });
    expect(documents[0]).toEqual({ id: "a.jsonl#1", text: "A." });
    expect(warnings).toEqual([
      expect.stringContaining('"titel" (did you mean "title"?), "author";'),
      expect.stringMatching(/03\/07\/2031.* line 1, and 1 more/),
    ]);
  });

  test.each([
    ["a.jsonl", '"A."\n\n{"text":', /line 3 is not JSON/],
    ["a.json", '[{"body":"A."}]', /item 1 has no string in a "text" field \(it has "body"\)/],
    ["a.json", '{"current":"A."}', /tidings batch/],
    ["a.json", '{"text":"A.","spans":[[0,9]]}', /spans\[0\]\[1\] must be at most 2/],
  ])("%s with %j is refused", async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });
});
