import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../../../report/wording.js";
import { download } from "../download.js";
import { duration, scientific } from "../format.js";
import { Runner, runOnce } from "../runner.js";
import { items } from "../state/documents.js";
import { change, settings } from "../state/settings.js";
import { Choice, NumberField } from "../views/fields.js";
import { bound } from "../views/settings.js";
import { Plot, plotAsSvg, Swatch } from "./plot.js";
import { CONTESTS, type Lane, type RaceResult, SOLVERS } from "./solvers.js";
import { median } from "./timing.js";
import { remarkOn, tableAsCsv, verdictOn } from "./verdict.js";

const SIZES: [number, string][] = [
  [0, "Your documents"],
  ...[100, 300, 1000, 3000, 10_000].map((size): [number, string] => [
    size,
    `${size.toLocaleString("en")} generated sentences`,
  ]),
];
const TOLERANCES = [1e-4, 1e-6, 1e-8, 1e-10, 1e-12].map((value): [number, string] => [
  value,
  scientific(value, 0),
]);

function Parameters({ values }: { values: RaceResult["parameters"] }) {
  const { raceParameters } = settings.value;
  const field = (method: string, name: string) => {
    const key = `${method}.${name}`;
    const set = (value = 0) => change({ raceParameters: { ...raceParameters, [key]: value } });
    return (
      <NumberField
        key={key}
        label={name}
        min={0}
        step="any"
        value={raceParameters[key] ?? values[key]}
        onChange={set}
      />
    );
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

function Table({
  lanes,
  hidden,
  onToggle,
}: {
  lanes: Lane[];
  hidden: number[];
  onToggle(solver: number): void;
}) {
  const row = (lane: Lane, solver: number) => {
    const { milliseconds, iterations, residual } = lane.points[lane.points.length - 1];
    const remark = remarkOn(solver, lane);
    return (
      <tbody key={solver}>
        <tr>
          <th scope="row">
            <label>
              <input type="checkbox" checked={!hidden.includes(solver)} onChange={() => onToggle(solver)} />
              <Swatch solver={solver} />
              {SOLVERS[solver].name}
            </label>
          </th>
          <td>
            {duration(milliseconds)}
            <small>{lane.rounds.length > 1 && `median ${duration(median(lane.rounds))}`}</small>
          </td>
          <td>{iterations}</td>
          <td>{scientific(residual)}</td>
        </tr>
        {remark && (
          <tr>
            <td class="hint remark" colSpan={4}>
              {remark}
            </td>
          </tr>
        )}
      </tbody>
    );
  };
  return (
    <table>
      <caption class="unseen">Where each solver ended. Its box shows it in the plot.</caption>
      <thead>
        <tr>
          {["Solver", "Best time", "Steps", "Residual"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      {lanes.map(row)}
    </table>
  );
}

/** Races while it is in view, in a worker of its own. */
function useRace() {
  const [state, setState] = useState<{ race?: RaceResult; done: boolean; failure?: string }>({ done: false });
  const runner = useMemo(
    () =>
      new Runner("race", {
        result: (race, done) => setState({ race, done }),
        failure: (failure) => setState(({ race }) => ({ race, done: true, failure })),
      }),
    [],
  );
  const input = { items: items.value, settings: settings.value };
  const start = () => {
    setState(({ race }) => ({ race: race && { ...race, lanes: [] }, done: false }));
    runner.run(input);
  };
  useLayoutEffect(start, [input.items, input.settings]);
  useEffect(() => () => runner.stop(), []);
  return { ...state, input, start };
}

function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      requestAnimationFrame(() => setWidth(contentRect.width)),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, width] as const;
}

export function Race() {
  const { race, done, failure, input, start } = useRace();
  const [hidden, setHidden] = useState<number[]>([]);
  const [exportFailure, setExportFailure] = useState("");
  const [holder, width] = useWidth();
  const svg = useRef<SVGSVGElement>(null);
  const lanes = race?.lanes ?? [];
  const isComplete = done && !failure && lanes.length > 0;

  const size =
    race && `${counted(race.currentCount, "new sentence")}, against ${race.previousCount} already read`;
  const ending = isComplete
    ? `${counted(lanes[0].rounds.length, "round")} on ${size}.`
    : "There is nothing to rank. Add a new document, or choose generated sentences.";
  const saveProblem = () =>
    runOnce("exportProblem", input).then(
      (text) => download("qpsum.qps", "text/plain", text),
      ({ message }) => setExportFailure(message),
    );
  return (
    <div id="race" aria-busy={!done}>
      <section class="settings" aria-labelledby="race-title">
        <h2 id="race-title">Which solver is the fastest?</h2>
        <div class="fields">
          <Choice label="Problem" options={SIZES} {...bound("raceSize")} />
          <Choice label="Tolerance" options={TOLERANCES} {...bound("tolerance")} />
          <NumberField label="Rounds" min={3} max={100} {...bound("raceRounds")} />
          <button type="button" class="primary" onClick={start}>
            Race again
          </button>
        </div>
        <Parameters values={race?.parameters ?? {}} />
      </section>
      <p class={failure || exportFailure ? "error" : "hint"} id="race-status" role="status">
        {failure || exportFailure || (done ? ending : "Racing…")}
      </p>
      <div class="verdicts">
        {CONTESTS.map(({ name, rivals }) => {
          const verdict = isComplete ? verdictOn(lanes, rivals) : undefined;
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
          <div id="plot" ref={holder}>
            <Plot
              svg={svg}
              lanes={[...lanes.entries()].filter(([solver]) => !hidden.includes(solver))}
              tolerance={settings.value.tolerance}
              width={width}
            />
          </div>
          <p class="hint">
            Every point is a real solve on this device. Only two solvers of one problem are rivals: the other
            methods solve problems of their own, and each solver has its own kind of step and of residual.
            None of this says whose summary is better.
          </p>
        </div>
        <div class="sheet">
          <Table
            lanes={lanes}
            hidden={hidden}
            onToggle={(solver) =>
              setHidden(
                hidden.includes(solver) ? hidden.filter((other) => other !== solver) : [...hidden, solver],
              )
            }
          />
          {isComplete && (
            <div class="actions">
              <button type="button" onClick={() => download("race.csv", "text/csv", tableAsCsv(lanes))}>
                Save table
              </button>
              <button
                type="button"
                onClick={() => svg.current && download("race.svg", "image/svg+xml", plotAsSvg(svg.current))}
              >
                Save plot
              </button>
              <button type="button" onClick={saveProblem}>
                Save QPSum problem
              </button>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
