// What the command costs to start, and the library to download.
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { currentText } from "../support/contenders.js";
import { loadTasks, sourceOf } from "../support/data.js";
import { bin, projectPath, runNode } from "../support/process.js";
import { count, duration } from "../support/report.js";
import { takeTurns, timeEachOnce } from "../support/timing.js";

const GERMAN =
  "Die Brücke über den Fluss wurde am Montag gesperrt. Nach Angaben der Stadt sind zwei Pfeiler beschädigt. " +
  "Eine Fähre soll ab Mittwoch die Pendler zum anderen Ufer bringen. Die Reparatur dauert bis zum Herbst. ";

function scratchFile(name, text) {
  mkdirSync(projectPath("build/bench"), { recursive: true });
  const path = projectPath(`build/bench/${name}`);
  writeFileSync(path, text);
  return path;
}

function commandTable(settings) {
  const text = currentText(loadTasks(settings)[0]);
  const summarizing = (length) => {
    const part = text.slice(0, length);
    const args = [bin.tidings, scratchFile(`${length}.txt`, part)];
    return { name: `\`tidings FILE\`, ${count(part.length)} characters`, args };
  };
  const german = [bin.tidings, scratchFile("german.txt", GERMAN.repeat(20))];
  const commands = [
    { name: "`node` on an empty script", args: [scratchFile("empty.cjs", "")] },
    ...[4000, 40_000].map(summarizing),
    { name: "German, detected", args: german },
    { name: "German, with `--language`", args: [...german, "--language", "de"] },
  ];
  const times = takeTurns(
    commands.map(
      ({ args }) =>
        () =>
          timeEachOnce([() => runNode(args)])[0],
    ),
    settings.quick ? 3 : 21,
  );
  return {
    name: "startup",
    caption: `On ${sourceOf(settings.data.tasks)}:`,
    head: ["Command", "Time", "Over `node`"],
    rows: commands.map(({ name }, index) => [
      name,
      duration(times[index]),
      index ? duration(times[index] - times[0]) : "",
    ]),
  };
}

async function bundleTable() {
  const { outputFiles } = await build({
    stdin: { contents: 'export { summarize } from "./dist/index.js";', resolveDir: projectPath("") },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const [{ contents }] = outputFiles;
  return {
    name: "bundle",
    caption: "In bytes, WebAssembly included:",
    head: ["Browser bundle", "Minified", "Gzipped"],
    rows: [["`summarize`, in English", count(contents.length), count(gzipSync(contents).length)]],
  };
}

export async function run(settings) {
  return { tables: [commandTable(settings), await bundleTable()] };
}
