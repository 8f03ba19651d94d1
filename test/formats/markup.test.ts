import { describe, expect, test } from "vitest";
import { MAX_TAGS } from "../../src/formats/markup.js";
import { blocks, read } from "./samples.js";

describe("HTML", () => {
  const page = (
    article,
    head = "",
  ) => `<!DOCTYPE html><html><head>${head}<style>p { color: red }</style></head>
    <body class="has-sidebar"><header><a href="/">The Courier</a> News for the valley.</header>
    <nav><a href="/s">Sport</a></nav><div class="cookie-notice"><p>We use cookies.</p></div>
    <div id="story">${article}</div><aside><p>Ten recipes for a rainy day.</p></aside>
    <script>document.write("<p>Buy now.</p>")</script><footer><p>All rights reserved.</p></footer></body></html>`;
  const story = (day) =>
    `The river rose again on day ${day}, and crews, with volunteers, worked through the night.`;

  test.each([1, 20])("an article of %i paragraphs comes without its surroundings", async (length) => {
    const paragraphs = Array.from({ length }, (_, day) => story(day));
    const figure = "<figure><img src=a.png alt=Boats><figcaption>Boats in the street.</figcaption></figure>";
    expect(await blocks("a.html", page(figure + paragraphs.map((text) => `<p>${text}`).join("")))).toEqual(
      paragraphs,
    );
  });

  test.each([
    '<div class="cookie-banner"><p>We use cookies, and by going on you agree.</p></div><article><p>It held.</article>',
    "<div><a href=/>Home</a> | <a href=/s>Sport</a></div><div><p>It held.</div><div>© 2031 The Courier</div>",
    '<div class="has-caption with-sidebar"><p>It held.</div>',
  ])("one sentence is found in %s", async (html) => {
    expect(await blocks("a.html", html)).toEqual(["It held."]);
  });

  const comments = `<section id="comments">${"<article><time></time><p>Nobody listens to people like me, do they.</p></article>".repeat(30)}</section>`;
  const teaser = '<a href="/x">Ten things that you never knew about dams</a>';

  test.each([
    comments,
    `<p><b>Lire aussi :</b> ${teaser}</p><p>${teaser}</p>`,
    `<h3>Related stories</h3><ul><li>${teaser}</li><li>${teaser}</li></ul>`,
    '<div id="onetrust-banner-sdk"><p>We and our partners store data on your device.</p></div>',
    '<p>Story continues below advertisement</p><div class="authorBio"><p>She lives in the valley.</p></div>',
  ])("a short article comes without clutter %#", async (clutter) => {
    const paragraphs = [1, 2, 3].map(story);
    const article = paragraphs.map((text) => `<p>${text}</p>`).join("");
    const html = `<title>Dam holds | The Courier</title><main><h1>Dam holds</h1>${article}${clutter}</main>`;
    const [{ title, text }] = await read("a.html", html);
    expect([title, text.replace("Dam holds\n\n", "")]).toEqual(["Dam holds", paragraphs.join("\n\n")]);
  });

  test("a page of comments or of links alone keeps them", async () => {
    expect(await blocks("a.html", comments)).toHaveLength(30);
    expect(await blocks("a.html", `<main><p>${teaser}</p><p>${teaser}</p></main>`)).toHaveLength(2);
  });

  test("a live page keeps its short posts beside a long one", async () => {
    const posts = ["It held.", story(1).repeat(9), "It fell."];
    const html = posts.map((text) => `<article><time></time><div><p>${text}</p></div></article>`).join("");
    expect(await blocks("a.html", `<main>${html}</main>`)).toEqual(posts);
  });

  test("blocks stay apart, and inline markup leaves no trace", async () => {
    const html = `<H2>Roads</H2><ul><li>North shut<li>South open</ul><table><tr><td>Senn<td>4 m</table>
      <p>It <b>h</b>eld&nbsp;at 10<sup>6</sup>\r\n litres &amp; <del>fell</del> rose.<sup><a href="#n">1</a></sup>
      <span hidden>No.</span><pre><code>run()</code></pre><p>水位が\n上がった。`;
    expect(await blocks("a.html", html)).toEqual([
      "Roads",
      "North shut",
      "South open",
      "Senn",
      "4 m",
      "It held at 10⁶ litres & rose.",
      "水位が上がった。",
    ]);
  });

  test.each([
    '<meta property="article:published_time" content="2031-07-03">',
    '<meta name="date" content="July 3, 2031">',
    '<script type="application/ld+json">{"@context":"https://schema.org","@type":"NewsArticle","datePublished":"2031-07-03"}</script>',
  ])("the title, URL and date are found with %s", async (date) => {
    const head = `<title>Dam &amp; weir hold</title><link rel="canonical" href="https://example.org/dam">${date}`;
    expect(await read("2030-01-01.html", page(`<p>${story(1)}`, head))).toMatchObject([
      { title: "Dam & weir hold", date: "2031-07-03", url: "https://example.org/dam" },
    ]);
  });

  test("a bad date and a URL that is not for the web are dropped", async () => {
    const head = '<meta name="date" content="03/07/2031"><link rel="canonical" href="javascript:go()">';
    expect(await read("dam.html", `${head}<p>It held.`)).toEqual([
      { id: "dam.html", title: "dam", text: "It held." },
    ]);
  });

  test.each([
    '<meta charset="iso-8859-1">',
    '<meta http-equiv="Content-Type" content="text/html; charset=windows-1252">',
    '<?xml version="1.0" encoding="windows-1252"?>',
  ])("%s gives the encoding", async (head) => {
    expect(await blocks("a.html", Buffer.from(`${head}<p>\x93Café\x94`, "latin1"))).toEqual(["“Café”"]);
  });

  test("thousands of unclosed tags are read", async () => {
    expect(await blocks("a.html", `${"<div>".repeat(5000)}It held.`)).toEqual(["It held."]);
  });

  test("a page without text, or with too many tags, is refused", async () => {
    await expect(read("a.html", page(""))).rejects.toThrow(/a.html has no text/);
    await expect(read("a.html", "<br>".repeat(MAX_TAGS + 1))).rejects.toMatchObject({
      code: "limit-exceeded",
    });
  });
});

