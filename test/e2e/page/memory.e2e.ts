// What the page keeps: in storage, in the memory's file, and of itself for use offline.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Reader } from "../../../dist/index.node.js";
import { run, start } from "../../shells/cli/run.js";
import { scratch } from "../../support/scratch.js";
import { chess, comet, flood } from "../../support/stories.js";
import {
  choose,
  excuse,
  field,
  file,
  host,
  names,
  open,
  page,
  press,
  saved,
  settled,
  shown,
  texts,
  view,
  write,
} from "./support.js";

const [monday, tuesday] = flood.map(({ text }) => text);

/** Everything in the page's database. Reading it also waits for the writes that have begun. */
const storedText = (tab = page) =>
  tab.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("tidings"));
    return JSON.stringify(await done(database.transaction("page").objectStore("page").getAll()));
  });

test("documents, settings and what was read survive a reload, Back and a second tab, until they are erased", async () => {
  await open();
  await choose("read", file("monday.txt", monday));
  await write(tuesday);
  await field("Words").fill("30");
  await field("Text to add").fill("Half a thought");
  const state = async (tab) => [
    await shown(tab),
    await names("new", tab),
    await names("read", tab),
    await field("Words", tab).inputValue(),
    await field("Text to add", tab).inputValue(),
  ];
  const before = await state();
  expect(before[0]).toContain("2,000");
  await storedText();

  await page.reload();
  expect(await state()).toEqual(before);
  await view("Digest");
  await page.goto(`${host.origin}/elsewhere`);
  await page.goBack();
  await page.locator("[aria-current=page]", { hasText: "Digest" }).waitFor();
  await page.goBack();
  expect(await field("Words").inputValue()).toBe("30");
  expect(await state()).toEqual(before);

  const second = await page.context().newPage();
  await second.goto(host.url);
  expect(await state(second)).toEqual(before);
  await write("Otters have come back to the harbour.", second);
  await press("Mark as read: Text 1");
  await page.getByRole("button", { name: "Text 2", exact: true }).waitFor();
  await second.getByRole("button", { name: "Mark as new: Text 1" }).waitFor();

  await press("Remove: monday.txt", second);
  await press("Erase everything");
  await second.getByText("Nothing is waiting.").waitFor();
  for (const tab of [page, second]) expect(await state(tab)).toEqual(["", [], [], "100", ""]);
  expect([await storedText(), await second.getByText("Undo").count()]).toEqual(["[]", 0]);
});

test("the memory is saved and opened as the command's own file", async () => {
  await open();
  await choose("read", file("monday.txt", monday));
  const memory = await saved("Save memory");
  const cwd = scratch({ "news.memory": memory, "monday.txt": monday, "tuesday.txt": tuesday });
  expect(run(["tuesday.txt", "--memory", "news.memory"], { cwd }).stdout).toContain("[-800-]");

  const fromCommand = readFileSync(join(cwd, "news.memory"), "utf8");
  await press("Erase everything");
  const openMemory = (content) =>
    page.locator("#memory [type=file]").setInputFiles(file("news.memory", content));
  await openMemory(fromCommand.slice(0, -20));
  expect(await texts(".error")).toEqual([expect.stringContaining("damaged")]);
  await openMemory(fromCommand);
  expect(await names("read")).toEqual([expect.stringMatching(/tuesday.txt$/), "monday.txt"]);
  expect(JSON.parse(await saved("Save memory")).documents).toEqual(JSON.parse(fromCommand).documents);
  await write(tuesday);
  expect(await shown()).toBe("");

  await choose("new", file("old.tidings", readFileSync("test/fixtures/version-1.tidings")));
  expect([await texts(".error"), (await names("read")).length > 2]).toEqual([[], true]);
});

test("the example is neither saved nor edited, so it never mixes with the user's documents", async () => {
  await open();
  await press("I have read this");
  expect(JSON.parse(await saved("Save memory")).documents).toEqual([]);
  expect(await texts("#memory .notice p")).toEqual([expect.stringContaining("empty")]);
  await press("River peaks");
  expect(await texts("dialog button")).toEqual(["Close"]);
});

test("another device's memory adds each text once, under a name of its own", async () => {
  const other = new Reader();
  other.read([
    { id: "Text 1", text: tuesday },
    { id: "Text 2", text: monday },
    { id: "Text 2~1", text: comet.text },
    { id: "notes.txt", text: chess[0].text },
  ]);
  await open();
  await write(monday);
  await choose("read", file("notes.txt", chess[1].text));
  for (const _ of ["once", "again"]) {
    await page.locator("#memory [type=file]").setInputFiles(file("other.json", other.save()));
    expect(await names("new")).toEqual([]);
    expect((await names("read")).sort()).toEqual([
      "Text 1",
      "Text 2",
      "Text 3",
      "notes.txt",
      "notes.txt (2)",
    ]);
  }
  const { documents } = JSON.parse(await saved("Save memory"));
  expect(documents.map(({ text }) => text).sort()).toEqual(
    [monday, tuesday, comet.text, chess[0].text, chess[1].text].sort(),
  );
});

