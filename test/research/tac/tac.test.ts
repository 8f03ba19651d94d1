import { expect, test } from "vitest";
import { parseArticle } from "../../../src/research/tac/corpus.js";
import { readTac } from "../../../src/shells/node/tac.js";
import { MINIATURE, tacPaths } from "../../support/tac-miniature.js";

async function read(files = MINIATURE) {
  const tasks = [];
  const warnings = [];
  for await (const task of readTac(tacPaths(files), (message) => warnings.push(message))) tasks.push(task);
  return { tasks, warnings };
}

const mapFiles = (change) => Object.fromEntries(Object.entries(MINIATURE).map(change));
const without = (part) =>
  Object.fromEntries(Object.entries(MINIATURE).filter(([name]) => !name.includes(part)));
const withTopics = (from, to) => ({ ...MINIATURE, "topics.xml": MINIATURE["topics.xml"].replace(from, to) });

test("a topic gives a task for set A, and one for set B with A as read", async () => {
  const { tasks, warnings } = await read();
  const setA = [
    {
      id: "ABC_ENG_20310703.0001",
      title: "Dam fails",
      date: "2031-07-03",
      text: "The Orlen dam failed on Thursday night.\n\nTwo villages were cleared.",
    },
  ];
  const shared = { group: "D0801", topic: "Orlen dam\nFollow the breach & the repairs.", words: 100 };
  expect(tasks.map(({ id }) => id)).toEqual(["D0801-A", "D0801-B", "D1102-A", "D1102-B"]);
  expect(tasks.slice(0, 2)).toStrictEqual([
    {
      ...shared,
      id: "D0801-A",
      meta: "D0801-A.M.100.A",
      current: setA,
      references: ["The Orlen dam failed.\nVillages were cleared."],
    },
    {
      ...shared,
      id: "D0801-B",
      meta: "D0801-B.M.100.A",
      previous: setA,
      current: [
        {
          id: "ABC_ENG_20310706.0002",
          title: "Dam sealed",
          date: "2031-07-06",
          text: "Holt & Sons sealed the breach.",
        },
      ],
      references: ["The breach was sealed.", "Builders sealed the breach."],
    },
  ]);
  expect(tasks[3]).toMatchObject({
    topic: "Ferry trial",
    category: "trial",
    current: [{ date: "2032-03-01" }],
  });
  expect(warnings).toEqual([]);
});

test.each([
  ["CRLF and a byte order mark", ([name, text]) => [name, `\ufeff${text.replaceAll("\n", "\r\n")}`]],
  ["tags in upper case", ([name, text]) => [name, text.replace(/<\/?\w+/g, (tag) => tag.toUpperCase())]],
  ["tags in lower case", ([name, text]) => [name, text.replace(/<\/?\w+/g, (tag) => tag.toLowerCase())]],
  ["no end tags", ([name, text]) => [name, text.replace(/<\/\w+>/g, "")]],
  ["unquoted attributes", ([name, text]) => [name, text.replaceAll('"', "")]],
  ["a suffix on documents' names", ([name, text]) => [name.startsWith("docs") ? `${name}.sgm` : name, text]],
])("the tasks are the same with %s", async (_, change) => {
  expect(await read(mapFiles(change))).toEqual(await read());
});

test("a competing system's summary is not a reference", async () => {
  expect(await read({ ...MINIATURE, "models/D0801-B.M.100.A.12": "A machine wrote this." })).toEqual(
    await read(),
  );
});

test("a set without references is passed over with a warning", async () => {
  const { tasks, warnings } = await read(without("D1102-A.M"));
  expect(tasks.map(({ id }) => id)).toEqual(["D0801-A", "D0801-B", "D1102-B"]);
  expect(warnings).toEqual([expect.stringContaining("D1102-A has no reference")]);
});

test("without <P>, an indent starts a paragraph, and a bare < stays text", () => {
  const { text } = parseArticle(
    "<TEXT>\r\n\tIt fell < 3\r\nfeet.\r\n\tCaf&#233; &#x41; &odd;</TEXT>",
    "x",
    "x",
  );
  expect(text).toBe("It fell < 3 feet.\n\nCafé A &odd;");
});

test.each([
  [without("XYZ20320301"), "lacks document XYZ20320301.0009 of D1102-B"],
  [{ ...without("models"), "models/notes": "" }, "has no reference named like"],
  [{ ...MINIATURE, "models/D0801-B.M.100.A.C": "\n" }, "D0801-B.M.100.A.C is empty"],
  [{ ...MINIATURE, "topics.xml": "{}" }, "has no <topic>"],
  [withTopics('category="5"', 'category="6"'), "topic D1102B has category 6"],
  [withTopics('<doc id="XYZ20320110.0007"/>', ""), "topic D1102B lists no <doc> in <docsetA>"],
  [{ ...MINIATURE, "docs/D1102B/D1102B-A/XYZ20320110.0007": "Plain text." }, "has no <TEXT>"],
])("a damaged corpus is refused with its cause (%#)", async (files, cause) => {
  await expect(read(files)).rejects.toMatchObject({
    code: "unreadable-input",
    message: expect.stringContaining(cause),
  });
});
