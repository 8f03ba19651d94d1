import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { methodNames, summarize } from "../../dist/index.node.js";
import { example } from "../support/example.js";
import { launchBrowser } from "./browser.js";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
const FOLDER = "/some/folder/";

let browser: Browser;
let page: Page;
let origin = "";
let requests = [];
let complaints = [];
let unavailable: RegExp | undefined;

// The barest host: a subfolder, and no header but the type.
const server = createServer(({ method, url }, response) => {
  const name = url.replace(FOLDER, "") || "index.html";
  const found = url.startsWith(FOLDER) && existsSync(`dist/web/${name}`);
  requests.push({ method, name, found });
  if (!found || unavailable?.test(name)) return response.writeHead(404).end();
  response
    .writeHead(200, { "Content-Type": TYPES[name.split(".").pop()] })
    .end(readFileSync(`dist/web/${name}`));
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${server.address().port}`;
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

// Every test also shows that the page asked for nothing but its own files, and broke no rule of its policy.
afterEach(async () => {
  await page.context().close();
  expect(complaints).toEqual([]);
  expect(requests.filter(({ method, found }) => method !== "GET" || !found)).toEqual([]);
});

const settled = () => page.locator("#report[aria-busy=false]").waitFor({ state: "attached" });
const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
const card = (name) => page.getByRole("article", { name });
const focused = () => page.locator(":focus");
const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });
const choose = (set, ...files) => page.locator(`#${set} [type=file]`).setInputFiles(files);

async function open(options = {}) {
  [requests, complaints, unavailable] = [[], [], undefined];
  const context = await browser.newContext({
    viewport: { width: 1400, height: 900 },
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(60_000);
  context.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(origin) &&
      !request.url().startsWith("data:")
    )
      complaints.push(request.url());
  });
  page = await context.newPage();
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(origin + FOLDER);
  await settled();
}

async function openEmpty() {
  await open();
  await page.click("#clear");
}

async function shown() {
  await settled();
  return (await page.locator("#summary .now").allTextContents()).join("\n");
}

async function write(set, text) {
  await press("Paste or type", page.locator(`#${set}`));
  await page.keyboard.insertText(text);
}

async function paste(text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

async function race() {
  await page.getByRole("tab", { name: "Solver race" }).click();
  await page.locator("#race[aria-busy=false]").waitFor();
}

test("opens on the example's summary, and follows each setting as the library does", async () => {
  await open();
  expect(await shown()).toBe(summarize(example).text);
  expect(await page.textContent("#time")).toMatch(/\d m?s$/);
  expect(await page.getByText("invented story").isVisible()).toBe(true);
  await press("Copy");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(summarize(example).text);

  for (const method of methodNames.toReversed()) {
    await page.getByLabel("Method").selectOption(method);
    expect(await shown(), method).toBe(summarize({ ...example, method }).text);
  }
  await page.getByLabel("Topic").pressSequentially("bridge repairs");
  await page.getByLabel("Unit").selectOption("sentences");
  await page.getByLabel("Length").fill("3");
  const task = { ...example, topic: "bridge repairs", sentences: 3 };
  expect(await shown()).toBe(summarize(task).text);
  await page.getByLabel("Category").selectOption("accident");
  const guided = summarize({ ...task, category: "accident" });
  expect(await shown()).toBe(guided.text);
  expect(await page.locator(".aspect").allTextContents()).toEqual(
    guided.sentences.flatMap(({ aspect }) => aspect ?? []),
  );
});

test("shades the sources by score, names each verdict, and links every sentence to its place", async () => {
  await open();
  const { sentences, explanation } = summarize({ ...example, explain: true });
  const marks = await page.locator("#current .sentence").evaluateAll((all) =>
    all.map((mark) => {
      const { textContent, dataset } = mark.querySelector(".words");
      return { text: textContent, verdict: mark.querySelector(".tag").textContent, shade: dataset.shade };
    }),
  );
  expect(marks).toMatchObject(explanation.sentences.map(({ text, verdict }) => ({ text, verdict })));
  const shades = marks
    .map(({ shade }, i) => ({ shade, score: explanation.sentences[i].score }))
    .filter(({ shade }) => shade)
    .sort((a, b) => a.score - b.score)
    .map(({ shade }) => shade);
  expect(shades.join("")).toMatch(/^0*1+2+3+4+$/);

  const pair = card("Breach sealed").locator(".pair");
  expect([await pair.locator("del").textContent(), await pair.locator("ins").textContent()]).toEqual([
    "2,000",
    "3,400",
  ]);
  await pair.locator(".old a").click();
  expect(await card("River peaks").locator(":focus").textContent()).toMatch(/^outdatedAbout 2,000 people/);

  for (const [index, { text, document }] of sentences.entries()) {
    await page.locator("#summary .now a").nth(index).click();
    const position = example.current.findIndex(({ id }) => id === document);
    const words = page.locator("#current article").nth(position).locator(":focus .words");
    expect(await words.textContent()).toBe(text);
    const { y } = await words.boundingBox();
    expect(y > 0 && y < 900).toBe(true);
  }
});

test("documents are written, edited, moved, removed and brought back", async () => {
  await openEmpty();
  const [old, fresh] = [
    "The storm killed 12 people in the valley.",
    "The storm killed 47 people in the valley.",
  ];
  await write("previous", old);
  await write("current", old);
  expect(await shown()).toBe("");
  expect(await page.textContent("#notes")).toContain("Nothing new");
  await focused().fill(fresh);
  expect(await shown()).toBe(fresh);
  expect(await page.textContent("#summary del")).toBe("12");

  await press("Mark as read", card("Document 2"));
  expect(await shown()).toBe("");
  await press("Mark as new", card("Document 1"));
  expect(await shown()).toBe(old);
  await press("Remove", card("Document 1"));
  await press("Remove", card("Document 2"));
  expect(await shown()).toBe("");
  await press("Undo");
  await press("Undo");
  expect(await shown()).toBe(old);
  expect(await page.textContent("#summary del")).toBe("47");
});

test("takes picked, dropped and pasted text, and says why it refuses a file", async () => {
  await openEmpty();
  await choose(
    "current",
    file("ferry_20310709.txt", Buffer.from("\ufeffThe café ferry sails again.\r\n", "utf16le")),
    file("photo.png", [0x89, 0x50, 0x4e, 0x47, 0, 0]),
    file("latin.txt", Buffer.from("Un café noir.", "latin1")),
    file("blank.txt", " \n"),
  );
  expect(await card("ferry").locator("time").textContent()).toBe("9 Jul 2031");
  expect(await shown()).toBe("The café ferry sails again.");
  expect(await page.textContent("#current .error")).toMatch(
    /blank.txt is empty.*latin.txt .* not in UTF-8.*photo.png is not a text file/s,
  );

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["The café ferry sails again."], "2031-02-30.txt"));
    return data;
  });
  await page.dispatchEvent("#previous .intake", "drop", { dataTransfer });
  await page.locator("#previous article").waitFor();
  expect(await page.locator("#previous time").count()).toBe(0);
  expect(await shown()).toBe("");

  await page.click("h1");
  await paste("Schools will open on Tuesday.");
  await card("Document 1").waitFor();
  expect(await shown()).toBe("Schools will open on Tuesday.");
});

