import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { expect, test } from "vitest";

const TASK = JSON.stringify({
  previous: "Llegaron 25 barcos.",
  current: "Llegaron veinticinco barcos.",
  language: "es",
});
const node = (type, input, cwd = ".") =>
  execFileSync(process.execPath, [`--input-type=${type}`], { input, cwd, encoding: "utf8" });

async function bundle(contents, platform, format?) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
    platform,
    format,
    logLevel: "silent",
  });
  return outputFiles[0].text;
}

test.each([
  ["module", `import { summarize } from "tidings"; console.log(summarize(${TASK}).status);`],
  ["commonjs", `console.log(require("tidings").summarize(${TASK}).status);`],
  [
    "module",
    `import { Pool } from "tidings/node"; console.log((await new Pool().summarize(${TASK})).status);`,
  ],
])("in Node a code works unregistered: %s, %#", async (type, program) => {
  expect(node(type, program)).toBe("nothing-new\n");
  if (!program.includes("Pool"))
    expect(node("commonjs", await bundle(program, "node"), "..")).toBe("nothing-new\n");
});

test("the packs go along into an ES module bundle for Node", async () => {
  const program = `import { summarize } from "tidings"; console.log(summarize(${TASK}).status);`;
  expect(node("module", await bundle(program, "node", "esm"), "..")).toBe("nothing-new\n");
});

test("a browser bundle holds only the packs that it imports", async () => {
  const code = await bundle(
    `import { registerLanguage, summarize } from "tidings"; import { es } from "tidings/languages";
    registerLanguage(es); console.log(summarize(${TASK}).status);`,
    "browser",
  );
  expect(node("commonjs", code)).toBe("nothing-new\n");
  expect(code.match(/this\.stemWord = /g)).toHaveLength(1);
  for (const word of ["dimanche", "sonntag", "zondag", "aurions"]) expect(code).not.toContain(word);
});

test("the command detects a language, takes a given one, and has the packs in its workers", () => {
  const run = (args, input) =>
    JSON.parse(execFileSync(process.execPath, ["dist/cli.cjs", ...args], { input, encoding: "utf8" }));
  const text = "Am 3. Mai wurde die Brücke über den Fluss gesperrt.";
  expect(run(["-", "--json"], text)).toMatchObject({ language: "de", text });
  expect(run(["-", "--json", "--language", "en"], text).language).toBe("en");
  expect(run(["batch", "-", "--workers", "2"], TASK).status).toBe("nothing-new");
});
