import { expect, test } from "vitest";
import { summarize, timeline } from "../../src/entries/index.js";
import { timelineReport } from "../../src/report/timeline.js";
import { chess, comet, flood } from "../support/stories.js";

test("each period is summarized against all before it, whatever the order given", () => {
  const entries = timeline([flood[2], flood[0], flood[1], comet], { previous: chess, words: 30 });
  const days = [[flood[0]], [flood[1], comet], [flood[2]]];
  expect(entries).toEqual(
    days.map((current, day) => ({
      period: current[0].date,
      summary: summarize({ previous: [...chess, ...days.slice(0, day).flat()], current, words: 30 }),
    })),
  );
});

test.each([
  ["week", "2031-07-06T23:59:00Z", "2031-W27"],
  ["week", "2031-07-07", "2031-W28"],
  ["week", "2021-01-03", "2020-W53"],
  ["week", "2024-12-30", "2025-W01"],
  ["month", "2031-07-31", "2031-07"],
  ["day", "2031-07-03T23:30:00-05:00", "2031-07-04"],
])("the %s of %s is %s", (by, date, period) => {
  expect(timeline({ ...comet, date }, { by })[0].period).toBe(period);
});

test.each([
  ["America/Chicago", "day", "2031-07-03T23:30:00-05:00", "2031-07-03"],
  ["America/Chicago", "day", "Fri, 04 Jul 2031 04:30:00 GMT", "2031-07-03"],
  ["America/Chicago", "day", "2031-07-04T05:30:00Z", "2031-07-04"],
  // The same hour in winter, without daylight saving.
  ["America/Chicago", "day", "2031-01-04T05:30:00Z", "2031-01-03"],
  ["America/Chicago", "day", "2031-07-04", "2031-07-04"],
  ["Pacific/Kiritimati", "day", "2031-07-04T23:00", "2031-07-04"],
  ["Asia/Kolkata", "week", "2031-07-06T18:30:00Z", "2031-W28"],
  ["Asia/Tokyo", "month", "2031-12-31T20:00:00Z", "2032-01"],
])("in %s the %s of %s is %s", (timeZone, by, date, period) => {
  expect(timeline({ ...comet, date }, { by, timeZone })[0].period).toBe(period);
});

test.each([
  ["day", "2031-07-03", "Thursday 3 July 2031"],
  ["week", "2026-02-08", "Week of 2 February 2026"],
  ["week", "2025-01-01", "Week of 30 December 2024"],
  ["week", "2021-01-03", "Week of 28 December 2020"],
  ["month", "2031-07-01", "July 2031"],
])("the %s of %s is headed %s", (by, date, heading) => {
  const { sections } = timelineReport(
    timeline({ ...comet, date }, { by }),
    { previous: [], current: [] },
    {},
  );
  expect(sections[0].heading).toBe(heading);
});

test("a quote's id names one document, though both lists count from 0", () => {
  const [{ summary }] = timeline([{ date: flood[1].date, text: flood[1].text }], { previous: flood[0].text });
  expect(summary.sentences.find(({ supersedes }) => supersedes)).toMatchObject({
    document: "0",
    supersedes: [{ document: "0~1" }],
  });
});

test.each([
  [[comet, "Undated."], {}, "documents[1].date"],
  [[comet], { by: "year" }, "by"],
  [[comet], { timeZone: "Mars/Olympus" }, "timeZone"],
  [[], { method: "best" }, "method"],
])("refuses bad input %#", (documents, options, field) => {
  expect(() => timeline(documents, options)).toThrow(expect.objectContaining({ field }));
});

test("a read document that is renamed shares its id with no other", () => {
  const previous = [
    { id: "report", text: "About 800 people have been evacuated from their homes." },
    { id: "report~1", text: "The flood has damaged 12 bridges in the valley." },
  ];
  const text =
    "About 2,000 people have been evacuated from their homes. The flood has damaged 15 bridges in the valley.";
  const [{ summary }] = timeline([{ id: "report", date: "2031-07-04", text }], { previous });
  const sources = summary.sentences.flatMap(({ supersedes }) => supersedes.map(({ document }) => document));
  expect(new Set(sources).size).toBe(2);
});
