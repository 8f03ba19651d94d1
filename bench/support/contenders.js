// Nothing is imported until `load`, so that loading can be timed. `load` gives the function that is timed, and
// `input` its argument for a task. `prepare`, if there is one, turns that into the call's argument just before the
// clock starts.

/** The peers count their budget in sentences. */
const WORDS_IN_SENTENCE = 25;

export const currentText = (task) =>
  [task.current]
    .flat()
    .map((document) => document.text ?? document)
    .join("\n\n");

/** The peers have no notion of what was read, so they get `current` only. */
const peerInput = (task) => ({
  text: currentText(task),
  sentences: task.sentences ?? Math.ceil((task.words ?? 100) / WORDS_IN_SENTENCE),
});

const loadTidings = async () => (await import("../../dist/index.node.js")).summarize;

export const ours = [
  { name: "tidings, same text", input: ({ previous, ...task }) => task, load: loadTidings },
  { name: "tidings, update task", input: (task) => task, load: loadTidings },
  {
    name: "tidings, a `Reader` that has read the earlier half",
    input: (task) => task,
    async prepare({ previous = [], ...task }) {
      const reader = new (await import("../../dist/index.node.js")).Reader();
      reader.read(previous);
      return { reader, task };
    },
    async load() {
      await loadTidings();
      return ({ reader, task }) => reader.summarize(task);
    },
  },
];

const nodeSummarizer = {
  name: "node-summarizer",
  input: peerInput,
  async load() {
    const { SummarizerManager } = await import("node-summarizer");
    return ({ text, sentences }) => {
      // The faster of its two methods.
      const { summary } = new SummarizerManager(text, sentences).getSummaryByFrequency();
      // It returns its errors, and a failure must not pass for a fast summary.
      if (typeof summary !== "string") throw new Error("node-summarizer gave no summary.");
      return summary;
    };
  },
};

const wink = {
  name: "wink-nlp",
  slow: true,
  input: peerInput,
  async load() {
    const { default: winkNLP } = await import("wink-nlp");
    const { default: model } = await import("wink-eng-lite-web-model");
    // Sentence boundaries and parts of speech are all that its ranking reads.
    const nlp = winkNLP(model, ["sbd", "pos"]);
    return ({ text, sentences }) => {
      const document = nlp.readDoc(text);
      return document
        .out(nlp.its.sentenceWiseImportance)
        .sort((a, b) => b.importance - a.importance)
        .slice(0, sentences)
        .map(({ index }) => document.sentences().itemAt(index).out());
    };
  },
};

const textRank = {
  name: "ts-textrank",
  slow: true,
  input: peerInput,
  async load() {
    const { default: library } = await import("ts-textrank");
    const { AbsoluteSummarizerConfig, Summarizer } = library;
    const [similarity, parser] = [new library.SorensenDiceSimilarity(), new library.DefaultTextParser()];
    return ({ text, sentences }) => {
      const config = new AbsoluteSummarizerConfig(
        sentences,
        similarity,
        parser,
        0.85,
        Summarizer.SORT_OCCURENCE,
      );
      return new Summarizer(config, new library.NullLogger()).summarize(text, "en");
    };
  },
};

export const peers = [nodeSummarizer, wink, textRank];

export const contenderNamed = (name) => [...ours, ...peers].find((contender) => contender.name === name);