describe("Markdown", () => {
  test.each([
    ["The **dam**\nheld, [says](https://example.org) `Senn` ![map](m.png)", ["The dam held, says Senn"]],
    ["Roads\n=====\n- North\n  - South\n\n1. [x] East\n> West", ["Roads", "North", "South", "East", "West"]],
    ["A.\n\n```js\nrun();\n```\n\n    indented();\n\nB.", ["A.", "B."]],
    ["| Town | Depth |\n|---|---|\n| Senn | 4 m |", ["Town", "Depth", "Senn", "4 m"]],
    ["R&amp;D \\* 2 < 3 <em>is</em><!-- no --> so.<script>x()</script>", ["R&D * 2 < 3 is so."]],
    ["It took 10~20 or 30~40 ~~years~~ days.", ["It took 10~20 or 30~40 days."]],
    ["It held.[^1] See [[Dam|the dam]].\n\n[^1]: Barely.", ["It held. See the dam.", "Barely."]],
    ["Match `[^a]` here.", ["Match [^a] here."]],
    ["Set <title> to List<T>.\n\nIt held.", ["Set <title> to List<T>.", "It held."]],
    ["> [!NOTE]\n> It held.\n\n{{< figure src=a >}}", ["It held."]],
    ["---\nIt held.\n\n---\nIt fell.", ["It held.", "It fell."]],
  ])("%j", async (source, expected) => {
    expect(await blocks("a.md", source)).toEqual(expected);
  });

  test.each([
    '---\ntitle: "Dam: held"\ndate: 2031-07-03 # checked\ntags:\n  - a\n---\n',
    "\ufeff---\r\nTitle: Dam: held\r\nDate: 3 July 2031\r\n---\r\n",
    '+++\ntitle = "Dam: held"\ndate = 2031-07-03\n[extra]\ntitle = "No"\n+++\n',
  ])("front matter %j gives the title and date", async (front) => {
    expect(await read("a.md", `${front}It held.`)).toEqual([
      { id: "a.md", title: "Dam: held", date: "2031-07-03", text: "It held." },
    ]);
  });

  test("without them, the heading and the file's name do", async () => {
    expect(await read("2031-07-03.md", "---\ndate: soon\n---\n# The *dam*")).toMatchObject([
      { title: "The dam", date: "2031-07-03" },
    ]);
  });
});
