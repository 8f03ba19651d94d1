import { describe, expect, test } from "vitest";
import { MAX_MARKUP_BYTES, MAX_TAGS } from "../../src/formats/input.js";
import { blocks, outline, read } from "./samples.js";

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
    const parts = await outline("a.html", page(figure + paragraphs.map((text) => `<p>${text}`).join("")));
    expect(parts).toEqual([
      "caption: Boats in the street.",
      ...paragraphs.map((text) => `paragraph: ${text}`),
    ]);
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
      "Senn — 4 m",
      "It held at 10⁶ litres & rose.",
      "run()",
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

  test("a font that no paragraph closes, and a tag with thousands of attributes, are read", async () => {
    const numbers = Array.from({ length: 3000 }, (_, index) => index);
    const html = `<p ${numbers.map((number) => `a${number}`).join(" ")}>${numbers.map((number) => `<font size=${number}>It held.<p>`).join("")}`;
    expect(await blocks("a.html", html)).toEqual(numbers.map(() => "It held."));
  });

  test("embedded pictures and scripts do not count against the limit of markup", async () => {
    const filler = "a".repeat(MAX_MARKUP_BYTES);
    expect(await blocks("a.html", `<img src="data:image/png;base64,${filler}">It held.`)).toEqual([
      "It held.",
    ]);
    expect(await blocks("a.html", `<p>It <script>${filler}</script>held.`)).toEqual(["It held."]);
    await expect(read("a.html", `<p>${filler}`)).rejects.toThrow(/48 MiB of markup/);
  });

  test("a page without text, or with too many tags, is refused", async () => {
    await expect(read("a.html", page(""))).rejects.toThrow(/a.html has no text/);
    await expect(read("a.html", "<br>".repeat(MAX_TAGS + 1))).rejects.toMatchObject({
      code: "limit-exceeded",
    });
  });
});

