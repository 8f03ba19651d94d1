import { readFileSync } from "node:fs";
import { toDocument } from "../../src/formats/document.js";
import { readSource } from "../../src/formats/read.js";

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function readLines(folder, name) {
  const lines = readFileSync(`${folder}/${name}.jsonl`, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The jobs of documents.json, each with its files read into a task and its patterns compiled. */
export async function readJobs(folder) {
  const read = async (name) => {
    if (!name) return [];
    const documents = await readSource({ name, bytes: readFileSync(`${folder}/documents/${name}`) });
    return documents.map(toDocument);
  };
  const compile = (patterns) => patterns.map((pattern) => new RegExp(pattern, "i"));
  const jobs = [];
  for (const { kind, current, previous, words, facts, junk } of JSON.parse(
    readFileSync(`${folder}/documents.json`),
  )) {
    const task = { current: await read(current), previous: await read(previous), words };
    jobs.push({ kind, name: current, task, facts: compile(facts), junk: compile(junk) });
  }
  return jobs;
}
