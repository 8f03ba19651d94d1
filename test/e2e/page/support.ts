// Opens the page in Chromium, and does on it what a user does.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser } from "../browser.js";
import { startHost } from "./host.js";

export const DESKTOP = { viewport: { width: 1360, height: 900 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  colorScheme: "dark",
};
export const SCREENS = [
  ["a light desktop", DESKTOP],
  ["a dark phone", PHONE],
];

let browser: Browser;
let complaints = [];
export let host: Awaited<ReturnType<typeof startHost>>;
export let page: Page;

beforeAll(async () => {
  [host, browser] = await Promise.all([startHost(), launchBrowser()]);
});

afterAll(async () => {
  await browser?.close();
  host?.close();
});

// Every test also shows that the page asked for nothing but its own files, and broke no rule of its policy.
afterEach(async () => {
  await page.context().close();
  expect(complaints).toEqual([]);
  expect(host.requests.filter(({ method, found }) => method !== "GET" || !found)).toEqual([]);
});

/** Drops the errors on the console that a test has caused on purpose. */
export function excuse(pattern) {
  complaints = complaints.filter((text) => !pattern.test(text));
}

/** A first visit. Without `serviceWorkers: "allow"`, the page keeps no copy of itself. */
export async function open({ before, url = host.url, ...options } = {}) {
  Object.assign(host, {
    requests: [],
    down: undefined,
    silent: undefined,
    stalled: undefined,
    isUpgraded: false,
  });
  complaints = [];
  const context = await browser.newContext({
    ...DESKTOP,
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(60_000);
  context.on("request", (request) => {
    const address = request.url().replace(/^blob:/, "");
    if (!address.startsWith(new URL(url).origin) && !address.startsWith("data:")) complaints.push(address);
  });
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("dialog", (dialog) => dialog.accept());
  if (before) await context.addInitScript(before);
  page = await context.newPage();
  await page.goto(url);
  await settled();
}

export async function settled(tab = page) {
  await tab.waitForFunction(
    () => document.querySelector("[aria-busy=false]") && !document.querySelector("#reading"),
  );
}

export async function texts(selector, tab = page) {
  await settled(tab);
  return tab.locator(selector).allTextContents();
}

/** The sentences of the result, without those that they replace. */
export const shown = async (tab = page) => (await texts("#result .now .quote", tab)).join("\n");
export const names = (set, tab = page) => texts(`#${set} .name`, tab);
export const button = (name, tab = page) => tab.getByRole("button", { name, exact: true });
export const press = (name, tab = page) => button(name, tab).click();
export const field = (label, tab = page) => tab.getByLabel(label, { exact: true });
export const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

/** Waits for the source to close, and for the browser's history to follow. */
export async function closed() {
  await page.waitForFunction(() => !document.querySelector("dialog") && !history.state);
}

export async function view(name) {
  await page.getByRole("link", { name, exact: true }).click();
  await page.locator("[aria-current=page]", { hasText: name }).waitFor();
  await settled();
}

export async function choose(set, ...files) {
  await page.locator(set === "read" ? "#read [type=file]" : ".intake [type=file]").setInputFiles(files);
  await settled();
}

export async function write(text, tab = page) {
  await field("Text to add", tab).fill(text);
  await press("Add text", tab);
  await settled(tab);
}

export async function paste(text, html) {
  const copy = (parts) => {
    const blobs = Object.entries(parts).map(([type, content]) => [type, new Blob([content], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  };
  await page.evaluate(copy, { "text/plain": text, ...(html && { "text/html": html }) });
  await page.keyboard.press("ControlOrMeta+V");
  await settled();
}

export async function saved(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
  return readFileSync(await download.path(), "utf8");
}

/** axe finds nothing, the page does not scroll sideways, no text is under 13 pixels, and on a phone no target under 44. */
export async function expectUsable() {
  await settled();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    const hasText = (element) =>
      [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const small = [...document.querySelectorAll("body *")].filter(
      (element) =>
        hasText(element) &&
        element.checkVisibility() &&
        Number.parseFloat(getComputedStyle(element).fontSize) < 13,
    );
    const targets = document.querySelectorAll(
      "a, button, summary, select, textarea, input:not(label input), label:has(input)",
    );
    const cramped = [...targets].filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return innerWidth < 400 && element.checkVisibility() && Math.min(width, height) < 43.9;
    });
    return [
      ...cramped.map(({ outerHTML }) => `cramped: ${outerHTML}`),
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...small.map(({ outerHTML }) => `small: ${outerHTML}`),
    ];
  });
  expect(faults).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}
