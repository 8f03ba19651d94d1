import { splitSentences } from "../../dist/index.js";
import { tasksOfSize } from "./data.js";
import { importSource } from "./source.js";

const TOPIC_TERMS = 5;

const { english } = await importSource("src/languages/packs/en.ts");
const stopWords = new Set(english.stopWords);

function termsOf({ text }) {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...new Set(words.filter((word) => !stopWords.has(word)).map((word) => english.stem(word)))];
}

/** The input of `rank` for `size` sentences, half of them read. The topic is the commonest new terms. */
export function termLists(articles, size) {
  const [task] = tasksOfSize(articles, size, 1);
  const [previous, current] = [task.previous, task.current].map((texts) =>
    texts.flatMap((text) => splitSentences(text).map(termsOf)),
  );
  const counts = new Map();
  for (const term of current.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, TOPIC_TERMS);
  return { previous, current, topic: commonest.map(([term]) => term) };
}
