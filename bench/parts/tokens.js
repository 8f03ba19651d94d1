// What a budget in tokens keeps of the answers to questions, and how the estimate compares with real tokenizers.
import { countTokens as cl100k } from "gpt-tokenizer/encoding/cl100k_base";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { splitSentences, summarize } from "../../dist/index.node.js";
import { bm25 } from "../../scripts/ranking/bm25.js";
import { now } from "../support/clock.js";
import { readJsonLines } from "../support/data.js";
import { count, duration } from "../support/report.js";
import { importSource } from "../support/source.js";
import { median } from "../support/timing.js";

const SHARES = [0.02, 0.05, 0.1];
const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

const sentencesOf = (documents, language) =>
  documents.flatMap(({ id, text }) =>
    splitSentences(text, { language }).map((sentence) => ({ ...sentence, document: id })),
  );

/** The first sentences that fit together, a line each. */
function firstWithin(sentences, tokens) {
  let room = tokens + 1;
  const end = sentences.findIndex(({ text }) => {
    room -= countTokens(text) + 1;
    return room < 0;
  });
  return end < 0 ? sentences : sentences.slice(0, end);
}

/** tidings starts from the text each time. The others are given their sentences, and BM25 its index, for free. */
const COMPRESSORS = {
  tidings: ({ current, topic }, tokens) => summarize({ current, topic, tokens, countTokens }).sentences,
  "BM25, indexed before": ({ search, topic }, tokens) => firstWithin(search(topic), tokens),
  Truncation: ({ sentences }, tokens) => firstWithin(sentences, tokens),
};

function answersKept(articles, { quick }) {
  const english = articles.filter(({ language }) => language === "en");
  const cases = [0, 1].flatMap((side) => {
    const half = english.filter((_, index) => index % 2 === side);
    const current = half.map(({ id, text }) => ({ id, text }));
    const size = sum(current.map(({ text }) => countTokens(text)));
    const sentences = sentencesOf(current, "en");
    const input = { current, size, sentences, search: bm25(sentences, "en") };
    return half
      .flatMap(({ id, questions }) => questions.map((question) => ({ ...question, ...input, id })))
      .filter((_, index) => index % (quick ? 60 : 4) === 0);
  });
  const rows = Object.entries(COMPRESSORS).map(([name, compress]) => {
    const times = [];
    const kept = SHARES.map((share) => {
      const hits = cases.filter((given) => {
        const { size, id, start } = given;
        const began = now();
        const quotes = compress(given, Math.floor(share * size));
        times.push(now() - began);
        return quotes.some((quote) => quote.document === id && quote.start <= start && start < quote.end);
      });
      return percent(hits.length, cases.length);
    });
    return [name, ...kept, duration(median(times))];
  });
  return {
    name: "answers",
    caption: `Answers kept, of ${cases.length} questions on about ${count(median(cases.map(({ size }) => size)))} tokens:`,
    head: ["", ...SHARES.map((share) => `At ${percent(share, 1)}`), "Time"],
    rows,
  };
}

async function estimates(articles) {
  const { estimateTokens } = await importSource("src/text/token-estimate.ts");
  const rows = [...new Set(articles.map(({ language }) => language))].map((language) => {
    const own = articles.filter((article) => article.language === language);
    const texts = sentencesOf(own, language).map(({ text }) => text);
    const estimated = texts.map(estimateTokens);
    const cells = [countTokens, cl100k].flatMap((tokenizer) => {
      const real = texts.map((text) => tokenizer(text));
      const under = real.filter((tokens, index) => tokens > estimated[index]).length;
      return [percent(sum(real), sum(estimated)), count(under)];
    });
    return [language, count(texts.length), ...cells];
  });
  return {
    name: "estimate",
    caption: "Real tokens as a share of the estimate, and the sentences that it puts too low:",
    head: ["Language", "Sentences", "o200k", "Too low", "cl100k", "Too low"],
    rows,
  };
}

export async function run(settings) {
  if (!settings.data.questions) return { tables: [] };
  const articles = readJsonLines(settings.data.questions);
  return { tables: [answersKept(articles, settings), await estimates(articles)] };
}
