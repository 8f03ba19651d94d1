import { expect, test } from "vitest";
import { renderJson } from "../../../src/report/escape.js";
import { renderRows } from "../../../src/report/rows.js";
import { summaryReport } from "../../../src/report/summary.js";
import { renderTerminal } from "../../../src/report/terminal.js";

function renderText(summary, documents, terminal) {
  const report = summaryReport(summary, { previous: documents, current: documents }, {});
  return terminal ? renderTerminal(report, terminal) : renderRows(report);
}

const text = "Title\r\n\rThe dam held through the night.";
const documents = [{ id: "a.txt", date: "2031-07-03", text }];
const quote = {
  text: text.slice(8),
  set: "current",
  document: "a.txt",
  start: 8,
  end: text.length,
  score: 1,
};
const summary = { status: "ok", text: quote.text, words: 6, sentences: [quote] };

test("a terminal gets wrapped sentences above their sources", () => {
  expect(renderText(summary, documents, { columns: 21, color: false })).toBe(
    "The dam held through\nthe night.\n  a.txt:3, 2031-07-03\n",
  );
});

test("on a terminal, the only escapes are the ones that dim the source", () => {
  const hostile = { ...summary, sentences: [{ ...quote, text: "\x1b[2J\u202e", document: "\x9b\n" }] };
  expect(renderText(hostile, [{ id: "\x9b\n", text }], { columns: 80, color: true })).toBe(
    "\\u001b[2J\\u202e\n  \x1b[2m\\u009b\\u000a:3\x1b[22m\n",
  );
});

test("JSON has no raw controls and parses back to the same value", () => {
  const value = { "\x7f": "\\\x9b\x1b\n\u2028\u202e\u2066" };
  expect(renderJson(value)).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(renderJson(value, 2))).toEqual(value);
});

const guided = {
  ...summary,
  aspects: ["cause", "cost", "harm\x1b"],
  sentences: [
    { ...quote, text: "Loose." },
    { ...quote, text: "Hurt.", aspect: "harm\x1b" },
    { ...quote, text: "Rain.", aspect: "cause" },
  ],
};

test("a terminal gets a heading for each aspect found, in the order asked", () => {
  const source = "  a.txt:3, 2031-07-03\n";
  expect(renderText(guided, documents, { columns: 80, color: false })).toBe(
    `cause:\nRain.\n${source}\nharm\\u001b:\nHurt.\n${source}\nOther:\nLoose.\n${source}`,
  );
});

test("a pipe gets the aspect as a fourth field", () => {
  const source = "\ta.txt:3\t2031-07-03\t";
  expect(renderText(guided, documents)).toBe(
    `Rain.${source}cause\nHurt.${source}harm\\u001b\nLoose.${source}\n`,
  );
});

test("solver reports show a certificate only where the solver gives one", () => {
  const solve = { status: "solved", iterations: 3, residual: 0 };
  const explain = (...solves) =>
    renderText({ ...summary, explanation: { method: "m", sentences: [], solves } }, documents);
  expect(explain(solve)).not.toContain("certified");
  expect(explain({ ...solve, certified: true }, { ...solve, certified: false })).toMatch(
    /\tcertified\n1\t.*\tyes\n2\t.*\tno\n$/,
  );
});

function changed(old, fresh) {
  const supersedes = [{ text: old, set: "previous", document: "old.txt", start: 0, end: old.length }];
  const sentences = [{ ...quote, text: fresh, supersedes }];
  return [{ ...summary, sentences }, [{ id: "old.txt", text: old }, ...documents]];
}

test("a terminal without colour gets the old statement, marked, under the new", () => {
  expect(renderText(...changed("It shut 9 roads.", "It shut 14 roads."), { columns: 20, color: false })).toBe(
    "It shut {+14+}\nroads.\n  a.txt:3,\n  2031-07-03\n  was: It shut [-9-]\n  roads.\n    old.txt:1\n",
  );
});

test("changed words are coloured, and colours take no room on the line", () => {
  const output = renderText(...changed("It shut 9.", "It shut 14."), { columns: 21, color: true });
  expect(output).toContain("It shut \x1b[32m{+14+}\x1b[39m.\n");
  expect(output).toContain("  was: It shut \x1b[31m[-9-]\x1b[39m.\n");
});

test("a pipe gets the sentence unmarked, and the old statement inert on a line of its own", () => {
  expect(renderText(...changed("It\x07 shut 9.", "It never shut 14."))).toBe(
    "It never shut 14.\ta.txt:3\t2031-07-03\n\twas: It\\u0007 shut [-9-].\told.txt:1\t\t{+never+} {+14+}\n",
  );
});
