import { toDocument } from "../../../formats/document.js";
import { parametersOf, race as raceOne } from "../../../research/bench/race.js";
import { type RaceReport, raceRows } from "../../../research/bench/report.js";
import { ENTRANTS } from "../../../research/bench/runs.js";
import { renderCsv } from "../../../research/csv.js";
import { exportProgramme } from "../../../research/programme/export.js";
import { generatedTask, problemOf } from "../../../research/programme/problem.js";
import { withUniqueIds } from "../../../task/ids.js";
import type { Item } from "../state/documents.js";
import type { Settings } from "../state/settings.js";
import { loadLanguage } from "./language.js";

interface RaceInput {
  /** What the problem is called. */
  name: string;
  items: Item[];
  settings: Settings;
}

/** The page has no CSV writer of its own to load. */
export type RaceResult = RaceReport & { csv: string };

async function taskOf({ items, settings }: RaceInput) {
  if (settings.raceSize > 0) return generatedTask(settings.raceSize);
  const [current, previous] = [true, false].map((isNew) => {
    const own = items.filter(({ read }) => (read === undefined) === isNew);
    return withUniqueIds(own.map(({ document }) => document)).map(toDocument);
  });
  return { current, previous, language: await loadLanguage(settings.language, current) };
}

/** The user's are stored by method and name, as in `qpsum.penalty`. */
function chosenParameters({ raceParameters }: Settings): RaceReport["parameters"] {
  const parameters = parametersOf(ENTRANTS);
  for (const [key, value] of Object.entries(raceParameters)) {
    const [method, name] = key.split(".");
    parameters[method] = { ...parameters[method], [name]: value };
  }
  return parameters;
}

/** The solvers take turns, which spreads a busy spell of the device over all of them. */
export async function race(input: RaceInput, progress: (race: RaceResult) => void): Promise<RaceResult> {
  const problem = problemOf(await taskOf(input));
  const { tolerance, raceRounds } = input.settings;
  const report: RaceReport = {
    machine: navigator.userAgent,
    tolerance,
    parameters: chosenParameters(input.settings),
    runs: [],
  };
  const sized = { problem: input.name, sentences: problem.count, previousCount: problem.previousCount };
  const lanes = ENTRANTS.map((entrant) => raceOne(problem, entrant, report));
  for (let round = 0; round < raceRounds; round++) {
    for (const [index, lane] of lanes.entries())
      report.runs[index] = { ...sized, ...(await lane.next()).value };
    progress({ ...report, csv: "" });
  }
  return { ...report, csv: renderCsv(raceRows(report)) };
}

/** A method's programme, as a QPS file for other solvers. */
export async function exportProblem(input: RaceInput & { method: string }): Promise<string> {
  return exportProgramme(
    problemOf(await taskOf(input)),
    input.method,
    chosenParameters(input.settings)[input.method],
  ).qps;
}
