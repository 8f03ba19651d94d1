// Summaries in files: other systems', to be scored, and ours, for other scorers.
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { unescape as unescapeName } from "node:querystring";
import { inputName } from "../../../formats/document.js";
import { renderCsv } from "../../../research/csv.js";
import type { Origin } from "../../../research/eval/report.js";
import type { Scores } from "../../../research/eval/score-task.js";
import { invalid, isRecord, show, text } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { groupBy } from "../../../task/group-by.js";
import { readChunks } from "../../node/bytes.js";
import { listFiles } from "../../node/files.js";
import { parseLine, readLines } from "../../node/json-lines.js";
import { readText } from "../../node/tac.js";
import { write } from "../out.js";
import { tell } from "../output.js";
import { placeOf, type Scored } from "./score-all.js";

const SCORES_FILE = "scores.csv";

/** What names a task's files. */
export const keyOf = ({ id, line }: Origin) => id ?? `line-${line}`;

/** One system's summaries, which must pair off with the tasks by id. */
export class SummaryFile {
  private readonly texts = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(readonly name: string) {}

  add(id: string, text: string, place: string): void {
    if (this.texts.has(id)) throw this.fault(`${place} repeats the id ${show(id)}`);
    this.texts.set(id, text);
  }

  take(task: Origin): string {
    const id = keyOf(task);
    if (this.taken.has(id)) throw this.fault(`two tasks have the id ${show(id)}; give each its own`);
    const summary = this.texts.get(id);
    if (summary === undefined)
      throw this.fault(`no summary has the id ${show(id)}; every task needs an id and a summary`);
    this.taken.add(id);
    return summary;
  }

  /** Marks the summary of a skipped task as used, so that it is not reported as left over. */
  excuse(task: Origin): void {
    this.taken.add(keyOf(task));
  }

  refuseUnused(): void {
    const unused = [...this.texts.keys()].filter((id) => !this.taken.has(id));
    if (unused.length === 0) return;
    const others = unused.length > 1 ? `, nor ${unused.length - 1} more of its ids` : "";
    throw this.fault(`no task has the id ${show(unused[0])}${others}`);
  }

  fault(message: string): TidingsError {
    return new TidingsError("invalid-value", `${this.name}: ${message}`);
  }
}

/** A folder's files named ID.SYSTEM, or as NIST's D0801-B.M.100.A.7 is. A letter there is a person, and no system. */
export async function readNamed(folder: string, kind: RegExp) {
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

export function systemsOf(folder: string, files: Awaited<ReturnType<typeof readNamed>>): SummaryFile[] {
  if (files.length === 0) throw new TidingsError("unreadable-input", `${folder} has no summaries`);
  return Array.from(
    groupBy(files, ({ system }) => system),
    ([system, own]) => {
      const file = new SummaryFile(system ? `${folder}#${system}` : folder);
      for (const { id, text, path } of own) file.add(id, text, path);
      return file;
    },
  );
}

export async function readSummaries(path: string): Promise<SummaryFile[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    return systemsOf(path, await readNamed(path, /./));
  const file = new SummaryFile(inputName(path));
  for await (const line of readLines(readChunks(path))) {
    const place = `line ${line.number}`;
    let summary: [id: string, text: string];
    try {
      const value = parseLine(line);
      if (!isRecord(value)) throw invalid(place, 'an object with "id" and "text"', value);
      summary = [text(value.id, `${place}: id`), text(value.text, `${place}: text`)];
    } catch (error) {
      throw error instanceof TidingsError ? file.fault(error.message) : error;
    }
    file.add(...summary, place);
  }
  return [file];
}

/** Systems are numbered from 1, as NIST numbers its peers. */
export function writeSummaries(folder: string, tasks: Scored<Scores[]>[], systems: { name: string }[]): void {
  const [twins] = [...groupBy(tasks, (task) => keyOf(task).toLowerCase()).values()].filter(
    ({ length }) => length > 1,
  );
  if (twins)
    throw new TidingsError(
      "invalid-value",
      `--out needs an id of its own for ${twins.map(placeOf).join(" and ")}`,
    );
  const rows = tasks.flatMap((task) =>
    task.scores.map(({ text, iterationLimit, milliseconds, pyramid, ...measures }, index) => {
      // An id may hold a slash, and a name that starts with a dot is hidden.
      const file = `${task.fileName ?? encodeURIComponent(keyOf(task)).replace(/^\./, "%2E")}.${index + 1}`;
      write(join(folder, file), text.trim() && `${text.trim()}\n`);
      const scores = Object.entries(measures).flatMap(([name, score]) =>
        isRecord(score)
          ? Object.entries(score).map(([part, value]) => [`${name}_${part}`, value])
          : [[name, score]],
      );
      const annotated = pyramid && { pyramid_original: pyramid.original, pyramid_modified: pyramid.modified };
      return {
        task: keyOf(task),
        system: systems[index].name,
        file,
        ...Object.fromEntries(scores),
        milliseconds,
        ...annotated,
      };
    }),
  );
  write(join(folder, SCORES_FILE), renderCsv(rows));
}
