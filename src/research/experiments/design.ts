// The experiments of Li, Du and Shen (section 8.3) and of the Decayed DivRank paper (section 4.3), as data.

export interface Run {
  name: string;
  method: string;
  options: Record<string, unknown>;
  /** Whether the run is given the task's aspects or category. */
  guided?: true;
}

export interface Sweep {
  /** The paper's symbol, and the option that sets it. */
  parameter: string;
  values: number[];
  /** The paper plots this measure's F. */
  measure: "rouge1" | "rouge2";
}

export interface Experiment {
  title: string;
  /** The runs of a series are each compared, task by task, with the one at index `baseline`: by default the first. */
  series: { runs: Run[]; baseline?: number }[];
  /** Runs only on the tasks that have aspects or a category. */
  guided?: true;
  /** Each series has one run for each of the sweep's values. */
  sweep?: Sweep;
}

const LEAD_BOOST = 0.3;
/** Stands for the paper's 0, at which the system is singular. */
const LEAST_FIT = 1e-6;
const FITS = [LEAST_FIT, 0.01, 0.05, 0.1, 0.3, 0.5, 0.7, 0.9];
const SUPPRESSIONS = [0, 0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064];
const PENALTIES = [0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1];
/** What section 8.3.3 fixes while it varies the suppression. */
const FIXED = { smoothness: 0.95, fit: 0.05 };

function run(method: string, options: Run["options"] = {}, label?: string): Run {
  return { name: label === undefined ? method : `${method} (${label})`, method, options };
}

const againstFirst = (...runs: Run[]) => ({ runs });

const variants = (method: string, ...names: string[]) => ({
  runs: names.map((name) =>
    run(
      method,
      { strategy: name.startsWith("S") ? "separate" : "incorporate", normalized: name.endsWith("N") },
      name,
    ),
  ),
});

const steps = (method: string, values: number[], optionsAt: (value: number) => Run["options"]) => ({
  runs: values.map((value) => run(method, optionsAt(value), String(value))),
});

/** The systems of tables 5 and 6 that can be run. */
const PAPER_BASELINES = [
  ...["mrsp", "pnr2", "smmr", "mmr"].map((method) => run(method)),
  ...[1, 0.5, 0.3].map((threshold) => run("relevance", { threshold }, String(threshold))),
  run("lead"),
];
const OTHER_METHODS = ["ddrank", "divrank", "lexrank", "textrank", "coverage"].map((method) => run(method));
const PROPOSED = ["qpsum", "qcqpsum"];

export const EXPERIMENTS: Record<string, Experiment> = {
  methods: {
    title: "All methods",
    series: [againstFirst(run("qpsum"), run("qcqpsum"), ...PAPER_BASELINES, ...OTHER_METHODS)],
  },
  qcqpsum: {
    title: "QCQPSum against the paper's baselines",
    series: [againstFirst(run("qcqpsum"), ...PAPER_BASELINES)],
  },
  suppression: {
    title: "Suppression off and on",
    series: [
      againstFirst(run("qpsum", { penalty: 0 }, "off"), run("qpsum", {}, "on")),
      againstFirst(run("qcqpsum", { suppression: 0, penalty: 0 }, "off"), run("qcqpsum", {}, "on")),
    ],
  },
  variants: {
    title: "The eight variants",
    series: [variants("qpsum", "S-U", "I-U", "S-N", "I-N"), variants("qcqpsum", "S-N", "I-N", "S-U", "I-U")],
  },
  boost: {
    title: "The first-sentence boost",
    series: PROPOSED.map((method) =>
      againstFirst(run(method), run(method, { leadBoost: LEAD_BOOST }, "boost")),
    ),
  },
  decay: {
    title: "DDRank against DivRank",
    series: [againstFirst(run("divrank"), run("ddrank"))],
  },
  guided: {
    title: "DDRank's two runs",
    guided: true,
    series: [
      againstFirst(
        { ...run("ddrank", { guide: "topic" }, "run 12"), guided: true },
        { ...run("ddrank", { guide: "aspects" }, "run 26"), guided: true },
        // Both runs select so as to cover the aspects, which the paper does not. This shows what that adds.
        run("ddrank", {}, "no aspects"),
      ),
    ],
  },
  alpha3: {
    title: "The weight of the topic, α₃",
    sweep: { parameter: "α₃ (fit), with smoothness 1 − α₃", values: FITS, measure: "rouge1" },
    series: PROPOSED.map((method) => ({
      ...steps(method, FITS, (fit) => ({ fit, smoothness: 1 - fit })),
      baseline: FITS.indexOf(FIXED.fit),
    })),
  },
  alpha4: {
    title: "QCQPSum's suppression, α₄",
    sweep: { parameter: "α₄ (suppression), with β = 2α₄", values: SUPPRESSIONS, measure: "rouge2" },
    series: [
      steps("qcqpsum", SUPPRESSIONS, (suppression) => ({ ...FIXED, suppression, penalty: 2 * suppression })),
    ],
  },
  beta: {
    title: "QPSum's penalty, β",
    sweep: { parameter: "β (penalty)", values: PENALTIES, measure: "rouge2" },
    series: [steps("qpsum", PENALTIES, (penalty) => ({ ...FIXED, penalty }))],
  },
};
