import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Reader } from "../../../src/entries/index.js";
import { scratch } from "../../support/scratch.js";
import { chess, comet, flood } from "../../support/stories.js";
import { run } from "./run.js";

function rss(name, documents) {
  const items = documents.map(
    ({ id, text }) =>
      `<item><guid>${id}</guid><link>https://${name}.example/${id}</link><pubDate>1 Jan 2001 08:00 GMT</pubDate><description>${text}</description></item>`,
  );
  return `<rss version="2.0"><channel><title>The ${name}</title>${items.join("")}</channel></rss>`;
}

/** A memory that has read two old feeds and a note. */
function place() {
  const cwd = scratch({
    "town.xml": rss("town", flood),
    "sport.xml": rss("sport", chess),
    "note.txt": `${comet.text}\x1b[2J`,
  });
  const tidings = (line) => run(line.split(" "), { cwd });
  tidings("digest town.xml sport.xml note.txt --memory m");
  const ids = (line = "memory list m") => tidings(line).stdout.match(/^[^\t\n]+/gm) ?? [];
  return { at: (name) => join(cwd, name), tidings, ids };
}

test("a memory can be listed, searched and shown", () => {
  const { tidings, ids } = place();
  expect(ids("memory list m --source sport.example")).toEqual(["sport.xml#chess-1", "sport.xml#chess-2"]);
  expect(ids("memory list m town.xml --matching INQUIRY")).toEqual(["town.xml#flood-3"]);
  expect(JSON.parse(tidings("memory list m --json --before 30d").stdout).documents).toHaveLength(5);
  expect(tidings("memory show m ./note.txt").stdout).toBe(`== note.txt ==\n${comet.text}\\u001b[2J\n\n`);
  expect(tidings("memory list other")).toMatchObject({
    status: 1,
    stderr: "tidings: there is no memory other\n",
  });
}, 60_000);

test("what is forgotten is news again, and nothing is forgotten by accident", () => {
  const { tidings, ids } = place();
  for (const line of ["memory forget m", "memory forget m ", "memory forget m --before soon"])
    expect(tidings(line).status).toBe(2);
  expect(ids("memory forget m town.xml --dry-run")).toHaveLength(3);
  expect(tidings("memory forget m sport.xml").stderr).toBe("tidings: forgot 2 documents\n");
  const { stdout } = tidings("digest town.xml sport.xml --memory m");
  expect(stdout).toContain("chess");
  expect(stdout).not.toContain("Senn");
}, 60_000);

test("a feed is listed without its query, and can be forgotten by that address", () => {
  const reader = new Reader();
  reader.read({ id: "https://example.org/feed?key=hush#1", text: comet.text });
  const cwd = scratch({ m: reader.save() });
  const { stdout } = run(["memory", "list", "m"], { cwd });
  expect(stdout).toMatch(/^https:\/\/example.org\/feed#1\t/);
  for (const address of ["https://example.org/feed", "https://example.org/feed?key=hush"])
    expect(run(["memory", "forget", "m", address, "--dry-run"], { cwd }).stdout).toBe(stdout);
});

test("--keep forgets nothing of a dead feed, nor of a list of feeds that is missing", () => {
  const { at, tidings, ids } = place();
  fs.rmSync(at("sport.xml"));
  expect(tidings("digest note.txt feeds.opml --memory m --keep 30d").status).toBe(1);
  expect(ids()).toHaveLength(6);
  const result = tidings("digest note.txt sport.xml --memory m --keep 30d --format html");
  expect(result).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Could not be read: sport.xml"),
  });
  expect(ids()).toEqual(["sport.xml#chess-1", "sport.xml#chess-2", "note.txt"]);
}, 60_000);
