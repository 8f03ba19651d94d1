import { parseAtomFeed } from "feedsmith";
import { parseHTML } from "linkedom";
import { expect, test, vi } from "vitest";
import { digest } from "../../src/entries/index.js";
import { renderAtom } from "../../src/report/atom.js";
import { digestReport } from "../../src/report/digest.js";
import { renderMail } from "../../src/report/html/mail.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { comet, flood } from "../support/stories.js";

const TITLE = 'Senn <script>floods</script> & "rises" ]]>';
const NOW = new Date("2031-07-05T06:00:00Z");
const previous = [flood[0]];
const current = [
  { ...flood[1], title: TITLE, url: "https://www.example.org/a?b=1&c=2" },
  {
    id: "tram",
    title: "The tram line opens in May",
    text: "The tram line opens in May.",
    url: "javascript:alert(1)",
  },
];
const reportOf = (documents = current) =>
  digestReport(digest({ previous, current: documents }), { previous, current: documents }, {});

test("a story has its headline, since when it runs, its news and its sources", () => {
  const markdown = renderMarkdown(reportOf());
  expect(markdown).toMatch(/Continues since 2031-07-03\..*\*\*2,000\*\*.*Sources: \[example\.org\]/s);
  expect(markdown.match(/tram line/g)).toHaveLength(1);
});

test("a story continues since a day of the reader's", () => {
  const documents = { previous: [{ ...flood[0], date: "2031-07-03T02:00:00Z" }], current };
  const result = digest(documents);
  const zone = vi.spyOn(Intl.DateTimeFormat.prototype, "resolvedOptions");
  zone.mockReturnValue({ ...new Intl.DateTimeFormat().resolvedOptions(), timeZone: "America/Denver" });
  expect(renderMarkdown(digestReport(result, documents, {}))).toContain("Continues since 2031-07-02.");
  zone.mockRestore();
});

test("mail needs no style sheet, script or link within it, and shows text as text", () => {
  const { document } = parseHTML(renderMail(reportOf()));
  const all = (selector) => [...document.querySelectorAll(selector)];
  expect(all("script, style, link, img, details, [class]")).toEqual([]);
  expect(all("h2").map(({ textContent }) => textContent)).toContain(TITLE);
  expect(new Set(all("a").map((link) => link.getAttribute("href")))).toEqual(new Set([current[0].url]));
  expect(all("del, ins").map(({ textContent }) => textContent)).toEqual(
    expect.arrayContaining(["800", "2,000"]),
  );
});

test("Atom has an entry for each story, whose id changes only with its news", () => {
  const feedOf = (documents, now = NOW) => parseAtomFeed(renderAtom(reportOf(documents), "news", now));
  const feed = feedOf(current);
  const entry = feed.entries.find(({ links }) => links);
  expect(feed.entries).toHaveLength(2);
  expect(entry).toMatchObject({
    title: { value: TITLE },
    updated: "2031-07-04T00:00:00.000Z",
    links: [{ href: current[0].url }],
  });
  const marked = parseHTML(`<p>${entry.content.value}</p>`).document.querySelectorAll("ins");
  expect(marked.map(({ textContent }) => textContent)).toContain("2,000");

  const later = feedOf([current[0], comet], new Date());
  expect(later.id).toBe(feed.id);
  expect(later.entries.map(({ id }) => id).filter((id) => feed.entries.some((old) => old.id === id))).toEqual(
    [entry.id],
  );
  const edited = { ...current[0], text: current[0].text.replace("2,000", "3,000") };
  expect(feedOf([edited]).entries[0].id).not.toBe(entry.id);
});

test("Atom holds no character that XML forbids", () => {
  const atom = renderAtom(
    reportOf([{ id: "a", title: "a\0b\x1b\uffff", text: "The bell\x07 rang\ufffe at noon." }]),
    "news",
    NOW,
  );
  expect(atom).not.toMatch(/[^\P{Cc}\n]|[\ufffe\uffff]/u);
});
