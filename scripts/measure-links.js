// Prints how many new figures and edits are linked to what they replace, and how many other sentences are.
//
//   node scripts/measure-links.js [DATA]
//
// The everyday stories are the tests'. DATA is a folder with figures.jsonl and revisions.jsonl.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { summarize } from "../dist/index.js";

const linesOf = (path) => readFileSync(path, "utf8").trim().split("\n").map(JSON.parse);

function judge(previous, { text, date }) {
  const current = { text, date, spans: [[0, text.length]] };
  return summarize({ previous, current, explain: true }).explanation.sentences[0];
}

const nextDay = (read, text) => judge({ text: read, date: "2031-07-01" }, { text, date: "2031-07-02" });

/** Each case says whether it `isChange`, and whether it `isLinked`. */
function report(name, cases) {
  const share = (isChange) => {
    const some = cases.filter((one) => one.isChange === isChange);
    return `${some.filter(({ isLinked }) => isLinked).length} of ${some.length}`;
  };
  console.log(`${name}: changes linked, ${share(true)}; others linked, ${share(false)}`);
}

for (const name of ["retellings.jsonl", "figure-stories.jsonl"]) {
  const cases = linesOf(new URL(`../test/fixtures/${name}`, import.meta.url)).flatMap(({ read, sentences }) =>
    sentences
      .filter((sentence) => "replaces" in sentence)
      .map(({ text, replaces }) => {
        const { figures = [] } = nextDay(read, text);
        const isMeant = ({ before }) => !replaces || before.includes(replaces) || replaces.includes(before);
        return { isChange: replaces !== null, isLinked: figures.some(isMeant) };
      }),
  );
  report(name, cases);
}

const [folder] = process.argv.slice(2);
if (folder) {
  report(
    "figures.jsonl",
    linesOf(join(folder, "figures.jsonl")).map(({ label, earlier, later }) => ({
      isChange: label === "changed",
      isLinked: "supersedes" in judge(earlier, later),
    })),
  );
  const edits = linesOf(join(folder, "revisions.jsonl")).map(({ read, sentence }) => nextDay(read, sentence));
  const count = (test) => `${edits.filter(test).length} of ${edits.length}`;
  const hidden = count(({ verdict }) => verdict === "repeat" || verdict === "restated");
  console.log(`revisions.jsonl: linked, ${count((edit) => "supersedes" in edit)}; hidden, ${hidden}`);
}
