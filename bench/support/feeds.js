import { readJsonLines } from "./data.js";
import { seeded } from "./generate.js";

/**
 * Feeds of real articles in a random order, each with its true story as its `group`. One event fills most of a
 * feed, the others have one to four articles, and three to eight more stories have one. An event's articles are
 * drawn from a run of neighbours in time.
 */
export function mixedFeeds({ articles, singles }, { feeds, dominant, seed = 1 }) {
  const random = seeded(seed);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);

  const events = new Map();
  for (const article of readJsonLines(articles).sort((a, b) => a.date.localeCompare(b.date))) {
    if (!events.get(article.group)?.push(article)) events.set(article.group, [article]);
  }
  const alone = new Map(
    readJsonLines(singles).map(({ group, current: [{ text }] }) => [text, { id: group, group, text }]),
  );
  const draw = (event, size) => {
    const run = Math.min(event.length, 2 * size + 20);
    const first = between(0, event.length - run);
    return shuffled(event.slice(first, first + run)).slice(0, size);
  };
  return Array.from({ length: feeds }, (_, feed) =>
    shuffled([
      ...[...events.values()].flatMap((event, index) =>
        draw(event, index === feed % events.size ? between(...dominant) : between(1, 4)),
      ),
      ...shuffled([...alone.values()]).slice(0, between(3, 8)),
    ]),
  );
}

/** Adds one feed's counts to `tally`. A story of the digest stands for the true story that most of its documents have. */
export function judgeDigest(feed, { stories }, tally = {}) {
  const add = (name, amount) => {
    tally[name] = (tally[name] ?? 0) + amount;
  };
  const truth = new Map(feed.map(({ id, group }) => [id, group]));
  const sizeOf = (ids, group) => ids.filter((id) => truth.get(id) === group).length;
  const owners = stories.map(({ documents }) => {
    const [owner] = documents
      .map((id) => truth.get(id))
      .sort((a, b) => sizeOf(documents, b) - sizeOf(documents, a));
    add("misplaced", documents.length - sizeOf(documents, owner));
    return owner;
  });
  const quoted = new Set(
    stories.flatMap(({ summary }) => summary.sentences.map(({ document }) => truth.get(document))),
  );
  add("documents", feed.length);
  for (const group of new Set(truth.values())) {
    add("stories", 1);
    add("appearing", Number(owners.includes(group) && quoted.has(group)));
    const size = sizeOf([...truth.keys()], group);
    if (size < 2) continue;
    const parts = stories
      .filter((_, index) => owners[index] === group)
      .map(({ documents }) => sizeOf(documents, group));
    add("splittable", 1);
    add("split", Number(parts.length > 1));
    add("inSplittable", size);
    add("inMainPart", Math.max(0, ...parts));
  }
  return tally;
}
