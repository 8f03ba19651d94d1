import { inputName } from "../../../formats/document.js";
import { invalid, isRecord, show, text } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { readChunks } from "../../node/bytes.js";
import { type Line, parseLine, readLines } from "../../node/json-lines.js";

function readSummary(line: Line): { id: string; text: string } {
  const value = parseLine(line);
  const place = `line ${line.number}`;
  if (!isRecord(value)) throw invalid(place, 'an object with "id" and "text"', value);
  return { id: text(value.id, `${place}: id`), text: text(value.text, `${place}: text`) };
}

/** Another system's summaries, which must pair off with the tasks by id. */
export class SummaryFile {
  private readonly texts = new Map<string, string>();
  private readonly taken = new Set<string>();

  private constructor(readonly name: string) {}

  static async read(path: string): Promise<SummaryFile> {
    const file = new SummaryFile(inputName(path));
    for await (const line of readLines(readChunks(path))) file.add(line);
    return file;
  }

  /** The summary for the task at `place`. */
  take(id: string | undefined, place: string): string {
    if (id === undefined) throw this.fault(`the task on ${place} needs an id to find its summary by`);
    if (this.taken.has(id)) throw this.fault(`two tasks have the id ${show(id)}; give each its own`);
    const summary = this.texts.get(id);
    if (summary === undefined) throw this.fault(`no summary has the id ${show(id)}; every task needs one`);
    this.taken.add(id);
    return summary;
  }

  /** Lets the summary of a task that is not being scored go unused. */
  excuse(id: string): void {
    this.taken.add(id);
  }

  refuseUnused(): void {
    const unused = [...this.texts.keys()].filter((id) => !this.taken.has(id));
    if (unused.length === 0) return;
    const others = unused.length > 1 ? `, nor ${unused.length - 1} more of its ids` : "";
    throw this.fault(`no task has the id ${show(unused[0])}${others}`);
  }

  private add(line: Line): void {
    let summary: ReturnType<typeof readSummary>;
    try {
      summary = readSummary(line);
    } catch (error) {
      throw error instanceof TidingsError ? this.fault(error.message) : error;
    }
    if (this.texts.has(summary.id))
      throw this.fault(`line ${line.number} repeats the id ${show(summary.id)}`);
    this.texts.set(summary.id, summary.text);
  }

  private fault(message: string): TidingsError {
    return new TidingsError("invalid-value", `${this.name}: ${message}`);
  }
}
