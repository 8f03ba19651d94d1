import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../report/wording.js";
import { errorPlot, racePlot } from "../../../research/bench/report.js";
import { nameOf, type Run } from "../../../research/bench/runs.js";
import { scientific } from "../../../research/format.js";
import { plot } from "../../../research/plot.js";
import { download } from "../download.js";
import { Runner, runOnce } from "../runner.js";
import { hasExample, items } from "../state/documents.js";
import { change, settings } from "../state/settings.js";
import { Choice, NumberField } from "../views/fields.js";
import { bound } from "../views/settings.js";
import type { RaceResult } from "../worker/race.js";
import { verdictOn } from "./verdict.js";

/** The problems that have two solvers, and the parameters that can be chosen. */
const CONTESTS = [
  { name: "QPSum", method: "qpsum", parameters: ["smoothness", "fit", "penalty", "margin"] },
  { name: "QCQPSum", method: "qcqpsum", parameters: ["smoothness", "fit", "penalty", "suppression"] },
];
const SIZES = [0, 100, 300, 1000, 3000, 10_000];
const TOLERANCES = [1e-4, 1e-6, 1e-8, 1e-10, 1e-12].map((value): [number, string] => [
  value,
  scientific(value),
]);

function problemName(size: number): string {
  if (size > 0) return `${size.toLocaleString("en")} generated sentences`;
  return hasExample.value ? "The example" : "Your documents";
}

function Parameters({ values }: { values?: RaceResult["parameters"] }) {
  const { raceParameters } = settings.value;
  const field = (method: string, name: string) => {
    const key = `${method}.${name}`;
    const set = (value = 0) => change({ raceParameters: { ...raceParameters, [key]: value } });
    const value = raceParameters[key] ?? (values?.[method] as Record<string, number>)?.[name];
    return <NumberField key={key} label={name} min={0} step="any" value={value} onChange={set} />;
  };
  return (
    <details>
      <summary>Parameters</summary>
      {CONTESTS.map(({ name, method, parameters }) => (
        <fieldset key={name} class="fields">
          <legend>{name}</legend>
          {parameters.map((parameter) => field(method, parameter))}
        </fieldset>
      ))}
      <button type="button" class="link" onClick={() => change({ raceParameters: undefined })}>
        Use the paper's values
      </button>
    </details>
  );
}

function Table({ runs }: { runs: Run[] }) {
  return (
    <table>
      <caption class="hint">
        Median milliseconds. A cold solve starts from nothing, and a warm one from the scores before a pick.
      </caption>
      <thead>
        <tr>
          {["Solver", "Set-up", "Cold", "Warm", "Error"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={nameOf(run)}>
            <th scope="row">{nameOf(run)}</th>
            {[run.setUp, run, run.warm].map((timing) => (
              <td>{timing ? Number(timing.milliseconds.toPrecision(2)) : "–"}</td>
            ))}
            <td>{scientific(run.error)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const runner = new Runner();

/** Races while it is in view. */
export function Race() {
  const [{ race, done, failure }, setState] = useState<{
    race?: RaceResult;
    done?: boolean;
    failure?: string;
  }>({});
  const [attempt, setAttempt] = useState(0);
  const input = { name: problemName(settings.value.raceSize), items: items.value, settings: settings.value };
  const fail = (failure: string) => setState((state) => ({ ...state, done: true, failure }));
  useLayoutEffect(() => {
    setState({ race: race && { ...race, runs: [] } });
    return runner.run("race", input, { result: (race, done) => setState({ race, done }), failure: fail });
  }, [input.items, input.settings, attempt]);

  // The plot is drawn at its real size, so that its labels are as legible on a phone as anywhere.
  const frame = useRef<HTMLDivElement>(null);
  const runs = race?.runs ?? [];
  const { rounds = 0, sentences = 0, previousCount = 0 } = runs[0] ?? {};
  const finished = done && rounds > 0 ? race : undefined;
  const svg = race && rounds > 0 ? plot(errorPlot(race), frame.current?.clientWidth) : "";
  const status = done
    ? `${counted(rounds, "round")} on ${counted(sentences - previousCount, "new sentence")}, against ${previousCount} already read.`
    : `Racing… ${rounds} of ${input.settings.raceRounds} rounds`;
  const saveProblem = (method: string) =>
    runOnce("exportProblem", { ...input, method }).then(
      (text) => download(`${method}.qps`, "text/plain", text),
      ({ message }) => fail(message),
    );
  return (
    <div id="race" aria-busy={!done}>
      <section class="settings" aria-labelledby="race-title">
        <h2 id="race-title">Which solver is the fastest?</h2>
        <div class="fields">
          <Choice
            label="Problem"
            options={SIZES.map((size): [number, string] => [size, problemName(size)])}
            {...bound("raceSize")}
          />
          <Choice label="Tolerance" options={TOLERANCES} {...bound("tolerance")} />
          <NumberField label="Rounds" min={3} max={100} {...bound("raceRounds")} />
          <button type="button" class="primary" onClick={() => setAttempt(attempt + 1)}>
            Race again
          </button>
        </div>
        <Parameters values={race?.parameters} />
      </section>
      <p class={failure ? "error" : "hint"} id="race-status" role="status">
        {failure || status}
      </p>
      <div class="verdicts">
        {CONTESTS.map(({ name, method }) => {
          const verdict = finished && verdictOn(runs.filter((run) => run.method === method));
          return (
            <div key={name} class="sheet">
              <h3>
                {name}: {verdict?.headline ?? (done ? "no result" : "…")}
              </h3>
              <p>{verdict?.details}</p>
            </div>
          );
        })}
      </div>
      <div class="race">
        <div class="sheet">
          <div id="plot" ref={frame} dangerouslySetInnerHTML={{ __html: svg }} />
          <p class="hint">
            Every point is a real solve on this device, and the level line is the tolerance. Only two solvers
            of one method are rivals. None of this says whose summary is better.
          </p>
        </div>
        <div class="sheet">
          <Table runs={runs} />
          {finished && (
            <div class="actions">
              <button type="button" onClick={() => download("race.csv", "text/csv", finished.csv)}>
                Save table
              </button>
              <button
                type="button"
                onClick={() => download("race.svg", "image/svg+xml", racePlot(finished, "error"))}
              >
                Save plot
              </button>
              {CONTESTS.map(({ name, method }) => (
                <button key={name} type="button" onClick={() => saveProblem(method)}>
                  Save {name} problem
                </button>
              ))}
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
