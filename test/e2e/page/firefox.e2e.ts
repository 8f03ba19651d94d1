import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { column, pdf } from "../../formats/samples.js";
import { scratch } from "../../support/scratch.js";
import { flood } from "../../support/stories.js";
import { launchFirefox } from "../browser.js";
import { startHost } from "./host.js";

test("in Firefox, the page reads files, tells what is new, and remembers it offline", async () => {
  const [host, browser] = await Promise.all([startHost(), launchFirefox()]);
  onTestFinished(() => browser.close().finally(host.close));
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  const textOf = (selector) =>
    page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  const waitForText = (selector, text) =>
    expect.poll(() => textOf(selector), { timeout: 90_000, interval: 200 }).toContain(text);

  await page.goto(host.url);
  await waitForText("#result", "Left out as known");
  const folder = scratch({
    "monday.txt": flood[0].text,
    "tuesday.pdf": await pdf([column(flood[1].text.split(/(?<=\.) /))]),
  });
  await (await page.$("#read [type=file]")).uploadFile(join(folder, "monday.txt"));
  await waitForText("#read", "monday.txt");
  await (await page.$(".intake [type=file]")).uploadFile(join(folder, "tuesday.pdf"));
  await waitForText("#result .was del", "800");

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.down = /./;
  await page.reload();
  await waitForText("#result .was del", "800");
  await page.click("#result .was .quote");
  await waitForText("dialog mark", "About 800 people");
  expect(errors).toEqual([]);
});
