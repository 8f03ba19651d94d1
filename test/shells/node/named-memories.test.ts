import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Reader } from "../../../src/entries/index.js";
import { ask } from "../../../src/features/jobs/jobs.js";
import { NamedMemories } from "../../../src/shells/node/named-memories.js";
import { replaceFile } from "../../../src/shells/node/replace-file.js";
import { scratch } from "../../support/scratch.js";

const DAM = "The dam held through the night.";
const ROADS = "Roads in the valley reopen today.";
const current = `${DAM} ${ROADS}`;

const summarize = (store, name, task) => store.readerOf(name).summarize(task);

function openStore(limits) {
  const parent = scratch();
  const folder = join(parent, "memories");
  return { parent, folder, store: new NamedMemories(folder, limits) };
}

test("a memory is created by adding, kept in the reader's format, and deleted", async () => {
  const { store, folder } = openStore();
  expect(store.has("a")).toBe(false);
  const status = await store.add("a", DAM);
  const saved = readFileSync(store.pathOf("a"));
  expect(status).toEqual({ name: "a", documents: 1, bytes: saved.length });
  const summary = summarize(new NamedMemories(folder), "a", { current });
  expect(summary).toEqual(Reader.load(saved).summarize({ current }));
  expect(summary.text).toBe(ROADS);
  store.delete("a");
  expect(readdirSync(folder)).toEqual([]);
  expect(store.has("a")).toBe(false);
});

test("what is remembered counts at once, and is saved on top of another writer's changes", async () => {
  const { store, folder } = openStore();
  const task = { current: [DAM, "The city museum has named a new director."], stories: 1 };
  const shown = task.current.map(() => {
    const { result, markRead } = ask("digest", task, store.readerOf("a"));
    store.remember("a", markRead);
    return result.stories[0].summary.text;
  });
  expect(shown.sort()).toEqual([...task.current].sort());
  expect(store.has("a")).toBe(false);

  await new NamedMemories(folder).add("a", ROADS);
  await store.save("a");
  const saved = new NamedMemories(folder).readerOf("a");
  expect(saved.summarize({ current: [...task.current, ROADS] }).status).toBe("nothing-new");
});

test("no name reaches outside the folder, or another memory", async () => {
  const { store, parent, folder } = openStore();
  const names = ["../up", "a/b", "a\\b", "..", "\0", "CON", "a", "A", "名".repeat(33)];
  for (const name of names) expect((await store.add(name, DAM)).documents).toBe(1);
  expect(readdirSync(parent)).toEqual(["memories"]);
  expect(readdirSync(folder)).toHaveLength(names.length);
  for (const name of ["", "x".repeat(101), "\ud800", 1]) {
    await expect(store.add(name, DAM)).rejects.toMatchObject({ code: "invalid-value", field: "memory" });
  }
});

test("what is refused changes nothing", async () => {
  const { store, folder } = openStore({ maxMemories: 1, maxMemorySize: 400 });
  await store.add("a", { text: DAM, date: "2031-07-03" });
  const refused = [
    [() => store.add("b", DAM), "limit-exceeded"],
    [() => store.add("a", `${ROADS} `.repeat(20)), "limit-exceeded"],
    [() => store.add("a", [ROADS, 1], "2032-01-01"), "invalid-value"],
    [() => store.import("a", Buffer.from("{")), "damaged-memory"],
  ];
  for (const [attempt, code] of refused) {
    await expect(attempt()).rejects.toMatchObject({ code });
    expect(summarize(store, "a", { current }).text).toBe(ROADS);
  }
  expect(readdirSync(folder)).toHaveLength(1);
  expect((await store.add("a", ROADS, "2032-01-01")).documents).toBe(1);
});

test("a memory is loaded once, and again only if another writer changes it", async () => {
  const { store, folder } = openStore();
  await new NamedMemories(folder).add("a", "The museum is closed.");
  const load = vi.spyOn(Reader, "load");
  await store.add("a", DAM);
  expect(summarize(store, "a", { current }).text).toBe(ROADS);
  expect(load).toHaveBeenCalledTimes(1);
  await new NamedMemories(folder).add("a", ROADS);
  expect(summarize(store, "a", { current }).status).toBe("nothing-new");
  load.mockRestore();
});

test("a damaged file is reported without its path, and left for an import to replace", async () => {
  const { store, folder } = openStore();
  writeFileSync(store.pathOf("a"), '{"format":');
  const error = await store.add("a", DAM).catch((caught) => caught);
  expect(error).toMatchObject({ code: "storage-failure", message: expect.stringContaining("damaged") });
  expect(error.message).not.toContain(folder);
  expect(readFileSync(store.pathOf("a"), "utf8")).toBe('{"format":');
  expect((await store.import("a", Buffer.from(new Reader().save()))).documents).toBe(0);
});

/** Leaves the draft of a save behind, as a kill would. Gives its path. */
async function leaveDraft(path) {
  let draft = "";
  const killed = replaceFile(
    path,
    () => DAM,
    (given) => {
      draft = given;
      throw new Error("killed");
    },
  );
  await expect(killed).rejects.toThrow("killed");
  writeFileSync(draft, DAM);
  return draft;
}

test("what a killed save left goes with its memory, or at the next start", async () => {
  const { store, folder } = openStore();
  await store.add("a", DAM);
  await leaveDraft(store.pathOf("a"));
  store.delete("a");
  expect(readdirSync(folder)).toEqual([]);

  utimesSync(await leaveDraft(store.pathOf("b")), 0, 0);
  writeFileSync(join(folder, ".c.json.elsewhere-1-a.tmp"), "");
  new NamedMemories(folder);
  expect(readdirSync(folder)).toEqual([".c.json.elsewhere-1-a.tmp"]);
});

test("a save leaves alone that of another memory whose long name begins alike", async () => {
  const { store } = openStore();
  const draft = await leaveDraft(store.pathOf("conversation-of-the-user-1"));
  await store.add("conversation-of-the-user-2", ROADS);
  expect(readFileSync(draft, "utf8")).toBe(DAM);
});

test("prepare runs the job that is to come, split as it will be, and only once", async () => {
  const { store } = openStore();
  await store.add("a", DAM);
  const digest = vi.spyOn(Reader.prototype, "digest");
  const splitting = { language: "en", abbreviations: ["approx"] };
  store.prepare("a", "summarize", splitting);
  for (const _ of [1, 2]) store.prepare("a", "digest", splitting);
  expect(digest.mock.calls).toEqual([[expect.objectContaining(splitting)]]);
  await store.add("a", ROADS);
  store.prepare("a", "digest", splitting);
  expect(digest).toHaveBeenCalledTimes(1);
  digest.mockRestore();
});
