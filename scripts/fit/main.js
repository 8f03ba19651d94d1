// Fits and cross-validates the judge, and then `auto`: npm run fit -- DATA_FOLDER [--ablate | --judge]
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { WEIGHTS } from "../../src/engine/content/weights.js";
import { fitJudge } from "./judge/index.js";
import { crossValidate, fitWeights, folds, GENRES, install, readGenre } from "./validation.js";

const ABLATIONS = {
  "the graph ranking": ["peakSalience", "unreadSalience", "salience", "openingSalience"],
  frequencies: ["sentences", "documents", "unreadDocuments", "wordCount", "stopPairCount", "stopCount"],
  "the read documents as signals": [
    "readDocuments",
    "unread",
    "unreadDocuments",
    "unreadToday",
    "unreadSalience",
    "freshWords",
  ],
  position: ["position", "wordLead", "openingSalience"],
  dates: ["unreadToday", "lateDay", "quietDay", "dayWord"],
  "cue words": ["event", "past", "personal", "speech", "hedge", "speechWord", "personalWord"],
};

const [given, flag] = process.argv.slice(2);
if (!given) throw new Error("Name the folder of task files: npm run fit -- DATA_FOLDER [--ablate]");
const folder = resolve(process.env.INIT_CWD ?? ".", given);

function print(label, byFile) {
  console.log(
    `| ${label} | ${Object.entries(byFile)
      .map(([file, means]) => `${file}: ${means.join(" | ")}`)
      .join(" | ")} |`,
  );
}

fitJudge(folder);
if (flag === "--judge") process.exit();

console.log("Held-out ROUGE-2 recall and novel ROUGE-2");
for (const [column, genre] of GENRES.entries()) {
  const entries = readGenre(folder, genre);
  const parts = folds(entries, genre.unused);
  print("All signals", crossValidate(column, parts));
  if (flag === "--ablate" && column === 0) {
    for (const [name, signals] of Object.entries(ABLATIONS)) {
      print(`Without ${name}`, crossValidate(column, folds(entries, [...genre.unused, ...signals])));
    }
    print("Without guards", crossValidate(column, parts, { guards: false }));
  }
  install(column, fitWeights(entries, genre.unused));
}

const rows = Object.entries(WEIGHTS).map(([signal, weights]) => `  ${signal}: [${weights.join(", ")}],\n`);
writeFileSync(
  "src/engine/content/weights.ts",
  `// Written by \`npm run fit\`. docs/auto.md says what it was fitted on.
import type { Signal } from "./signals.js";

export const WEIGHTS: Record<Signal, [news: number, long: number]> = {
${rows.join("")}};
`,
);
