// The packed library, loaded as each platform's users would load it, with no configuration.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { example as task } from "../support/example.js";
import { launchBrowser } from "./browser.js";

/** Installed here and not with tidings, as workerd alone is over 100 MB. */
const TOOLS = ["vite@8.4.5", "workerd@1.20261211.1"];
const ENTRIES = {
  tidings: "tidings",
  core: "tidings/core",
  evaluation: "tidings/eval",
  languages: "tidings/languages",
};

const folder = mkdtempSync(join(tmpdir(), "tidings-anywhere-"));
const project = join(folder, "project");

const run = (command, args, cwd = project) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => writeFileSync(join(project, name), text);

const importing = (name, specifier) => `import * as ${name} from "${specifier}";`;
const requiring = (name, specifier) => `const ${name} = require("${specifier}");`;

/** `use` makes a statement of the expression that gives the result. */
function program(load, use) {
  const loads = Object.entries({ ...ENTRIES, user: "./work.js" }).map(([name, specifier]) =>
    load(name, specifier),
  );
  const result = `JSON.stringify(user.work({ ${Object.keys(ENTRIES)} }, ${JSON.stringify(task)}))`;
  return [...loads, use(result)].join("\n");
}
const printing = (result) => `console.log(${result});`;
const showing = (result) => `document.querySelector("output").textContent = ${result};`;
const pageFor = (script) =>
  `<!doctype html><meta charset="utf-8"><output></output><script type="module" src="${script}"></script>`;

/** What the page at `path` shows, with `root` served as static files. */
async function shownAt(root, path) {
  const server = createServer(({ url }, response) => {
    const file = join(root, url);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" });
    response.end(readFileSync(file));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await launchBrowser();
  onTestFinished(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const shown = page
    .goto(`http://127.0.0.1:${server.address().port}/${path}`)
    .then(() => page.locator("output:not(:empty)").textContent({ timeout: 60_000 }));
  return JSON.parse(await Promise.race([shown, failure]));
}

let expected = null;

beforeAll(() => {
  run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], ".");
  const tarball = join(folder, readdirSync(folder)[0]);
  mkdirSync(project);
  write("package.json", JSON.stringify({ private: true, type: "module" }));
  run("npm", [
    "install",
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
    "--ignore-scripts",
    tarball,
    ...TOOLS,
  ]);
  cpSync("test/e2e/anywhere/work.js", join(project, "work.js"));
  write("node.js", program(importing, printing));
  expected = JSON.parse(run(process.execPath, ["node.js"]));
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("Node, by import, finds the news", () => {
  expect(expected.summaries.map(({ status }) => status)).toEqual(expected.summaries.map(() => "ok"));
  expect(expected.summaries[0].text).toContain("3,400");
  expect(expected.spanish.sentences[0].supersedes[0].text).toContain("doce");
});

test("Node, by require", () => {
  write("node.cjs", program(requiring, printing));
  expect(JSON.parse(run(process.execPath, ["node.cjs"]))).toEqual(expected);
});

test.each([
  ["node", "esm", "bundle.mjs"],
  ["node", "cjs", "bundle.cjs"],
  ["browser", "iife", "bundle.js"],
])("one file from esbuild for %s as %s, away from node_modules", (platform, format, name) => {
  const outfile = join(folder, name);
  buildSync({
    entryPoints: [join(project, "node.js")],
    bundle: true,
    minify: true,
    platform,
    format,
    outfile,
  });
  expect(JSON.parse(run(process.execPath, [outfile], folder))).toEqual(expected);
});

test("a plain module script", async () => {
  const byPath = (name, specifier) =>
    importing(name, specifier.replace(/^tidings(.*)/, "./node_modules/tidings/dist$1/index.js"));
  write("plain.js", program(byPath, showing));
  write("plain.html", pageFor("plain.js"));
  expect(await shownAt(project, "plain.html")).toEqual(expected);
});

test("a Vite build", async () => {
  write("main.js", program(importing, showing));
  write("index.html", pageFor("/main.js"));
  run(process.execPath, ["node_modules/vite/bin/vite.js", "build"]);
  expect(await shownAt(join(project, "dist"), "index.html")).toEqual(expected);
});

test("workerd", async () => {
  write(
    "worker.js",
    program(importing, (result) => `export default { fetch: () => new Response(${result}) };`),
  );
  // As Wrangler bundles a worker: these conditions, and each .wasm file a module of its own.
  buildSync({
    entryPoints: [join(project, "worker.js")],
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
    outdir: join(project, "deployed"),
  });
  write(
    "deployed/config.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [
        (name = "worker.js", esModule = embed "worker.js"), (name = "core.wasm", wasm = embed "core.wasm")]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
  );
  const binary = run(process.execPath, ["--input-type=commonjs", "-p", 'require("workerd").default']).trim();
  const workerd = spawn(binary, ["serve", "deployed/config.capnp", "--control-fd=1"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void workerd.kill("SIGKILL"));
  const [announcement] = await once(workerd.stdout, "data");
  const response = await fetch(`http://127.0.0.1:${JSON.parse(announcement).port}/`);
  expect(await response.json()).toEqual(expected);
});