test("what release 0.2 stored opens whole", async () => {
  await open();
  await page.evaluate(
    async (entries) => {
      const request = indexedDB.open("tidings");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const transaction = request.result.transaction("page", "readwrite");
      for (const [key, value] of entries) transaction.objectStore("page").put(value, key);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    [
      [
        "document 1 0.5",
        { key: "document 1 0.5", added: 1, read: 5, document: { id: "a.txt", text: monday } },
      ],
      ["document 2 0.5", { key: "document 2 0.5", added: 2, document: { id: "Text 1", text: tuesday } }],
      ["setting topic", "evacuated"],
      ["draft", "Half a thought"],
    ],
  );
  await page.reload();
  expect([await names("read"), await names("new"), await texts("#result .was del")]).toEqual([
    ["a.txt"],
    ["Text 1"],
    ["800"],
  ]);
  expect([await field("Topic or question").inputValue(), await field("Text to add").inputValue()]).toEqual([
    "evacuated",
    "Half a thought",
  ]);
});

test("if storage is refused, the page says so and still works", async () => {
  const before = () => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  };
  await open({ before });
  await choose("read", file("monday.txt", monday));
  await write(tuesday);
  expect(await shown()).toContain("2,000");
  expect(await texts("[role=alert]")).toEqual([expect.stringContaining("does not let the page store")]);
  expect(await saved("Save memory")).toContain("About 800 people");
});

test("if storage is full, the page says so, loses nothing on screen, and stores it once there is room", async () => {
  // Chromium checks its quota only now and then, so the test stands in for a full disk.
  const before = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parameters) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, parameters);
    };
  };
  await open({ before });
  await write(monday);
  await page.evaluate("window.isFull = true");
  await write(tuesday);
  expect(await texts("[role=alert]")).toEqual([expect.stringContaining("no room left")]);
  expect(await names("new")).toEqual(["Text 2", "Text 1"]);
  await press("Remove: Text 1");
  expect(await storedText()).not.toMatch(/800|2,000 people/);

  await page.evaluate("window.isFull = false");
  await field("Words").fill("50");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.reload();
  expect(await names("new")).toEqual(["Text 2"]);
});

async function expectToWorkWithout(stopHost) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await stopHost();
  await page.reload();
  await settled();
  const text = "Die Brücke über den Fluss ist seit Montag gesperrt, und die Fähre fährt nicht mehr.";
  await choose("new", file("brücke.html", `<meta charset="utf-8"><p>${text}</p>`));
  expect(await shown()).toBe(text);
  expect(await page.textContent("#result footer")).toContain("German");
}

test("after one visit it works offline, with a reader and a language that it had not used", async () => {
  await open({ serviceWorkers: "allow" });
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual(
    [],
  );
  await expectToWorkWithout(() => {
    host.down = /./;
  });
});

test.each([
  ["silent", /./],
  ["stalled", /./],
  ["silent", /page\.js/],
])("it loads from its copy while the host is %s on %s", async (state, pattern) => {
  await open({ serviceWorkers: "allow" });
  await expectToWorkWithout(() => {
    host[state] = pattern;
  });
});

test("an upgrade replaces the offline copy, and keeps the documents", async () => {
  await open({ serviceWorkers: "allow" });
  await write(monday);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const copies = (tab) => tab.evaluate(() => caches.keys());
  const [first] = await copies(page);
  host.isUpgraded = true;
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting, { timeout: 60_000 }).toBe(true);

  // The new copy serves at once. The old one stays for as long as a tab may need its parts.
  host.down = /./;
  await choose("read", file("comet.html", `<p>${comet.text}</p>`));
  await page.reload();
  expect([await page.title(), await names("new"), await names("read")]).toEqual([
    expect.stringMatching(/^Upgraded/),
    ["Text 1"],
    [expect.stringContaining("comet")],
  ]);
  expect(await shown()).not.toBe("");
  expect(page.workers().at(-1).url()).toContain("worker-next-");

  await page.goto("about:blank");
  const outside = await page.context().newPage();
  host.down = undefined;
  await outside.goto(`${host.origin}/elsewhere`);
  await expect.poll(() => copies(outside), { timeout: 60_000 }).toEqual([first.replace(/\S+$/, "next")]);
  host.down = /./;
  await page.goto(host.url);
  expect([await page.title(), await names("new")]).toEqual([expect.stringMatching(/^Upgraded/), ["Text 1"]]);
});

test("the page of `tidings serve` works offline too, though it sends the policy as a header", async () => {
  const server = start(["serve", "--port", "0", "--workers", "1"]);
  onTestFinished(() => server.kill());
  let said = "";
  while (!said.includes("\n")) said += (await once(server.stderr, "data"))[0];
  await open({ serviceWorkers: "allow", url: /http:\/\/[\d.:]*\d/.exec(said)[0] });
  await expectToWorkWithout(() => Promise.all([once(server, "exit"), server.kill()]));
});

test("the policy holds in the page and in its worker, with no header from the host", async () => {
  await open({ serviceWorkers: "allow" });
  const attempt = (url) =>
    fetch(url).then(
      () => "sent",
      () => "blocked",
    );
  const own = `${host.url}icon.svg`;
  expect(await page.evaluate(attempt, own)).toBe("blocked");
  expect(await page.workers()[0].evaluate(attempt, own)).toBe("blocked");
  // On a later visit the worker comes through the service worker.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await settled();
  const worker = page.workers().at(-1);
  expect([worker.url(), await worker.evaluate(attempt, own)]).toEqual([
    expect.stringContaining("parts/"),
    "blocked",
  ]);
  const policy = await page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/'unsafe-/);
  expect(readFileSync("docs/page.md", "utf8").replace(/\s+/g, " ")).toContain(policy);
  excuse(/icon\.svg/);
});