test("shows the library's error at the control, until it is mended", async () => {
  await open();
  await page.getByLabel("Length").fill("0");
  await settled();
  const message = await page.textContent("#settings [role=alert]");
  expect(message).toContain("words");
  expect(() => summarize({ ...example, words: 0 })).toThrow(message);
  expect(await page.getAttribute("[aria-invalid=true]", "id")).toBe("length");
  await page.getByLabel("Length").fill("40");
  expect(await shown()).toBe(summarize({ ...example, words: 40 }).text);
  expect(await page.locator("[aria-invalid], .error:not(:empty)").count()).toBe(0);
});

test("fetches a language when it is chosen, tries again after a failure, and sets Arabic right to left", async () => {
  await openEmpty();
  const current = "أغلقت العاصفة الجسر يوم الاثنين. أعيد فتح الجسر أمام حركة المرور يوم الجمعة.";
  await write("current", current);
  await press("Done");
  const packs = () => requests.flatMap(({ name }) => /^parts\/(\w\w)-/.exec(name)?.[1] ?? []);
  expect(packs()).toEqual([]);

  unavailable = /^parts\/ar-/;
  await page.getByLabel("Language").selectOption("ar");
  await settled();
  expect(await page.textContent("#settings-error")).toContain("could not be loaded");
  unavailable = undefined;
  await page.getByLabel("Length").fill("8");
  expect(await shown()).toBe(summarize({ current, language: "ar", words: 8 }).text);
  expect(packs()).toEqual(["ar", "ar"]);
  expect(await page.locator(".now:dir(rtl), .text:dir(rtl)").count()).toBe(2);
  complaints = complaints.filter((text) => !text.includes("404"));

  for (const language of await page
    .locator("#language option")
    .evaluateAll((all) => all.map(({ value }) => value))) {
    await page.getByLabel("Language").selectOption(language);
    expect(await shown(), language).toBe(summarize({ current, language, words: 8 }).text);
  }
});

