import { show } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";

/** Another system's summaries, which must pair off with the tasks by id. */
export class SummaryFile {
  private readonly texts = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(readonly name: string) {}

  add(id: string, text: string, place: string): void {
    if (this.texts.has(id)) throw this.fault(`${place} repeats the id ${show(id)}`);
    this.texts.set(id, text);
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

  /** Marks the summary of a skipped task as used, so that it is not reported as left over. */
  excuse(id: string): void {
    this.taken.add(id);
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
