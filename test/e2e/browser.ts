import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The program that an environment variable names, or else the one on the PATH. */
function findProgram(name, variable) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`These tests need ${name}: install it, or set ${variable} to its path.`);
  return path;
}

export function launchBrowser() {
  const executablePath = findProgram("chromium", "CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Playwright drives only its own build of Firefox. Puppeteer drives a stock one, over WebDriver BiDi. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "FIREFOX"),
    timeout: 120_000,
  });
}
