import { expect, test } from "vitest";
import { summarize } from "../../src/entries/index.js";
import { renderCited } from "../../src/report/cited.js";
import { renderMail } from "../../src/report/html/mail.js";
import { renderHtml } from "../../src/report/html/page.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { renderRows } from "../../src/report/rows.js";
import { summaryReport } from "../../src/report/summary.js";
import { renderTerminal } from "../../src/report/terminal.js";

const KNOWN = "Tom Beck runs the union.";
const NEW = "He resigned on Friday.";
const documents = {
  previous: [{ id: "a", text: `Ana Ruiz runs the port. ${KNOWN}` }],
  current: [{ id: "b", text: `Ana Ruiz runs the port. ${KNOWN} ${NEW}` }],
};
const report = summaryReport(summarize(documents), documents, {});
const terminal = (shown) => renderTerminal(shown, { columns: 80, color: false });

test.each(Object.entries({ terminal, renderRows, renderMarkdown, renderHtml, renderMail, renderCited }))(
  "%s labels the context, and puts it above its sentence",
  (_, render) => expect(render(report)).toMatch(/context[^.]{0,160}Tom Beck runs the union\..*He resigned/is),
);

test("a pipe's first field is still the summary alone", () => {
  const rows = renderRows(report).trimEnd().split("\n");
  expect(rows.map((row) => row.split("\t")[0])).toEqual(["", NEW]);
});
