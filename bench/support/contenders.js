// Nothing is imported until `load`, so that loading can be timed.

/** About the 100 words that are tidings' default. */
const PEER_SENTENCES = 4;

/** The peers have no notion of what was read, so they get `current` only. */
export const currentText = (task) =>
  [task.current]
    .flat()
    .map((document) => document.text ?? document)
    .join("\n\n");

const tidings = (method) => ({
  name: `tidings ${method}`,
  ours: true,
  input: (task) => ({ ...task, method, options: undefined }),
  load: async () => (await import("../../dist/index.js")).summarize,
});

const wink = (name, pipe) => ({
  name,
  input: currentText,
  async load() {
    const { default: winkNLP } = await import("wink-nlp");
    const { default: model } = await import("wink-eng-lite-web-model");
    const nlp = winkNLP(model, pipe);
    return (text) => nlp.readDoc(text).out(nlp.its.sentenceWiseImportance);
  },
});

const nodeSummarizer = {
  name: "node-summarizer",
  input: currentText,
  async load() {
    const { SummarizerManager } = await import("node-summarizer");
    return (text) => {
      const result = new SummarizerManager(text, PEER_SENTENCES).getSummaryByFrequency();
      // It returns its errors, and a failure must not pass for a fast summary.
      if (result instanceof Error) throw result;
      return result;
    };
  },
};

const textRank = {
  name: "ts-textrank",
  slow: true,
  input: currentText,
  async load() {
    const { default: library } = await import("ts-textrank");
    const config = new library.AbsoluteSummarizerConfig(
      PEER_SENTENCES,
      new library.SorensenDiceSimilarity(),
      new library.DefaultTextParser(),
      0.85,
      library.Summarizer.SORT_OCCURENCE,
    );
    const summarizer = new library.Summarizer(config, new library.NullLogger());
    return (text) => summarizer.summarize(text, "en");
  },
};

/** `load` gives the function that is timed, and `input` its argument for a task. Ratios are to the first. */
export const contenders = [
  ...["auto", "qpsum", "qcqpsum", "ddrank"].map(tidings),
  nodeSummarizer,
  wink("wink-nlp"),
  // Sentence boundaries and parts of speech are all that its ranking reads.
  wink("wink-nlp, sbd and pos only", ["sbd", "pos"]),
  textRank,
];

/** For a fresh process: the milliseconds to load a contender, and for its first call. */
export async function coldStart({ index, task }) {
  const { input, load } = contenders[index];
  const argument = input(task);
  const started = performance.now();
  const call = await load();
  const loaded = performance.now();
  call(argument);
  return { load: loaded - started, first: performance.now() - loaded };
}