describe("what belongs to a page", () => {
  const prose = (subject, count) =>
    `<p>${subject} was the subject of a long meeting on Monday, at which nothing was decided.</p>`.repeat(
      count,
    );
  const [own, other] = [`<h1>Dam holds firm</h1>${prose("The dam", 2)}`, prose("Frost", 5)];
  const teaser = "<p>Frost has killed the buds.</p>";
  /** The blocks that can be quoted. */
  const textOf = async (body) =>
    (await outline("a.html", `<title>Dam holds firm - Courier</title>${body}`))
      .filter((block) => !block.startsWith("boiler"))
      .join("\n");

  test.each([
    `<div class=story>${own}</div><div class=story><h2>Buds</h2>${other}</div>`,
    `<section class=a>${own}</section><section class=a><h1>Buds</h1>${other}</section>`,
    `<article>${own}<article><h1>Buds</h1>${other}</article></article>`,
    `${own}<h2>Comments</h2><div>ann, 1 May${other}</div>`,
    `${own}<h3>12 replies</h3>${other}`,
    `${own}<ol>${`<li><cite>ann</cite> says:${other}`.repeat(2)}</ol>`,
    `<article>${own}${`<a href=/b><h3>Buds</h3>${teaser}</a>`.repeat(2)}</article>`,
    `<article>${own}${`<div><h3>Buds</h3>${teaser}<a href=/b>Read more</a></div>`.repeat(2)}</article>`,
    `${own}<div class=toast style="display: none">${teaser}</div>`,
    `<section>${own}</section><section><h1>Buds</h1>${other}</section>`,
    `<article>${own}</article>${`<article><h3>Buds</h3>${teaser}</article>`.repeat(2)}`,
    `${own}<div itemtype="https://schema.org/Comment">${other}</div>`,
    `${own}<div>${"<p>Frost has killed the buds. <a href=/b>Read more</a>".repeat(2)}</div>`,
    `${own}<h3>Also in the news</h3><ul><li><a href=/b>Buds</a> Frost has killed them.</ul>`,
    `${own}<p><s>Rain<p>Frost</s>`,
    `${own}<h1>Growers lose their buds</h1>${other}`,
    `<div role=article>${own}</div><div role=article><h2>Buds</h2>${other}</div>`,
    `${own}<h2>Discussion</h2>${`<div>ann, 2 hours ago${teaser}</div>`.repeat(2)}`,
    `${own}<div>${`<div><a href=/ann>ann</a>${teaser}<button>Répondre</button></div>`.repeat(2)}</div>`,
    `${own}<h2>Discussion</h2>${`<p><b>ann</b> on 4 March 2031${teaser}`.repeat(2)}`,
    `<main>${own}</main><div><h2>Growers lose their buds</h2>${other}</div>`,
    `${own}<p>Updated 4 March</p><div hidden>${teaser}</div><ul><li>Rain<li hidden>Frost</ul>`,
    `${own}<h3>Reader reactions</h3>${other}`,
    `${own}<div class=comentarios>${other}</div><user-comment>${other}</user-comment>`,
    `<article>${own}<h2>Elsewhere</h2>${`<h3><a href=/b>Growers lose buds</a></h3>${teaser}`.repeat(2)}</article>`,
    `<article>${own}<h2>Elsewhere</h2><ul>${"<li><a href=/b>Growers lose buds</a> Frost killed them.".repeat(2)}</ul></article>`,
    `${own}<div>Was it useful? <button>Yes</button><button>No</button></div><div hidden>${teaser}</div>`,
  ])("other stories, comments and hidden text are not quoted %#", async (body) => {
    const text = await textOf(body);
    expect([text.includes("The dam was"), text.includes("Frost")]).toEqual([true, false]);
  });

  test.each(["Senn dam holds all night, say crews", "Crews say that Senn dam holds after a night of rain"])(
    "a headline need not be the title, %s",
    async (title) => {
      const html = `<title>${title}</title><article><h1>Senn dam still holds all night</h1>
      ${prose("The dam", 2)}</article><article><h1>Buds</h1>${other}</article>`;
      expect((await read("a.html", html))[0].text).not.toContain("Frost");
    },
  );

  const notice = "<p>The hall is shut</p>";
  test.each([
    `<h1>Dam holds firm</h1><div class=n><h3>A</h3><div>${other}</div></div><div class="n new"><h3>B</h3>${notice}</div>`,
    `<ul><li><b>A</b>${other}<li><b>B</b>${notice}</ul>`,
    `<article><h1>A</h1>${other}</article><article><h1>B</h1>${notice}</article>`,
    `<article><h2><a href=/a>A</a></h2>${other}${other}</article>${`<article><h2><a href=/b>B</a></h2>${notice}</article>`.repeat(2)}`,
    `<div class=section>${own}</div><div class=section><h2>Hall</h2>${notice}</div>`,
    `<main>${own}<section id=cookies><h2>Cookies</h2>${notice}</section></main>`,
    `<main>${own}<div role=tabpanel style="display: none">${notice}</div></main>`,
    `<main>${own}<button aria-expanded=false>Is the hall open?</button><div hidden>${notice}</div></main>`,
    `<main>${own}<button>Is the hall open?</button><div hidden>${notice}</div></main>`,
    `<main>${own}<h3>Hall</h3><div style="display: none">${notice}</div></main>`,
    `<div class=post>${other}</div><div class=post><p>The hall is shut.</div>`,
    `<article><h2>Dam holds firm</h2>${other}</article><article><h2>Hall</h2><p>The hall is shut.</article>`,
    `<article><h2>Dam holds firm</h2>${other}<div class=a><h1>Hall</h1>${notice}</div></article>`,
    `<section>${own}</section><section id=hall><h1>Hall</h1>${notice}</section>`,
    `<div role=alert><p>The hall is shut.</div><main>${own}</main>`,
    `<h1>Dam holds firm</h1><div class=comment><p>The hall is shut.</div><div class=comment>${other}</div><p>Sign in to reply.`,
    `<div><h1>Your choice</h1><p>We set cookies.${other}<button>Accept all</button></div><div><p>The hall is shut.</div>`,
    `<div aria-hidden=true><p>The hall is shut.</div><div role=dialog><h1>Sign up</h1>${other}</div>`,
    `<header><h2>Hall</h2><p>The hall is shut.</header><div>${other}</div>`,
    "<div class='page modal-open cookies-unset'><p>The hall is shut.</div>",
    "<h1>Notices</h1><p>We add to these weekly.<ul><li><a href=/a>The hall is shut</a></ul>",
    `<nav><a href=/>Home</a>${own}${notice}`,
    `${own}<h1>Why it holds firm</h1><p>The hall is shut.`,
    `${own}<h1>Roads by the dam</h1><p>It holds.${other}<h1>Halls and their state</h1><p>The hall is shut.`,
    `${own}<h2>Discussion</h2>${"<div><h3>Halls</h3><p>The hall is shut.</div>".repeat(2)}`,
    `${own}<h2>Discussion</h2><ul>${"<li>Halls<p>The hall is shut.".repeat(2)}</ul>`,
    `<article>${own}<h2>Next</h2>${"<p><a href=/c>The parish clerk</a> said: The hall is shut.".repeat(2)}</article>`,
    `<div>${own.replaceAll("h1", "h2")}</div><div><h2>Where to meet</h2>${other}<p>The hall is shut.</div>`,
    `<main><h1>Dam holds firm</h1><aside><p>The hall is shut.</aside><div>${other}</div></main>`,
    `<article><h1>Courier</h1>${prose("It", 2)}</article><article><h1>Hall shut on Friday</h1>${notice}</article>`,
    `${own}<h2>Your responsibilities</h2><p>The hall is shut.`,
    `${own}<h2>Updates</h2>${"<div><time>10:15</time><p>The hall is shut.</div>".repeat(2)}`,
    `<article>${own}${`<div><h3><a href=/b>Hall</a></h3><p>The hall is shut.${prose("It", 1)}</div>`.repeat(9)}</article>`,
    `<details><summary>A</summary>${other}</details><details><summary>B</summary><p>The hall is shut.</details>`,
    `<main>${own}<div>Is it open?</div><div style="visibility: hidden">${notice}</div></main>`,
    `<main>${own}<button aria-expanded=false>Hours</button><div hidden>${notice}</div></main>`,
    `<main>${own}<p>Note: <span id=a hidden>The hall is shut.</span> <button aria-controls=a>More</button></main>`,
    `<h1>Dam holds firm</h1><p class=article-meta>The hall is shut.</p><div>${other}</div>`,
    `<div id=app></div><noscript><h1>Notices</h1><p>The hall is shut.</noscript>`,
  ])("a short notice or a closed panel is kept %#", async (body) => {
    expect(await textOf(body)).toContain("The hall is shut");
  });

  test.each([
    "<title>Ferries</title><h1>Down for maintenance</h1><p>Please check back later.",
    "<title>example.org</title><p>Press and hold to confirm that you are a human.",
    "<title>Waiting room</title><p>You are now in line.",
    "<title>Page not found - Ferries</title><p>It may have moved.",
    "<h1>Scheduled maintenance</h1><p>We are upgrading our systems.",
    "<h1>Please wait</h1><div class=g-recaptcha></div>",
    "<title>503 Service Unavailable</title><p>No server can take this request.",
    "<title>Ferries</title><h1>Too many requests</h1><p>Wait a minute.",
    "<title>Ferries</title><p>Our website is offline for an upgrade.",
    `<title>Making sure you're not a bot</title>${"<p>Scrapers have made this step necessary.".repeat(20)}`,
  ])("%s is not the page", async (html) => {
    await expect(read("a.html", html)).rejects.toThrow(/check for robots or a notice that the site is down/);
    expect(await read("a.html", html, { select: "body" })).toHaveLength(1);
  });

  test.each([
    "<title>Lifts</title><p>The north lift is down for maintenance.",
    "<title>Pool closed</title><p>It is being drained. We will be back soon.",
    "<title>Status</title><p>Our website is down for maintenance until noon.",
    "<title>Bank</title><p>Our website will be down for maintenance on Sunday.",
    "<title>Tip</title><article><p>From May you need not prove that you are human.",
  ])("%s is news", async (html) => {
    expect(await blocks("a.html", html)).toEqual([html.split("<p>")[1]]);
  });

  test.each([
    ["<p>Caf\xe9", "Café"],
    [`<!--${" ".repeat(2000)}--><meta charset=windows-1251><p>\xcc\xee\xf1\xf2`, "Мост"],
    ["<p>Caf\xc3\xa9 au lait, 3\xa0euros", "Café au lait, 3\ufffdeuros"],
  ])("bytes that are not all UTF-8 are read %#", async (html, text) => {
    expect(await blocks("a.html", Buffer.from(html, "latin1"))).toEqual([text]);
  });
});

