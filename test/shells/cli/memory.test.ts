import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { replaceFile } from "../../../src/shells/node/replace-file.js";
import { scratch } from "../../support/scratch.js";
import { chess, comet, flood } from "../../support/stories.js";
import { run, start } from "./run.js";

const FIXTURE = fs.readFileSync(new URL("../../fixtures/version-1.tidings", import.meta.url));
const json = JSON.stringify;

function place(files) {
  const cwd = scratch(files);
  const at = (name) => join(cwd, name);
  const tidings = (...args) => run([...args, "--memory", "m"], { cwd });
  const saved = () => JSON.parse(fs.readFileSync(at("m"), "utf8"));
  return { cwd, at, tidings, saved, ids: () => saved().documents.map(({ id }) => id) };
}

test("a page says nothing twice, and an edit or its undoing yields just the change", () => {
  const page = (count) => `The ferry runs every hour. About ${count} homes are without power.`;
  const { at, tidings } = place({ "page.txt": page(800) });
  tidings("page.txt");
  expect(tidings(at("page.txt"))).toMatchObject({ status: 0, stdout: "" });
  for (const [now, was] of [
    [300, 800],
    [800, 300],
  ]) {
    fs.writeFileSync(at("page.txt"), page(now));
    const { sentences, documents } = JSON.parse(tidings("./page.txt", "--json").stdout);
    expect(sentences.map(({ text }) => text)).toEqual([`About ${now} homes are without power.`]);
    expect(sentences[0].supersedes[0].document).toBe("./page.txt");
    expect(documents.previous.map(({ text }) => text)).toEqual([page(was)]);
  }
});

test("a dropped condition is shown with the old wording", () => {
  const { at, tidings } = place({
    "page.txt": "The ferry runs hourly. Tickets are free for children until June.",
  });
  tidings("page.txt");
  fs.writeFileSync(at("page.txt"), "The ferry runs hourly. Tickets are free for children.");
  expect(tidings("./page.txt").stdout).toMatch(/^Tickets.*\n.*\[-until June-\].*\n$/);
  expect(tidings("page.txt").stdout).toBe("");
});

test.each([
  ["one text", (line) => `<title>${line}</title><description>Comments</description>`],
  ["one link", (line) => `<link>https://example.org/</link><description>${line}</description>`],
])(
  "each entry of a feed is shown once, though all have %s",
  (_, item) => {
    const lines = [
      "The tram line opens in May.",
      "Snow has shut the schools.",
      "The bank held its rates.",
      "A comet passed the moon.",
    ];
    const { at, tidings } = place({});
    const shown = [2, 3, 4].flatMap((count) => {
      const items = lines
        .slice(0, count)
        .reverse()
        .slice(0, 3)
        .map((line) => `<item>${item(line)}</item>`);
      fs.writeFileSync(
        at("feed.xml"),
        `<rss version="2.0"><channel><title>News</title>${items.join("")}</channel></rss>`,
      );
      const { stories } = JSON.parse(tidings("digest", "feed.xml", "--json").stdout);
      return stories.flatMap(({ summary }) => summary.sentences.map(({ text }) => text));
    });
    expect(shown.sort()).toEqual(lines.sort());
  },
  30_000,
);

test("a version 1 file opens through a link, and keeps its defaults and mode", () => {
  const { at, tidings, saved, ids } = place({
    real: FIXTURE,
    "a.json": json(flood[0]),
    "b.json": json(comet),
  });
  fs.symlinkSync("real", at("m"));
  fs.chmodSync(at("real"), 0o640);
  tidings("b.json", "--dry-run");
  expect(fs.readFileSync(at("real"))).toEqual(FIXTURE);
  expect(tidings("a.json", "--seen", "b.json").stderr).toContain("nothing new");
  expect(ids()).toContain("comet");
  expect(saved().defaults).toEqual({ sentences: 1, topic: "flood" });
  expect(fs.lstatSync(at("m")).isSymbolicLink()).toBe(true);
  expect(fs.statSync(at("real")).mode & 0o777).toBe(0o640);
});

test("--keep forgets old documents, but not those still in the input", () => {
  const old = (document) => ({ ...document, date: "2001-01-01" });
  const { tidings, ids } = place({ "a.json": json(old(comet)), "b.json": json(old(chess[0])) });
  expect(tidings("a.json", "b.json").stderr).toContain("tidings digest");
  for (const _ of [1, 2]) expect(tidings("a.json", "--keep", "30d").stdout).toBe("");
  expect(ids()).toEqual(["comet"]);
});

