import type { Task } from "../../../engine/methods/index.js";
import { find, html } from "../dom.js";
import { counted, duration, whole } from "../format.js";
import type { Lane, Race } from "../messages.js";
import { announce, showError } from "../notices.js";
import { Runner } from "../runner.js";
import { plot, scientific, swatch } from "./plot.js";
import { SOLVERS } from "./solvers.js";

const OUTCOMES = {
  waiting: "waiting",
  solved: undefined,
  "iteration-limit": "stopped at the iteration cap",
  "time-limit": "stopped for time",
};

function row(solver: number, { points, outcome }: Lane): HTMLElement {
  const last = points.at(-1);
  const remark = OUTCOMES[outcome ?? "waiting"];
  const figures = last
    ? [duration(last.milliseconds), whole(last.iterations), scientific(last.residual)]
    : ["", "", ""];
  return html(
    "tr",
    {},
    html(
      "th",
      { scope: "row" },
      swatch(solver),
      SOLVERS[solver].name,
      remark && html("small", {}, ` ${remark}`),
    ),
    ...figures.map((figure) => html("td", {}, figure)),
  );
}

/** The second tab. It races only while it is in view, and in a worker of its own. */
export class RacePanel {
  private lanes: Lane[] = [];
  private visible = false;
  private upToDate = false;
  private frame = 0;
  private readonly tolerance = find<HTMLSelectElement>("#tolerance");
  private readonly boxes = SOLVERS.map(() => html("input", { type: "checkbox", checked: "" }));
  private readonly runner = new Runner("race", {
    result: (race, done) => this.show(race, done),
    failure: ({ message }) => {
      showError(find("#race-error"), message);
      this.setStatus("The race did not finish.", false);
    },
  });

  constructor(private readonly task: () => Task) {
    find("#legend").append(...this.boxes.map((box, i) => html("label", {}, box, swatch(i), SOLVERS[i].name)));
    find("#legend").addEventListener("change", () => this.draw());
    find("#race-again").addEventListener("click", () => this.outdate());
    this.tolerance.addEventListener("change", () => this.outdate());
    window.addEventListener("resize", () => this.draw());
  }

  outdate(): void {
    this.upToDate = false;
    if (!this.visible) return;
    this.lanes = [];
    showError(find("#race-error"));
    this.setStatus("Racing…", true);
    this.draw();
    this.runner.run({ task: this.task(), tolerance: Number(this.tolerance.value) });
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    if (!visible) this.runner.cancel();
    else if (this.upToDate) this.draw();
    else this.outdate();
  }

  private setStatus(text: string, busy: boolean): void {
    find("#race-status").textContent = text;
    find("#race").ariaBusy = String(busy);
  }

  private show({ lanes, currentCount, previousCount }: Race, done: boolean): void {
    this.lanes = lanes;
    this.upToDate = done;
    const size = `${counted(currentCount, "new sentence")}, against ${whole(previousCount)} already read`;
    const solved = lanes.filter(({ outcome }) => outcome === "solved").length;
    const ending =
      lanes.length > 0
        ? `${solved} of ${lanes.length} solvers reached the tolerance on ${size}.`
        : "There is nothing to rank. Add a new document on the Summary tab.";
    this.setStatus(done ? ending : `Racing on ${size}…`, !done);
    if (done) {
      this.draw();
      announce("result", ending);
    } else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.frame ||= requestAnimationFrame(() => this.draw());
    }
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (!this.visible) return;
    const lanes = [...this.lanes.entries()];
    const chosen = new Map(lanes.filter(([solver]) => this.boxes[solver].checked));
    find("#plot").replaceChildren(plot(chosen, Number(this.tolerance.value), find("#plot").clientWidth));
    const finish = ({ outcome, points }: Lane) =>
      outcome === "solved" ? points[points.length - 1].milliseconds : Number.MAX_VALUE;
    if (this.upToDate) lanes.sort(([, a], [, b]) => finish(a) - finish(b));
    find("#results").replaceChildren(...lanes.map(([solver, lane]) => row(solver, lane)));
  }
}
