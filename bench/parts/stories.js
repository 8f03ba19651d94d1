// How well `digest` tells the stories of a feed apart, and whether it knows which ones continue.
import { digest } from "../../dist/index.js";
import { bCubed } from "../support/b-cubed.js";
import { readJsonLines } from "../support/data.js";
import { count } from "../support/report.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function scoresOf(feeds) {
  const scores = feeds.map(({ current, stories }) => {
    const found = digest({ current, stories: 1, sentences: 1 });
    const groups = [...found.stories, ...found.leftOut].map(({ documents }) => documents);
    return bCubed(groups, stories);
  });
  return ["precision", "recall", "f1"].map((name) => mean(scores.map((score) => score[name])));
}

function cutTo({ current }, stories) {
  const ids = new Set(stories.flat());
  return { current: current.filter(({ id }) => ids.has(id)), stories };
}

/** Feeds of five items: three of one story and one each of the next two. */
function smallFeeds(feed) {
  return feed.stories
    .slice(2)
    .map((third, k) =>
      cutTo(feed, [feed.stories[k].slice(0, 3), feed.stories[k + 1].slice(0, 1), third.slice(0, 1)]),
    );
}

function joined(feeds) {
  return {
    current: feeds.flatMap(({ current }, k) => current.map((one) => ({ ...one, id: `${k} ${one.id}` }))),
    stories: feeds.flatMap(({ stories }, k) => stories.map((ids) => ids.map((id) => `${k} ${id}`))),
  };
}

/** One document of each story is new. Of every other story, the rest were read. */
function continuations(feed) {
  const stories = feed.stories.filter(({ length }) => length > 1);
  const { current } = cutTo(
    feed,
    stories.map((ids) => ids.slice(0, 1)),
  );
  const read = stories.filter((_, k) => k % 2 === 0);
  const previous = cutTo(
    feed,
    read.map((ids) => ids.slice(1)),
  ).current;
  const continuing = new Set(read.flat());
  return digest({ current, previous, sentences: 1 }).stories.flatMap(({ documents, continues }) =>
    documents.map((id) => ({ said: continues, truth: continuing.has(id) })),
  );
}

export function run({ data, quick }) {
  if (!data.feeds) return { tables: [] };
  const feeds = readJsonLines(data.feeds, quick ? 4 : Infinity);
  const sets = [...new Set(feeds.map(({ set }) => set))].map((name) => {
    const own = feeds.filter(({ set }) => set === name);
    return [`\`${name}\``, own.length, scoresOf(own)];
  });
  const distinct = feeds.filter(({ set }) => set !== "mostly-single");
  const small = distinct.flatMap(smallFeeds);
  const large = joined(distinct);
  const rows = [
    ...sets,
    ["Mean of the sets", feeds.length, [0, 1, 2].map((k) => mean(sets.map(([, , scores]) => scores[k])))],
    ["Cut to 5 items", small.length, scoresOf(small)],
    [`Joined into one of ${count(large.current.length)} items`, 1, scoresOf([large])],
  ].map(([name, size, scores]) => [name, count(size), ...scores.map((score) => score.toFixed(3))]);

  const answers = distinct.flatMap(continuations);
  const said = (truth) => {
    const those = answers.filter((answer) => answer.truth === truth);
    return `${(100 * mean(those.map((answer) => Number(answer.said)))).toFixed(0)}% of ${count(those.length)}`;
  };
  return {
    tables: [
      {
        name: "stories",
        caption: "B-cubed scores on `feeds.jsonl`:",
        head: ["Feeds", "Number", "Precision", "Recall", "F1"],
        rows,
      },
      {
        name: "continuing",
        caption: "With one new document of each story, and the rest of every other story read:",
        head: ["Story", "Said to continue"],
        rows: [
          ["Partly read", said(true)],
          ["Not read", said(false)],
        ],
      },
    ],
  };
}