describe("HTML's structure", () => {
  const all = (html) => outline("a.html", html, { select: "body" });
  const prose =
    "<p>The river rose again in the night, and crews, with volunteers, worked until dawn.</p>".repeat(8);

  test("every kind of block is told by its markup", async () => {
    const html = `<h1>Flood</h1><p class="byline">Valley desk</p><h2>Roads</h2><p>It held.<ul><li><p>North</ul>
      <blockquote><p>So far.</blockquote><pre><code>a\n  b</code></pre><table><caption>Depths<tr><td>Senn<td>4 m</table>
      <p><b>Outlook</b><br>Rain.<section role="doc-endnotes"><ol><li>Barely.</ol></section>
      <ol class="references"><li>Dams, 2030.</ol><p>© 2031 The Courier`;
    expect(await all(html)).toEqual([
      "title: Flood",
      "byline: Valley desk",
      "heading2: Roads",
      "paragraph: It held.",
      "list-item: North",
      "quotation: So far.",
      "code: a\n  b",
      "caption: Depths",
      "table-row: Senn — 4 m",
      "heading3: Outlook",
      "paragraph: Rain.",
      "footnote: Barely.",
      "reference: Dams, 2030.",
      "boilerplate: © 2031 The Courier",
    ]);
  });

  test.each([
    ["<tr><th>Ticket<th>Fare<tr><td>Van<td>£26", ["Van — Fare: £26"]],
    ["<tr><td>Year<td>Depth<tr><td>2031<td>4 m", ["Year: 2031 — Depth: 4 m"]],
    ["<tr><th>Built<td>1931<tr><th>Height<td>40 m", ["Built — 1931", "Height — 40 m"]],
    [
      "<tr><td><td colspan=4>Quarter<tr><td><td colspan=2>2030<td colspan=2>2031<tr><td>Sales<td>$<td>5<td>(6<td>)",
      ["Sales — Quarter 2030: $5; Quarter 2031: (6)"],
    ],
    [
      "<tr><th>Town<th>Day<th>Depth<tr><td rowspan=2>Senn<td>Monday<td>4<tr><td>Friday<td>2",
      ["Senn — Day: Monday; Depth: 4", "Senn — Day: Friday; Depth: 2"],
    ],
    ["<tr><td><b>Day</b><td><b>Hours</b><tr><td>Monday<td>shut", ["Monday — Hours: shut"]],
    ["<tr><th>Boat<th>Cars<tr><td>Ferry<td><img alt=Yes>", ["Ferry — Cars: Yes"]],
  ])("the rows of %s read alone", async (rows, expected) => {
    expect(await all(`<table>${rows}</table>`)).toEqual(expected.map((text) => `table-row: ${text}`));
  });

  test.each([
    "<dl><dt>Van<dd>£26</dl>",
    "<div role=table><div><div role=row><span role=rowheader>Van</span><span role=cell>£26</span></div></div></div>",
  ])("%s is a table too", async (html) => {
    expect(await all(html)).toEqual(["table-row: Van — £26"]);
  });

  test.each([
    '<div class="share-price"><p>The port rose by 4 per cent, to 212 pence.</p></div>',
    '<aside class="note"><p>The port rose by 4 per cent, to 212 pence.</p></aside>',
    "<p>The <button>port</button> rose by 4 per cent, to 212 pence.</p>",
    '<ul><li><a href="/a">It held.</a><li><a href="/b">The port rose by 4 per cent, to 212 pence.</a></ul>',
  ])("%s is part of its article", async (html) => {
    expect(await blocks("a.html", `<article>${prose}${html}${prose}</article>`)).toContain(
      "The port rose by 4 per cent, to 212 pence.",
    );
  });

  test.each([
    [
      "<li><input type=checkbox checked> Hire<li><label><input type=CHECKBOX>Pay</label>",
      ["☑ Hire", "☐ Pay"],
    ],
    ['<li><span role=checkbox aria-checked="true"></span>Hire', ["☑ Hire"]],
    ['<li>Lifts <i class="dot" title="Out of order"></i>', ["Lifts (Out of order)"]],
    ["<p>Road: <img src=a.png alt=Shut>", ["Road: (Shut)"]],
    ["<li><svg><title>Included</title><path/></svg>Meals", ["(Included) Meals"]],
    ['<li><i class="fas fa-xmark" aria-hidden="true"></i> Meals', ["✗ Meals"]],
    [
      "<table><tr><td>Meals<td><svg></svg><b class=sr-only>No</b><td aria-label=Yes></table>",
      ["Meals — No; Yes"],
    ],
    ["<p><a href=/><svg aria-label=Share></svg></a>It held.<img alt=Boats width=600>", ["It held."]],
    ['<li><svg><use href="#icon-x"/></svg> Meals<li><img src=/i/tick.svg> Beds', ["✗ Meals", "✓ Beds"]],
    ["<p><span class=sr-only>Posted on</span> Monday", ["Monday"]],
  ])("the icons of %s are text", async (html, expected) => {
    expect(await blocks("a.html", html)).toEqual(expected);
  });

  test("XHTML may declare entities, and have CDATA and a > within an attribute", async () => {
    const xhtml =
      '<?xml version="1.0"?><!DOCTYPE html [<!ENTITY a "b">]><script src="a>b"/><p><![CDATA[2 <b & 3]]></p>';
    expect(await blocks("a.xhtml", xhtml)).toEqual(["2 <b & 3"]);
  });

  test.each(["<dl><dt>Ferry<dd>It is late.</dl>", "<details><summary>Ferry</summary>It is late.</details>"])(
    "the label of %s is a heading",
    async (html) => {
      expect(await all(html)).toEqual(["heading1: Ferry", "paragraph: It is late."]);
    },
  );

  test("a table that lays out the page is read as its paragraphs", async () => {
    expect(await all("<table><tr><td>Menu<td><p>It held.<p>It fell.</table>")).toEqual([
      "paragraph: Menu",
      "paragraph: It held.",
      "paragraph: It fell.",
    ]);
  });

  test.each([
    ["10<sup>−3</sup> and 2<sup>n</sup> and e<sup>x+1</sup>", "10⁻³ and 2^n and e^(x+1)"],
    ["the 2<sup>nd</sup> dam<sup>[4]</sup> held.<sup>5</sup>", "the 2nd dam held."],
    ['10<span style="vertical-align: super">-3</span>', "10⁻³"],
    ["<math><mfrac><mn>1</mn><msup><mn>10</mn><mn>3</mn></msup></mfrac></math>", "1/(10³)"],
  ])("%s is %s", async (html, text) => {
    expect(await blocks("a.html", html)).toEqual([text]);
  });

  test("all sections of a long page are read, though one outweighs the others", async () => {
    const section = (name, text) => `<div><div><div><h2>${name}</h2><div>${text}</div></div></div></div>`;
    const last = "<p>Either side may end this agreement with a month of notice.</p>";
    const html = `<article><h1>Terms</h1>${section("Use", prose)}<div id="sharing-data"><h2>Sharing data</h2>${last}</div></article>`;
    expect((await outline("a.html", html)).slice(-2)).toEqual([
      "heading2: Sharing data",
      expect.stringContaining("Either"),
    ]);
  });

  const notice = "<p>The surgery is closed on Thursday, while the boiler is replaced.</p>";
  test.each([
    `<div class="x7"><div>${"<p>We and our partners store cookies, and read them again.</p>".repeat(9)}<div><button>Accept all</button></div></div></div><div>${notice}</div>`,
    `<body style="display: none">${notice}`,
    `<p>Loading</p><div style="display:none"><article>${notice}</article></div>`,
    `<div aria-hidden=true>${notice}</div><div aria-modal=true>${prose}</div>`,
    `<div class="cc-window">${"<p>We set cookies.</p>".repeat(40)}</div><div>${notice}</div>`,
    `<div><p>${"Wir verwenden Cookies, und lesen sie. ".repeat(20)}<input type=button value=Einverstanden></div>${notice}`,
    `<div id="B:0"><p>Please hold on.</div><div hidden id="S:0">${notice}</div>`,
    `<p>Loading</p><template><article>${notice}</article></template>`,
  ])("the notice alone is read %#", async (html) => {
    expect(await outline("a.html", html)).toEqual([`paragraph: ${notice.slice(3, -4)}`]);
  });

  test.each([
    "<h2>The bridge will close to all traffic for eleven weeks from June.</h2>",
    "<div>The bridge will close to all traffic for eleven weeks from June</div>",
    '<div><p><a href="/m">The bridge will close to all traffic from June.</a></p></div>',
  ])("the standfirst %s is prose", async (standfirst) => {
    const parts = await outline(
      "a.html",
      `<header><h1>Detour</h1>${standfirst}</header><div><div>${prose}</div></div>`,
    );
    expect(parts.slice(0, 2)).toEqual(["title: Detour", expect.stringMatching(/^paragraph: The bridge/)]);
  });

  test("a standfirst is read under a headline that is no h1", async () => {
    const html = `<main><header><h2>Detour</h2>${notice}</header><div><div>${prose}</div></div></main>`;
    expect((await blocks("a.html", html)).slice(0, 2)).toEqual(["Detour", notice.slice(3, -4)]);
  });

  test("a page that is a cookie notice is read, and so is a hidden one with a headline", async () => {
    for (const attribute of ['class="cookie-notice"', "hidden"]) {
      const html = `<p>Home</p><div ${attribute}><h1>Notice</h1>${notice}</div>`;
      expect(await blocks("a.html", html)).toEqual(["Notice", notice.slice(3, -4)]);
    }
  });

  test("a selector reads what it matches, once, even outside the article", async () => {
    const html = `<main>${prose}</main><aside class=price><p class=price>A ticket is £4.</aside>`;
    expect(await blocks("a.html", html, { select: ".price" })).toEqual(["A ticket is £4."]);
    await expect(read("a.html", html, { select: "#gone" })).rejects.toThrow(
      /nothing that matches the selector #gone/,
    );
    await expect(read("a.html", html, { select: "p[" })).rejects.toMatchObject({ field: "select" });
  });
});
