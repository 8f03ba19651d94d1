import { describe, expect, test } from "vitest";
import { blocks, outline, read } from "./samples.js";

describe("Markdown", () => {
  test.each([
    [
      "The **dam**\nheld, [says](https://example.org) `Senn` ![map](m.png)",
      ["The dam held, says Senn (map)"],
    ],
    [
      "Roads\n=====\n- North\n  - South\n\n1. [x] East\n> West",
      ["Roads", "North", "South", "☑ East", "West"],
    ],
    [
      "- [ ] Hire\n  * [X] Ask\n> + [ ] Pay\n\n- [x](a.html) marks it",
      ["☐ Hire", "☑ Ask", "☐ Pay", "x marks it"],
    ],
    ["|Job|Done|Paid|\n|-|-|-|\n|Roof| [x] |![no](n.png)|", ["Roof — Done: ☑; Paid: no"]],
    ["A.\n\n```js\nrun();\n```\n\n    indented();\n\nB.", ["A.", "run();", "indented();", "B."]],
    ["| Town | Depth |\n|---|---|\n| Senn | 4 m |", ["Senn — Depth: 4 m"]],
    ["R&amp;D \\* 2 < 3 <em>is</em><!-- no --> so.<script>x()</script>", ["R&D * 2 < 3 is so."]],
    ["It took 10~20 or 30~40 ~~years~~ days.", ["It took 10~20 or 30~40 days."]],
    ["It held.[^1] See [[Dam|the dam]].\n\n[^1]: Barely.", ["It held. See the dam.", "Barely."]],
    ["Match `[^a]` here.", ["Match [^a] here."]],
    ["Set <title> to List<T>.\n\nIt held.", ["Set <title> to List<T>.", "It held."]],
    ["> [!NOTE]\n> It held.\n\n{{< figure src=a >}}", ["It held."]],
    ["---\nIt held.\n\n---\nIt fell.", ["It held.", "It fell."]],
    ['import {\n  A\n} from "a" \nexport const b = {\n  c: 1\n}\n\nIt held.', ["It held."]],
    [
      "<script src=a.js/>\n\nIt *held*. <UI.Select a={1 > 0} />\n\n<textarea/>\nIt *fell*.",
      ["It held.", "It fell."],
    ],
    ['import duty is the "dam tax"', ['import duty is the "dam tax"']],
    ['<Hero a="b > c" on={() => { go() }} />\n\n<Select>\n    It **held**.\n</Select>', ["It held."]],
    ['!!! note "Dam"\n    It *held*.\n\n~~~\n[[x]]\n~~~', ["It held.", "[[x]]"]],
    ["---\nLength (minutes): 4\n---\nIt held.", ["It held."]],
    ["---\nTime to read this post: 4\ndate: 2031-07-03\n---\nIt held.", ["It held."]],
    [
      "|Quarter|Year||||\n|---|---|---|---|---|\n|2030|2031|2030|2031||\n|---|---|---|---|---|\n|Sales|4|5|16|19|",
      ["Sales — Quarter 2030: 4; Quarter 2031: 5; Year 2030: 16; Year 2031: 19"],
    ],
    ["||Quarter||\n|-|-|-|\n||2030|2031|\n|Sales|4|5|", ["Sales — Quarter 2030: 4; Quarter 2031: 5"]],
  ])("%j", async (source, expected) => {
    expect(await blocks("a.md", source)).toEqual(expected);
  });

  test.each([
    '---\ntitle: "Dam: held"\ndate: 2031-07-03 # checked\ntags:\n  - a\n---\n',
    "\ufeff---\r\nTitle: Dam: held\r\nDate: 3 July 2031\r\n---\r\n",
    '+++\ntitle = "Dam: held"\ndate = 2031-07-03\n[extra]\ntitle = "No"\n+++\n',
  ])("front matter %j gives the title and date", async (front) => {
    expect(await read("a.md", `${front}It held.`)).toEqual([
      { id: "a.md", title: "Dam: held", date: "2031-07-03", text: "It held." },
    ]);
  });

  test("without them, the heading and the file's name do", async () => {
    expect(await read("2031-07-03.md", "---\ndate: soon\n---\n# The *dam*")).toMatchObject([
      { title: "The dam", date: "2031-07-03" },
    ]);
  });
});

test.each([
  ["# Dam\n## Roads\nShut.", ["title: Dam", "heading2: Roads", "paragraph: Shut."]],
  ["# 2.0\n- New\n# 1.0\n- Old", ["heading1: 2.0", "list-item: New", "heading1: 1.0", "list-item: Old"]],
  ["![](a.png)\n\n*The dam.*\n\n*It held.*", ["caption: The dam.", "paragraph: It held."]],
  [
    "Fig. 2. Depths.\n\nFigure 2 shows depths.",
    ["caption: Fig. 2. Depths.", "paragraph: Figure 2 shows depths."],
  ],
  ["**Roads**\n\n**Fare: £4**\n\nShut.", ["heading1: Roads", "paragraph: Fare: £4", "paragraph: Shut."]],
  [
    "Photo by Valley desk\n\nImages by radar show ice.",
    ["caption: Photo by Valley desk", "paragraph: Images by radar show ice."],
  ],
  ["[^1]: Barely\nso.\n[^2]: Yes.", ["footnote: Barely so.", "footnote: Yes."]],
  ["## References\n1. Dams (2030).", ["heading2: References", "reference: Dams (2030)."]],
  ["## References\nThey point at values.", ["heading2: References", "paragraph: They point at values."]],
  ["## Forward-Looking Statements\nRisks.", ["heading2: Forward-Looking Statements", "boilerplate: Risks."]],
  ["## Box contents\n- Four bolts", ["heading2: Box contents", "list-item: Four bolts"]],
  ["## Acknowledgment\nYou agree.", ["heading2: Acknowledgment", "paragraph: You agree."]],
  ['import A from "a";\n\n<A b={1} />\n\n```\n[[x]]\n```', ["code: [[x]]"]],
])("the blocks of %j", async (source, expected) => {
  expect(await outline("a.md", source)).toEqual(expected);
});

test("more lines and marks than the limit are refused", async () => {
  await expect(read("a.md", "|a".repeat(500_001))).rejects.toThrow(/limit of 500000 lines and marks/);
});