test("a memory in the folder that is read is no input, and is private", () => {
  const { at, tidings, ids } = place({ "a.json": json(comet) });
  tidings(".");
  expect(tidings(".").stderr).toBe("tidings: nothing new: you have read all of this already\n");
  expect(ids()).toEqual(["comet"]);
  expect(fs.statSync(at("m")).mode & 0o777).toBe(0o600);
});

test.each([
  ["cut off", FIXTURE.subarray(0, 200)],
  ["not UTF-8", Buffer.from(String(FIXTURE), "latin1")],
  ["Upgrade", Buffer.from(String(FIXTURE).replace('"version":1', '"version":99'))],
])("a bad memory is refused and left untouched: %s", (reason, m) => {
  const { at, tidings } = place({ m, "a.txt": comet.text });
  expect(tidings("a.txt")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
  expect(fs.readFileSync(at("m"))).toEqual(m);
});

test.each([
  ["the memory", "", "the same news will come again"],
  ["the result", "--format html > out", "cannot write the result"],
])("a disk too full for %s leaves the old memory whole", (_, rest, message) => {
  const { cwd, at } = place({ m: FIXTURE, "a.txt": comet.text });
  const cli = join(import.meta.dirname, "../../../dist/cli.cjs");
  const script = `ulimit -f 1; "$0" "$1" a.txt --memory m ${rest}`;
  const result = spawnSync("sh", ["-c", script, process.execPath, cli], { cwd, encoding: "utf8" });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(fs.readFileSync(at("m"))).toEqual(FIXTURE);
  expect(fs.readdirSync(cwd).filter((name) => name.startsWith("."))).toEqual([]);
});

test("nothing is saved when the reader has gone", async () => {
  const { at } = place({ "a.txt": comet.text });
  const child = start([at("a.txt"), "--memory", at("m")]);
  child.stdout.destroy();
  await once(child, "exit");
  expect(fs.existsSync(at("m"))).toBe(false);
});

test("runs at once lose nothing", async () => {
  const documents = [...flood, ...chess, comet];
  const { at, ids } = place(Object.fromEntries(documents.map((one) => [`${one.id}.json`, json(one)])));
  await Promise.all(documents.map(({ id }) => once(start([at(`${id}.json`), "--memory", at("m")]), "exit")));
  expect(ids().sort()).toEqual(documents.map(({ id }) => id).sort());
}, 30_000);

test("a kill at any moment of the save leaves a whole memory, and the next run clears up", async () => {
  const { cwd, at, tidings, ids } = place({ m: FIXTURE, "a.json": json(comet) });
  for (const delay of [0, 1, 2, 4, 6, 9, 13, 20]) {
    const child = start([at("a.json"), "--memory", at("m")]);
    const watcher = fs.watch(cwd, () =>
      delay ? setTimeout(() => child.kill("SIGKILL"), delay) : child.kill("SIGKILL"),
    );
    await once(child, "exit");
    watcher.close();
    expect(ids().filter((id) => id !== "comet")).toEqual(["flood-1", "note", "2"]);
  }
  expect(tidings("a.json").status).toBe(0);
  expect(fs.readdirSync(cwd).sort()).toEqual(["a.json", "m"]);
}, 30_000);

test("a writer waits for another's draft, and starts again if it loses its own", async () => {
  const { cwd, at } = place({ ".m.elsewhere-1-a.tmp": "" });
  let calls = 0;
  const done = replaceFile(at("m"), () => {
    if (++calls === 1) fs.rmSync(at(fs.readdirSync(cwd)[0]));
    return `call ${calls}`;
  });
  expect(calls).toBe(0);
  fs.utimesSync(at(".m.elsewhere-1-a.tmp"), 0, 0);
  await done;
  expect(fs.readFileSync(at("m"), "utf8")).toBe("call 2");
});

test("news of which nothing fits the budget stays unread", () => {
  const { tidings } = place({ "page.txt": "The ferry runs every hour from Monday." });
  for (const command of [[], ["digest"]])
    expect(tidings(...command, "page.txt", "--tokens", "2").status).toBe(0);
  expect(tidings("page.txt").stdout).toContain("The ferry runs");
});
