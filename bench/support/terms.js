import { tasksOfSize } from "./data.js";
import { importSource } from "./source.js";

const TOPIC_TERMS = 5;

const { Problem, termListsOf } = await importSource("src/research/programme/problem.ts");

/** `size` sentences, half of them read, as term lists and as a problem to race on. The topic is the commonest new terms. */
export function problemOfSize(articles, size) {
  const { terms: lists, documentStarts } = termListsOf(tasksOfSize(articles, size, 1)[0]);
  const [previous, current] = [lists.previous, lists.current].map((set) =>
    set.map((list) => [...new Set(list)]),
  );
  const counts = new Map();
  for (const term of current.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, TOPIC_TERMS);
  const terms = { previous, current, topic: commonest.map(([term]) => term) };
  return { terms, problem: new Problem({ terms, documentStarts }) };
}
