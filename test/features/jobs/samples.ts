const report = (id, date, ...paragraphs) => {
  const parts = ["Flood at Alder", ...paragraphs];
  let start = 0;
  const blocks = parts.map((part, index) => {
    const block = { start, end: start + part.length, kind: index ? "paragraph" : "heading", page: 1 };
    start = block.end + 2;
    return block;
  });
  return { id, date, title: parts[0], source: `Paper ${id}`, text: parts.join("\n\n"), blocks };
};

const monday = report(
  "a",
  "2031-07-03",
  "The flood at Alder has killed 12 people, officials said.",
  "The river broke through the northern embankment during the night.",
  "Schools in the valley will stay closed this week.",
);
const tuesday = report(
  "b",
  "2031-07-04",
  "The flood at Alder has killed 19 people, officials said.",
  "The river broke through the northern embankment during the night.",
  "Schools in the valley will stay closed this week, and the governor has ordered a public inquiry into the pumping station.",
  "Engineers began to rebuild the railway bridge on Tuesday.",
);
const museum = { id: "c", date: "2031-07-12", text: "The city museum has named a new director from Lisbon." };
const update = { id: "t", previous: monday, current: [tuesday, museum] };

/** Tasks of each job, chosen so that their results have most of the optional fields. */
export const SAMPLES = {
  summarize: [
    { ...update, explain: true, topic: "flood deaths" },
    { ...update, explain: true, category: "accident", method: "qcqpsum" },
    { ...update, explain: true, method: "qpsum", options: { solver: "dual", maxIterations: 1 } },
    { ...update, guards: false, sentences: 1 },
  ],
  digest: [update, { ...update, stories: 1, explain: true }],
  changes: [
    { before: monday, after: tuesday, language: "en" },
    { id: "x", before: tuesday.text, after: monday.text, meta: 1 },
  ],
  timeline: [{ current: [monday, tuesday, museum], by: "week", words: 40 }, { current: [monday, tuesday] }],
};
