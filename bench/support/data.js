// The inputs. `data` holds the paths of `tasks` and `articles`; what it lacks is generated.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { splitSentences } from "../../dist/index.js";
import { generateArticles, generateTasks, several } from "./generate.js";

export const sourceOf = (path) => (path ? `\`${basename(path)}\`` : "generated text");

export function readJsonLines(path, limit) {
  const lines = readFileSync(path, "utf8").split("\n");
  // Trimming also drops a byte order mark.
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  return filled.slice(0, limit).map((line) => JSON.parse(line));
}

export function loadTasks({ data, quick }) {
  return data.tasks ? readJsonLines(data.tasks, quick ? 4 : Infinity) : generateTasks(quick ? 4 : 40);
}

/** The articles with their `id`, `date` and `group`. Generated ones come five a day, in groups of 700. */
export function loadDocuments({ data, quick }) {
  if (data.articles) return readJsonLines(data.articles, quick ? 300 : Infinity);
  return generateArticles(quick ? 300 : 2700).map((text, index) => ({
    id: String(index),
    date: new Date(Date.UTC(2031, 0, 1 + Math.floor(index / 5))).toISOString(),
    group: Math.floor(index / 700),
    text,
  }));
}

export const loadArticles = (settings) => loadDocuments(settings).map(({ text }) => text);

/** The numbers of sentences at which growth is measured. */
export const sizesFor = ({ quick }) => (quick ? [60, 600] : [600, 6000, 60_000]);

/**
 * A task of `size` sentences from the articles that start at `first`. They go to the two sets in turn, so that
 * at any size what was read is about the same events as what is new.
 */
function taskOfSize(articles, size, first) {
  const sets = several(2, () => ({ documents: [], wanted: size / 2 }));
  for (let taken = 0; sets.some(({ wanted }) => wanted > 0); taken++) {
    if (taken === articles.length) throw new Error(`The articles have fewer than ${size} sentences.`);
    const text = articles[(first + taken) % articles.length];
    const set = sets[0].wanted >= sets[1].wanted ? sets[0] : sets[1];
    const sentences = splitSentences(text).slice(0, set.wanted);
    if (sentences.length > 0) set.documents.push(text.slice(0, sentences.at(-1).end));
    set.wanted -= sentences.length;
  }
  return { previous: sets[0].documents, current: sets[1].documents };
}

/** `count` tasks of `size` sentences, half of them read, from places spread evenly over the articles. */
export function tasksOfSize(articles, size, count) {
  return several(count, (index) => taskOfSize(articles, size, Math.floor((index * articles.length) / count)));
}

/** `size` documents, `perDay` a day. Each time that the articles run out, they come again with other names. */
export function dated(articles, size, perDay) {
  return several(size, (index) => {
    const round = Math.floor(index / articles.length);
    const { text } = articles[index % articles.length];
    return {
      id: `read-${index}`,
      date: new Date(Date.UTC(2020, 0, 1) + Math.floor(index / perDay) * 86_400_000).toISOString(),
      text:
        round === 0
          ? text
          : text.replace(
              /(?<=[a-z] )[A-Z][a-z]{3,}/g,
              `$&${round.toString(36).replace(/\d/g, (digit) => `q${"abcdefghij"[digit]}`)}o`,
            ),
    };
  });
}
