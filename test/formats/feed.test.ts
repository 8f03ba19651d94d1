import { describe, expect, test } from "vitest";
import { parseOpml } from "../../src/entries/formats.js";
import { outline, read, rss } from "./samples.js";

describe("feeds", () => {
  const dam = `<item><guid isPermaLink="false">d</guid><title>Dam &amp;amp; weir</title><link>https://example.org/d</link>
    <pubDate>Thu, 03 Jul 2031 08:30:00 GMT</pubDate><description>An excerpt.</description>
    <content:encoded><![CDATA[<p>It <b>held</b>.</p><p>Roads reopen.</p><script>x()</script>
    <p>The post Dam appeared first on Wire.</p>]]></content:encoded></item>`;
  const bare = "<item><title>School shut</title><pubDate>yesterday</pubDate></item>";

  test.each([
    ["&lt;p&gt;Work starts in May.&lt;p&gt;4 comments | 1,200 views", "Work starts in May."],
    ["submitted by /u/ann [link] [comments] 13 points", "Tram line approved"],
    ["Votes: 7 · 3 Kommentare", "Tram line approved"],
    ["The plan passed with 31 votes", "The plan passed with 31 votes"],
  ])("an entry's counts are not its text: %s", async (description, text) => {
    const item = `<item><title>Tram line approved</title><description>${description}</description></item>`;
    expect(await read("a.xml", rss(item))).toMatchObject([{ text }]);
  });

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

test("a credit and a link to the full text are no prose", async () => {
  const html = "<p>It held.</p><p>(Image credit: Valley desk)</p><p>Read full article</p>";
  expect(await outline("a.rss", rss(`<item><description><![CDATA[${html}]]></description></item>`))).toEqual([
    "paragraph: It held.",
    "caption: (Image credit: Valley desk)",
    "boilerplate: Read full article",
  ]);
});

test("a stray byte costs one character and a warning", async () => {
  const warnings = [];
  const [before, after] = rss("<item><title>Café|s open</title></item>")
    .split("|")
    .map((half) => Buffer.from(half));
  const options = { onWarning: (message) => warnings.push(message) };
  expect(await read("a.rss", Buffer.concat([before, Buffer.of(0x92), after]), options)).toMatchObject([
    { text: "Café\ufffds open" },
  ]);
  expect(warnings).toEqual(["1 character of a.rss that cannot be read as UTF-8"]);
});

test("an aggregator's entry names the outlet that it came from", async () => {
  const item =
    '<item><title>It held</title><source url="https://example.org/rss">The Courier</source></item>';
  expect(await read("a.rss", rss(item))).toMatchObject([{ source: "The Courier" }]);
});

test("an OPML list gives each web address once, from any folder", async () => {
  const warnings = [];
  const opml = `<opml version="2.0"><body><outline text="News">
    <outline text="Dams &amp; weirs" xmlUrl="https://example.org/a?b=1&amp;c=2"/><outline xmlUrl="feed://example.org/b"/>
    </outline><outline text="Again" xmlUrl="http://example.org/b"/><outline xmlUrl="file:///notes.txt"/></body></opml>`;
  expect(await parseOpml(Buffer.from(opml), { onWarning: (message) => warnings.push(message) })).toEqual([
    { url: "https://example.org/a?b=1&c=2", title: "Dams & weirs" },
    { url: "http://example.org/b" },
  ]);
  expect(warnings).toEqual([expect.stringContaining("file:///notes.txt")]);
  await expect(parseOpml(Buffer.from("<p>"))).rejects.toThrow(/not an OPML list/);
});

test.each([
  ["Thu, 03 Jul 2031 08:30:00 EDT", "2031-07-03T12:30:00Z"],
  ["Thu, 03 Jul 2031 08:30:00 CEST", "2031-07-03T06:30:00Z"],
  ["Thu, 03 Jul 2031 08:30:00 IST", "2031-07-03T08:30:00Z"],
  ["Thursday, 3 July 2031 08:30 AEST", "2031-07-02T22:30:00Z"],
  ["Thu, 03 Jul 2031 08:30:00 GMT+2", "2031-07-03T06:30:00Z"],
  ["Thu, 03 Jul 2031 08:30:00 -0330 (NST)", "2031-07-03T12:00:00Z"],
  ["Thu, 03 Jul 2031 08:30:00 Europe/Paris", "2031-07-03T06:30:00Z"],
  ["Thu Jul 03 08:30:00 PDT 2031", "2031-07-03T15:30:00Z"],
  ["July 3, 2031 8:30 PM EST", "2031-07-04T01:30:00Z"],
  ["2031-07-03 08:30:00 UTC", "2031-07-03T08:30:00Z"],
  ["03 Jul 31 08:30 GMT", "2031-07-03T08:30:00Z"],
  ["3 July 2031 25:00", "2031-07-03"],
  ["30 February 2031 08:30 CET", undefined],
])("the date %s is %s", async (written, date) => {
  const [entry] = await read("a.rss", rss(`<item><title>A</title><pubDate>${written}</pubDate></item>`));
  expect(entry.date).toBe(date);
});

test("more entries than the limit are refused", async () => {
  const feed = rss("<item><title>A</title></item>".repeat(3));
  await expect(read("a.rss", feed, { limits: { documents: 2 } })).rejects.toMatchObject({
    code: "limit-exceeded",
  });
});

test("entries are counted before they are parsed, but not those that a text quotes", async () => {
  const item = "<item><description><![CDATA[Write </item> to end an entry.]]></description></item>";
  const limits = { documents: 1 };
  expect(await read("a.rss", rss(item), { limits })).toHaveLength(1);
  const cutShort = rss(item + item).replace("</rss>", "");
  await expect(read("a.rss", cutShort, { limits })).rejects.toMatchObject({ code: "limit-exceeded" });
});

test("an Atom entry may speak of RSS", async () => {
  const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>1</id>
    <content type="html"><![CDATA[<p>Drop <rss version="2.0"> and <channel><title>.]]></content></entry></feed>`;
  expect(await read("a.atom", atom)).toMatchObject([{ text: "Drop and <channel><title>." }]);
});

test.each([
  '{"version":"https://jsonfeed.org/version/1.1","items":[{"id":"1","content_html":"<!-- <rss version=\'2.0\'> -->It held."}]}',
  `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><channel><title>Wire</title></channel>
    <item><description><![CDATA[It held.<!-- <feed id="a"> -->]]></description></item></rdf:RDF>`,
  rss("<item><description>It held.</description></item>", `<!--${"licence ".repeat(700)}-->`),
  rss(
    "<item><media:group><media:content url='a'><media:description>It held.</media:description></media:content></media:group></item>",
  ),
])("a valid feed is read wherever its text is, and whatever it mentions %#", async (feed) => {
  expect(await read("a.xml", feed)).toMatchObject([{ text: "It held." }]);
});

test("a saved feed's relative link is resolved against its site", async () => {
  const feed = rss("<link>https://example.org/</link><item><title>Dam</title><link>/dam</link></item>");
  expect(await read("a.xml", feed)).toMatchObject([{ id: "a.xml#/dam", url: "https://example.org/dam" }]);
});

test("a stray byte in an OPML list loses no feed", async () => {
  const list = '<opml><body><outline text="Caf\xe9" xmlUrl="https://example.org/feed"/></body></opml>';
  expect(await parseOpml(Buffer.from(list, "latin1"))).toMatchObject([{ url: "https://example.org/feed" }]);
});

const described = (texts) =>
  rss(
    texts
      .map(
        (text, index) =>
          `<item><title>No. ${index}</title><description><![CDATA[${text}]]></description></item>`,
      )
      .join(""),
  );

test.each([
  [(name) => `<br>Posted by ${name} in General`, "boilerplate"],
  [(name) => ` Eingereicht von <a href=/u>${name}</a> <a href=/c>[Link]</a>`, "boilerplate"],
  [(name) => `<p>Statistics: Posted by <a href=/u>${name}</a> on Monday`, "boilerplate"],
  [(name) => `<p>Author: ${name} | Replies: ${name.length}`, "boilerplate"],
  [(name) => `<p>Publié par ${name} dans Actualités`, "boilerplate"],
  [() => " Support our work today.", "boilerplate"],
  [(name) => `<p>The road to ${name} is shut.`, "paragraph"],
])("what ends every entry is a footer, unless it is a sentence that differs %#", async (end, kind) => {
  const feed = described(["Senn", "Holt", "Eastmere"].map((name) => `${name} is flooded.${end(name)}`));
  expect(await outline("a.rss", feed)).toEqual([
    "paragraph: Senn is flooded.",
    expect.stringMatching(`^${kind}`),
  ]);
});

test("a credit that opens every entry is no prose", async () => {
  const feed = described(
    ["Senn", "Holt"].map((name) => `<p>submitted by ${name} to news<p>${name} is flooded.`),
  );
  expect(await outline("a.rss", feed)).toEqual([
    "boilerplate: submitted by Senn to news",
    "paragraph: Senn is flooded.",
  ]);
});

test("a stub that several entries have gives way to their own text", async () => {
  const item = (text) =>
    `<item><description>${text}</description><content:encoded>This story is for subscribers only.</content:encoded></item>`;
  expect(await read("a.rss", rss(item("It held.") + item("It fell.")))).toMatchObject([
    { text: "It held." },
    { text: "It fell." },
  ]);
});

test("a paragraph that opens every entry is no prose", async () => {
  const feed = described(
    ["Senn", "Holt", "Eastmere"].map((name) => `<p>Support our work.<p>${name} is flooded.`),
  );
  expect(await outline("a.rss", feed)).toEqual([
    "boilerplate: Support our work.",
    "paragraph: Senn is flooded.",
  ]);
});

test.each([
  ["It &lt;em&gt;held&lt;/em&gt;.", "It held."],
  ["It&amp;#8217;s dry.", "It’s dry."],
  ["Use the &lt;p&gt; tag.", "Use the <p> tag."],
  ["<p>Write <code>&lt;a href=x&gt;y&lt;/a&gt;</code>.", "Write <a href=x>y</a>."],
])("the description %s is %s", async (html, text) => {
  expect(await read("a.rss", described([html]))).toMatchObject([{ text }]);
});

test("a lone Atom entry is a document, and any element may have a base", async () => {
  const entry = `<entry xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.org/a/"><link xml:base="b/" href="c"/>
    <content type="xhtml"><div><p>It <b>held</b>.</p></div></content></entry>`;
  expect(await read("a.xml", entry)).toMatchObject([{ url: "https://example.org/a/b/c", text: "It held." }]);
});

test("a trailing comma is named", async () => {
  const feed = '{"version":"https://jsonfeed.org/version/1","items":[{"content_text":"a, ]","id":"1"},]}';
  await expect(read("a.json", feed)).rejects.toThrow(/trailing comma follows .*"id":"1"}\)/);
});

test("an unescaped quotation mark in an OPML list loses nothing", async () => {
  const list = '<opml><body><outline text="12" records" xmlUrl="https://example.org/a"/></body></opml>';
  expect(await parseOpml(Buffer.from(list))).toEqual([
    { url: "https://example.org/a", title: '12" records' },
  ]);
});

test("an entity that a feed declares is spelled out", async () => {
  const feed = rss("<item><title>&town; is dry</title></item>", '<!DOCTYPE rss [<!ENTITY town "Senn">]>');
  expect(await read("a.rss", feed)).toMatchObject([{ text: "Senn is dry" }]);
});