test("markup in a document, a name or the topic stays text", async () => {
  await openEmpty();
  const line = (count) =>
    `The <b>storm</b> &amp; <img src=x onerror=alert(1)> flooded ${count} homes in town.`;
  await page.getByLabel("Topic").fill("<b>storm</b>");
  await choose("previous", file("<b>old.txt", line(12)));
  await choose("current", file("<img src=y>.txt", `${line(47)}\n\n<script>alert(2)</script>`));
  await card("<img src=y>.txt").waitFor();
  await card("<b>old.txt").waitFor();
  expect(await shown()).toContain(line(47));
  expect(await page.textContent("#current .text")).toContain("<script>alert(2)</script>");
  expect(await page.locator("main :is(b, img, script)").count()).toBe(0);
});

test("the policy holds in the page and in its worker, with no header from the host", async () => {
  await open();
  const attempt = (url) =>
    fetch(url).then(
      () => "sent",
      () => "blocked",
    );
  const own = `${origin}${FOLDER}icon.svg`;
  expect(await page.evaluate(attempt, own)).toBe("blocked");
  expect(await page.workers()[0].evaluate(attempt, own)).toBe("blocked");
  const policy = await page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/'unsafe-/);
  expect(readFileSync("docs/page.md", "utf8").replace(/\s+/g, " ")).toContain(policy);
  complaints = complaints.filter((text) => !text.includes(own));
});

test("a huge paste is shown in parts, and its work is dropped for a later edit", async () => {
  await openEmpty();
  const line = (i) => `Gauge ${i} near village${i % 997} showed the river${i % 89} at ${i % 53} metres.\n`;
  const huge = Array.from({ length: 60_000 }, (_, i) => line(i)).join("");
  await write("current", "");
  await settled();
  const [worker] = page.workers();
  // Remove the document as soon as the worker has it, whatever the speed of this machine.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = post;
      post.call(this, message);
      queueMicrotask(() => document.querySelector("#clear").click());
    };
  });
  await Promise.all([worker.waitForEvent("close"), paste(huge)]);
  await write("current", "The ferry sails again.");
  expect(await shown()).toBe("The ferry sails again.");

  await press("Undo");
  await settled();
  expect(await page.textContent("#status")).toContain("of 60,001 sentences");
  expect((await page.textContent("main")).length).toBeLessThan(50_000);
  const last = page.locator("#summary li", { hasText: "Gauge" }).last().locator(".now a");
  await last.click();
  expect(await page.textContent(":focus .words")).toBe(await last.textContent());

  await press("Next part", card("Document 1"));
  await press("Edit", card("Document 1"));
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText("Otters came back.\n");
  await settled();
  expect(await page.textContent("#status")).toContain("of 60,002 sentences");
});

