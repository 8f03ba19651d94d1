import { tasksOfSize } from "./data.js";
import { importSource } from "./source.js";

const TOPIC_TERMS = 5;

const { termListsOf } = await importSource("src/research/programme/term-lists.ts");

/** The input of `rank` for `size` sentences, half of them read. The topic is the commonest new terms. */
export function termLists(articles, size) {
  const { terms } = termListsOf(tasksOfSize(articles, size, 1)[0]);
  const [previous, current] = [terms.previous, terms.current].map((lists) =>
    lists.map((list) => [...new Set(list)]),
  );
  const counts = new Map();
  for (const term of current.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, TOPIC_TERMS);
  return { previous, current, topic: commonest.map(([term]) => term) };
}
