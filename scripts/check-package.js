// Checks the package as users get it: linted, then installed elsewhere from a tarball and from git.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { libraries, manifest } from "./package/entries.js";
import { inTemporaryFolder, run, runTool } from "./package/tools.js";

const NEWS = "The harbour bridge reopened to traffic on Friday morning.";
const GERMAN = "Die Brücke am Hafen ist seit Freitag wieder für den Verkehr geöffnet.";
const READ = "A storm closed the harbour bridge on Monday evening.";
const JAPANESE = "水位が上がった。";
/** Says that in Shift JIS, so that it cannot be read without the package's CMaps. */
const JAPANESE_PDF = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Count 1 /Kids [3 0 R] >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /J 4 0 R >> >> /Contents 5 0 R >> endobj
4 0 obj << /Type /Font /Subtype /Type0 /BaseFont /MS-Mincho /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Type /Font
  /Subtype /CIDFontType0 /BaseFont /MS-Mincho /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
  /FontDescriptor << /Type /FontDescriptor /FontName /MS-Mincho /Flags 6 >> >>] >> endobj
5 0 obj << /Length 62 >> stream
BT /J 10 Tf 72 600 Td <908588ca82aa8fe382aa82c182bd8142> Tj ET
endstream endobj
trailer << /Root 1 0 R >>`;

/** A user's program. `load` is how its module format brings in an entry. */
const program = (load) => `
const assert = ${load("node:assert/strict")};
${libraries.map(({ specifier }) => `assert.notDeepEqual(Object.keys(${load(specifier)}), []);`).join("\n")}
const { summarize, TidingsError } = ${load("tidings")};
const { rank } = ${load("tidings/core")};
assert.equal(rank({ previous: [["a"]], current: [["a", "b"], ["b"]], topic: ["b"] }).status, "solved");
assert.throws(() => rank(null), TidingsError, "tidings and tidings/core must share one TidingsError");
assert.equal(summarize({ current: "${GERMAN}", language: "de" }).status, "ok");
const task = ${JSON.stringify({ previous: READ, current: `${READ} ${NEWS}` })};
const { Pool, readDocuments } = ${load("tidings/node")};
readDocuments("ja.pdf").then(([{ text }]) => assert.equal(text, "${JAPANESE}"));
new Pool().summarize(task).then((summary) => {
  assert.deepEqual(summary, summarize(task));
  console.log(summary.text);
});
`;

const TYPED_PROGRAM = `
${libraries.map(({ specifier }, index) => `export * as entry${index} from "${specifier}";`).join("\n")}
import { summarize } from "tidings";
export const text: string = summarize({ current: "News." }).text;
// @ts-expect-error: were the types lost to \`any\`, this would pass.
summarize({ current: 1 });
`;

const USER_FILES = {
  "package.json": JSON.stringify({ private: true }),
  "import.mjs": program((specifier) => `await import("${specifier}")`),
  "require.cjs": program((specifier) => `require("${specifier}")`),
  "types.mts": TYPED_PROGRAM,
  "types.cts": TYPED_PROGRAM,
  // Neither Node's types nor the DOM's, and our declarations are checked too.
  "tsconfig.json": JSON.stringify({
    compilerOptions: { module: "node16", lib: ["ES2022"], types: [], strict: true, noEmit: true },
  }),
  "new.txt": `${READ} ${NEWS}`,
  "read.txt": READ,
  "ja.pdf": JAPANESE_PDF,
  "neu.html": `<meta charset="utf-8"><p>${GERMAN}</p>`,
};

function pack(folder) {
  run("npm", ["pack", "--pack-destination", folder]);
  const tarball = readdirSync(folder).find((file) => file.endsWith(".tgz"));
  return join(folder, tarball);
}

/** Commits the working tree to a new repository, so that uncommitted changes are checked as well. */
function commitCopy(repository) {
  const paths = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const path of paths.filter(existsSync)) cpSync(path, join(repository, path));
  const settings = ["user.name=check", "user.email=check@example.invalid", "commit.gpgsign=false"];
  run("git", ["init"], repository);
  run("git", ["add", "."], repository);
  run("git", [...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Check"], repository);
  return `git+${pathToFileURL(repository)}`;
}

function use(node, project) {
  for (const script of ["import.mjs", "require.cjs"]) assert.equal(run(node, [script], project), `${NEWS}\n`);
  const command = join("node_modules", manifest.name, manifest.bin.tidings);
  const summary = (...args) => JSON.parse(run(node, [command, ...args, "--json"], project));
  assert.equal(summary("new.txt", "--seen", "read.txt").text, NEWS);
  // This one loads a reader and a language pack.
  assert.equal(summary("neu.html", "--language", "de").text, GERMAN);
  assert.equal(summary("ja.pdf").text, JAPANESE);
}

function installAndUse(source, project) {
  mkdirSync(project);
  for (const [name, text] of Object.entries(USER_FILES)) writeFileSync(join(project, name), text);
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], project);

  use(process.execPath, project);
  runTool("typescript", [], project);

  const command = resolve(project, "node_modules/.bin/tidings");
  assert.equal(run(command, ["--version"], project).trim(), manifest.version);
}

/** What was built here must run on any supported Node, and also on a release that differs by a patch only. */
function useOn(node, project) {
  assert.notEqual(
    run(node, ["--version"]).trim(),
    process.version,
    `${node} is the Node that built the package`,
  );
  use(node, project);
}

function step(name, check) {
  check();
  console.log(`ok: ${name}`);
}

inTemporaryFolder((folder) => {
  const tarball = pack(folder);
  step("publint", () => runTool("publint", ["run", tarball, "--strict"]));
  step("attw", () => runTool("@arethetypeswrong/cli", [tarball, "--no-definitely-typed"]));
  step("installed from a tarball", () => installAndUse(tarball, join(folder, "from-tarball")));
  const others = (process.env.OTHER_NODES ?? "").split(delimiter).filter(Boolean);
  for (const node of others) step(`run by ${node}`, () => useOn(node, join(folder, "from-tarball")));
  if (others.length === 0) console.log("skipped: other Node releases, as OTHER_NODES names no executable");
  step("installed from git", () => installAndUse(commitCopy(join(folder, "git")), join(folder, "from-git")));
});