test("races the solvers on the documents at hand", async () => {
  await open();
  await press("Remove", card("Inquiry ordered"));
  await race();
  const count = summarize({ current: example.current.slice(0, 2), explain: true }).explanation.sentences
    .length;
  expect(await page.textContent("#race-status")).toContain(
    `8 of 8 solvers reached the tolerance on ${count} new`,
  );
  const rows = await page
    .locator("#results tr")
    .evaluateAll((all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
  expect(rows).toHaveLength(8);
  for (const [name, time, iterations, residual] of rows) {
    expect(Number.parseFloat(time)).toBeGreaterThan(0);
    expect(Number(residual.replace("−", "-"))).toBeLessThanOrEqual(1e-8);
    const points = await page.locator("#plot title", { hasText: new RegExp(`^${name}:`) }).allTextContents();
    expect(points.length).toBeGreaterThan(1);
    expect(points.at(-1)).toBe(`${name}: ${residual} at iteration ${iterations}, ${time}`);
  }
  expect(await page.getByText("not comparable").isVisible()).toBe(true);
  await page.getByRole("checkbox", { name: "LexRank" }).uncheck();
  expect(await page.locator("#plot .lane").count()).toBe(7);

  await page.getByRole("tab", { name: "Summary" }).click();
  await page.click("#clear");
  await race();
  expect(await page.textContent("#race-status")).toContain("nothing to rank");
});

test("works by keyboard alone, with the focus always in sight", async () => {
  await open();
  const { keyboard } = page;
  const tabTo = async (text, key = "Tab") => {
    for (let step = 0; step < 40; step++) {
      await keyboard.press(key);
      const { label, outline } = await page.evaluate(() => ({
        label: document.activeElement.textContent,
        outline: getComputedStyle(document.activeElement).outlineStyle,
      }));
      expect(outline, label).toBe("solid");
      if (label.startsWith(text)) return;
    }
    throw new Error(`The keyboard does not reach ${text}.`);
  };
  await tabTo("Summary");
  await keyboard.press("ArrowRight");
  expect(await page.getByRole("tabpanel").getAttribute("id")).toBe("race-panel");
  expect(await focused().getAttribute("aria-selected")).toBe("true");
  await keyboard.press("Home");
  await tabTo("Clear all");
  await keyboard.press("Enter");
  await tabTo("Paste or type");
  await keyboard.press("Enter");
  await keyboard.type("The ferry sails again.");
  await keyboard.press("Escape");
  expect(await shown()).toBe("The ferry sails again.");
  await page.locator("#live", { hasText: "Summary: 1 of 1 sentence, 4 words." }).waitFor();

  await tabTo("The ferry", "Shift+Tab");
  await keyboard.press("Enter");
  expect(await page.textContent("#current :focus .words")).toBe("The ferry sails again.");
  await tabTo("1");
  await keyboard.press("Enter");
  expect(await page.textContent("#summary :focus")).toBe("The ferry sails again.");
});

test("fits a small phone in dark mode without scrolling sideways", async () => {
  await open({ viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true, colorScheme: "dark" });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(22, 24, 28)");
  await choose("current", file(`${"long".repeat(40)}.txt`, "unbroken".repeat(2000)));
  await card("longlong").waitFor();
  await press("Edit", card("Breach sealed"));
  await press("Remove", card("River peaks"));
  await page.getByText("What the marks mean").tap();
  await settled();
  expect(await width()).toBe(320);
  await race();
  expect(await width()).toBe(320);
});
