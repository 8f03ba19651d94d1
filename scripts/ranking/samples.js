// The tasks whose likely picks were labelled, and the labels.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { toDocument } from "../../src/formats/document.js";
import { readSource } from "../../src/formats/read.js";
import { groupBy } from "../../src/task/group-by.js";
import { readJobs, readLines } from "./data.js";

const ARTICLES = 10;
const WORDS = 100;

/** Each day of each event, after the articles before it. A busy day's later articles are kept out of the fit. */
export function days(folder) {
  const articles = readLines(folder, "articles").sort((a, b) => a.date.localeCompare(b.date));
  const documentsOf = (some) => some.map(({ id, date, text }) => ({ id, date, text }));
  return [...groupBy(articles, ({ group }) => group)].flatMap(([group, own]) =>
    [...groupBy(own, ({ date }) => date)].flatMap(([day, all]) => {
      const previous = documentsOf(own.filter(({ date }) => date < day).slice(-ARTICLES));
      return Array.from({ length: Math.ceil(all.length / ARTICLES) }, (_, batch) => {
        const current = documentsOf(all.slice(batch * ARTICLES, (batch + 1) * ARTICLES));
        return {
          set: "events",
          group,
          name: `${group} ${day}`,
          isFresh: batch > 0,
          task: { previous, current },
        };
      });
    }),
  );
}

/** Stories of the last few years, told by several outlets, and single articles. */
function stories(folder) {
  const told = readLines(folder, "feeds").flatMap(({ current, stories }) =>
    stories.map((ids) => current.filter(({ id }) => ids.includes(id))),
  );
  const single = [...readLines(folder, "single"), ...readLines(folder, "aspects")].map(
    ({ current }) => current,
  );
  return [...told, ...single].map((current, k) => ({
    set: "stories",
    group: `story ${k % 4}`,
    name: `story ${k}`,
    isFresh: k % 3 === 0,
    task: { current },
  }));
}

/** The documents, and the web pages that are in English. */
async function documents(folder) {
  const samples = (await readJobs(folder)).map(({ name, task }) => ({ name, isFresh: false, task }));
  for (const [k, { file }] of readLines(folder, "pages").entries()) {
    const read = await readSource({ name: file, bytes: readFileSync(`${folder}/pages/${file}`) }).catch(
      () => [],
    );
    const current = read.map(toDocument);
    const count = (word) => current[0]?.text.split(` ${word} `).length ?? 0;
    if (count("the") > 3 * (count("der") + count("de")))
      samples.push({ name: file, isFresh: k % 3 === 0, task: { current } });
  }
  return samples.map((sample) => ({ set: "documents", group: sample.name, ...sample }));
}

export async function readSamples(folder) {
  const samples = [...days(folder), ...stories(folder), ...(await documents(folder))];
  return samples.map((sample) => ({ ...sample, task: { words: WORDS, ...sample.task } }));
}

/** Labels name their sentences by this, as the text is its publishers'. */
export const hashOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);

export const LABELS = ["alone", "leaning", "unfit"];

/** By hash, the index of each labelled sentence's label. */
export function readLabels() {
  const hashes = JSON.parse(readFileSync("scripts/ranking/labels.json", "utf8"));
  return new Map(LABELS.flatMap((name, label) => hashes[name].split(" ").map((hash) => [hash, label])));
}
