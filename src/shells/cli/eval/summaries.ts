// Summaries in files: other systems', to be scored; ours, for other scorers; and people's annotations of either.
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { unescape as unescapeName } from "node:querystring";
import { inputName } from "../../../formats/document.js";
import { renderCsv } from "../../../research/csv.js";
import { measuresOf } from "../../../research/eval/report.js";
import { cut, type Protocol } from "../../../research/eval/score-task.js";
import { lettersOf } from "../../../research/eval/tokens.js";
import { annotatedText, scoreAnnotation } from "../../../research/tac/ducview.js";
import { show, text } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { groupBy } from "../../../task/group-by.js";
import { listFiles } from "../../node/files.js";
import { readText } from "../../node/tac.js";
import { write } from "../out.js";
import { tell } from "../output.js";
import { type Origin, placeOf, readTaskFile, type Scored } from "./tasks.js";

const SCORES_FILE = "scores.csv";

/** What names a task's files. */
export const keyOf = ({ id, line }: Origin) => id ?? `line-${line}`;

/** One system's summaries. */
interface SummaryFile {
  name: string;
  texts: Map<string, string>;
}

const fault = (name: string, message: string) => new TidingsError("invalid-value", `${name}: ${message}`);

function summaryFile(name: string, summaries: { id: string; text: string; path: string }[]): SummaryFile {
  const texts = new Map<string, string>();
  for (const { id, text, path } of summaries) {
    if (texts.has(id)) throw fault(name, `${path} repeats the id ${show(id)}`);
    texts.set(id, text);
  }
  return { name, texts };
}

/** The summaries must pair off with the tasks that were scored. One that is `excused` needs none, but may have one. */
export function checkPairing(
  { name, texts }: SummaryFile,
  tasks: Origin[],
  isExcused: (id: string) => boolean,
): void {
  const byId = groupBy(tasks, keyOf);
  for (const [id, { length }] of byId) {
    if (length > 1) throw fault(name, `two tasks have the id ${show(id)}; give each its own`);
    if (!texts.has(id))
      throw fault(name, `no summary has the id ${show(id)}; every task needs an id and a summary`);
  }
  for (const id of texts.keys())
    if (!byId.has(id) && !isExcused(id)) throw fault(name, `no task has the id ${show(id)}`);
}

/** A folder's files named ID.SYSTEM, or as NIST's D0801-B.M.100.A.7 is. A letter there is a person, and no system. */
async function readNamed(folder: string, kind: RegExp) {
  const files = [];
  for (const { path } of listFiles([folder], tell)) {
    if (!kind.test(path) || basename(path) === SCORES_FILE) continue;
    const name = basename(path).replace(/\.(txt|pan|pyr)$/i, "");
    const [, id, nist, system = ""] = /^(.+?)(\.M\.\d+\.[A-Z])?(?:\.([^.]+))?$/s.exec(name) ?? [];
    if (!(nist && /^[A-Z]$/.test(system)))
      files.push({ path, id: unescapeName(id), system, text: await readText(path) });
  }
  return files;
}

type Named = Awaited<ReturnType<typeof readNamed>>;

export function systemsOf(folder: string, files: Named): SummaryFile[] {
  if (files.length === 0) throw new TidingsError("unreadable-input", `${folder} has no summaries`);
  return Array.from(
    groupBy(files, ({ system }) => system),
    ([system, own]) => summaryFile(system ? `${folder}#${system}` : folder, own),
  );
}

export async function readSummaries(path: string): Promise<SummaryFile[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    return systemsOf(path, await readNamed(path, /./));
  const name = inputName(path);
  const summaries = [];
  for await (const entry of readTaskFile(path)) {
    if ("error" in entry) throw fault(name, entry.error.message);
    const place = `line ${entry.line}`;
    const field = (key: string) => text(entry.task[key], `${name}: ${place}: ${key}`);
    summaries.push({ id: field("id"), text: field("text"), path: place });
  }
  return [summaryFile(name, summaries)];
}

/** Systems are numbered from 1, as NIST numbers its peers. */
export function writeSummaries(folder: string, tasks: Scored[]): void {
  for (const twins of groupBy(tasks, (task) => keyOf(task).toLowerCase()).values())
    if (twins.length > 1)
      throw fault(twins.map(placeOf).join(" and "), "--out needs an id of its own for each");
  const rows = tasks.flatMap((task) =>
    task.scores.map((scores, index) => {
      // An id may hold a slash, and a name that starts with a dot is hidden.
      const file = `${task.fileName ?? encodeURIComponent(keyOf(task)).replace(/^\./, "%2E")}.${index + 1}`;
      write(join(folder, file), scores.text.trim() && `${scores.text.trim()}\n`);
      return { task: keyOf(task), system: scores.system, file, ...measuresOf(scores) };
    }),
  );
  write(join(folder, SCORES_FILE), renderCsv(rows));
}

export async function readPyramids(folder: string) {
  const annotations = (await readNamed(folder, /\.pan$/i)).map((file) => ({
    ...file,
    pan: file.text,
    text: annotatedText(file.text),
  }));
  if (annotations.length === 0) throw new TidingsError("unreadable-input", `${folder} has no .pan file`);
  return { annotations, pyramids: await readNamed(folder, /\.pyr$/i) };
}

/** An annotation counts for the summary whose words it holds, so a summary that has changed since gets no score. */
export function addPyramids(
  tasks: Scored[],
  { annotations, pyramids }: Awaited<ReturnType<typeof readPyramids>>,
  protocol: Protocol,
): void {
  const wordsOf = (text: string) => lettersOf(protocol === "paper" ? cut(text) : text);
  for (const task of tasks) {
    const own = annotations.filter(({ id }) => id === keyOf(task));
    // NIST adds the models' letters, as in D0801-B-ACEG.pyr.
    const pyr = pyramids.find(({ id }) => id.replace(/(?<=^D\d+-[AB])-.*/, "") === keyOf(task));
    for (const scores of task.scores) {
      const match = own.find(({ text }) => wordsOf(text) === wordsOf(scores.text));
      if (match)
        scores.pyramid = scoreAnnotation(
          match.pan,
          pyr?.text ?? "",
          [task.references].flat().length,
          match.path,
        );
    }
  }
  const lacking = tasks.flatMap(({ scores }) => scores.filter(({ pyramid }) => !pyramid));
  for (const [name, { length }] of groupBy(lacking, ({ system }) => system))
    tell(
      `${name} has no Pyramid score: no .pan file holds its summary for ${length} of ${tasks.length} tasks`,
    );
}
