/** A parser to run with `node parser.cjs`: each word is a noun that hangs on the one before. It logs its starts. */
export const PARSER = {
  "parser.cjs": String.raw`
const fs = require("node:fs");
fs.appendFileSync("starts", "x");
for (const line of fs.readFileSync(0, "utf8").split("\n")) {
  (line.match(/\w+/g) ?? []).forEach((word, i) => console.log([i + 1, word, word, "NOUN", "_", "_", i, "_", "_", "_"].join("\t")));
  console.log();
}`,
};
