import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDate } from "../../src/task/date.js";

test.each([
  ["2031", "2031-01-01T00:00Z"],
  ["2031-07", "2031-07-01T00:00Z"],
  [" 2024-02-29\n", "2024-02-29T00:00Z"],
  ["2031-07-03 08:30", "2031-07-03T08:30Z"],
  ["2031-07-03T08:30:01.123456", "2031-07-03T08:30:01.123Z"],
  ["2031-07-03T08:30:01,5+05:30", "2031-07-03T03:00:01.500Z"],
  ["2031-07-03 23:30:00 -0130", "2031-07-04T01:00Z"],
  ["Thu, 3 Jul 2031 08:30:00 +0200 (CEST)", "2031-07-03T06:30Z"],
  ["03 Jul 31 08:30 PDT", "2031-07-03T15:30Z"],
  ["3 Jul 99", "1999-07-03T00:00Z"],
])("%j is read as %s", (written, instant) => {
  expect(parseDate(written)).toBe(Date.parse(instant));
});

test.each([
  "",
  "yesterday",
  "01/02/2024",
  "2023-02-29",
  "2031-13",
  "2031-07-00",
  "2031-07-03T25:00",
  "2031-07-03T08:60",
  "2031-07-03T08:30+25:00",
  "31 Apr 2031 08:30 GMT",
  "3 Foo 2031 08:30 GMT",
  "3 Jul 2031 08:30 PM",
])("%j is not a date", (written) => {
  expect(parseDate(written)).toBeNaN();
});

test("whatever the platform writes in either form is read back", () => {
  const dates = fc.date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      expect(parseDate(date.toISOString())).toBe(date.getTime());
      expect(parseDate(date.toUTCString())).toBe(date.getTime() - date.getUTCMilliseconds());
    }),
    { seed: 1, numRuns: 300 },
  );
});
