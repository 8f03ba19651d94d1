// What a result lets the user check: what was left out, where a figure came from, and what it was narrowed to.
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import {
  button,
  choose,
  closed,
  expectUsable,
  field,
  file,
  host,
  names,
  open,
  PHONE,
  page,
  press,
  SCREENS,
  saved,
  shown,
  texts,
  view,
} from "./support.js";

const FERRY = "The ferry to the northern islands carries about 300 passengers.";
const LIGHT = "The lighthouse on the western mole was repainted by volunteers.";
const ORDER = "The harbour board has ordered a second ferry from a Danish shipyard.";

test.each(["Summary", "Digest", "Timeline"])(
  "%s lists what it left out as known, and tells it anyway",
  async (name) => {
    await open(PHONE);
    await view(name);
    await choose("read", file("2031-07-03.txt", `${FERRY} ${LIGHT}`));
    await choose("new", file("2031-07-04.txt", `${ORDER} ${FERRY} ${LIGHT}`));
    const times = async () =>
      (await texts("#result .now .quote:not(details *)")).filter((text) => text === LIGHT).length;
    const before = await times();
    await page.getByText("Left out as known").click();
    expect(await texts("#result details .quote")).toEqual([FERRY, FERRY, LIGHT, LIGHT]);
    expect(await texts("#result details .read .credit")).toEqual(
      Array(2).fill(expect.stringContaining("2031-07-03.txt")),
    );
    await expectUsable();

    await button("Tell it anyway").last().click();
    expect([await times(), await texts("#result details .now .quote")]).toEqual([before + 1, [FERRY]]);
    expect((await saved("Save Markdown")).split("Left out as known")[0].split(LIGHT)).toHaveLength(
      before + 2,
    );
    await press("Leave it out again");
    expect([await times(), await texts("#result details .now .quote")]).toEqual([before, [FERRY, LIGHT]]);
  },
);

test("a topic narrows only the view that it was typed in, which says so", async () => {
  await open();
  await view("Compare");
  const all = await shown();
  await view("Summary");
  await field("Topic or question").fill("refunds");
  expect(await texts(".question p")).toEqual([expect.stringContaining("“refunds”")]);
  for (const name of ["Digest", "Timeline", "Compare"]) {
    await view(name);
    expect([await field("Topic or question").inputValue(), await texts(".question")]).toEqual(["", []]);
  }
  expect(await shown()).toBe(all);
  await field("Topic or question").fill("tickets");
  expect(await shown()).not.toBe(all);
  await page.reload();
  expect(await texts(".question p")).toEqual([expect.stringContaining("“tickets”")]);
  await press("Clear the topic");
  expect([await shown(), await texts(".question")]).toEqual([all, []]);
});

test.each(["Summary", "Digest"])("after a topic, only what the %s quoted counts as read", async (name) => {
  await open();
  await view(name);
  await choose("new", file("harbour.txt", `${ORDER} ${LIGHT}`));
  await field("Topic or question").fill("lighthouse");
  expect(await shown()).toBe(LIGHT);
  await press("I have read this");
  expect([await shown(), await names("new")]).toEqual(["", ["harbour.txt"]]);
  await press("Clear the topic");
  expect(await shown()).toBe(ORDER);

  const memory = await saved("Save memory");
  await press("Erase everything");
  await page.locator("#memory [type=file]").setInputFiles(file("memory.json", memory));
  expect(await shown()).toBe(ORDER);
  await press("I have read this");
  expect(await names("read")).toEqual(["harbour.txt"]);
  await press("Mark as new: harbour.txt");
  expect(await shown()).toContain(LIGHT);
});

const terms = (days) =>
  `We refund a cancelled ticket within ${days} days. Dogs travel free on all crossings.`;

test.each([
  ["acme.txt", "acme (1).txt"],
  ["terms-march.txt", "terms-april.txt"],
  ["terms.txt", "terms-v2.txt"],
])("a comparison guesses that %s came before %s, and asks", async (earlier, later) => {
  await open(PHONE);
  await view("Compare");
  await choose("new", file(later, terms(60)), file(earlier, terms(14)));
  expect(await texts("#result .quote ins")).toEqual(["60"]);
  await expectUsable();
  await press(`${later} is earlier`);
  expect([await texts("#result .quote ins"), await texts(".question")]).toEqual([["14"], []]);
});

test("a comparison goes by the documents' dates without asking, and failing those by the files' times", async () => {
  await open();
  await view("Compare");
  await choose("new", file("a-2031-05-01.txt", terms(60)), file("b-2031-04-01.txt", terms(14)));
  expect([await texts("#result .quote ins"), await texts(".question")]).toEqual([["60"], []]);

  await press("Erase everything");
  const folder = scratch({ "a.txt": terms(60), "b.txt": terms(14) });
  utimesSync(join(folder, "b.txt"), new Date("2020-01-01"), new Date("2020-01-01"));
  await choose("new", join(folder, "a.txt"), join(folder, "b.txt"));
  expect([await texts("#result .quote ins"), await texts(".question button")]).toEqual([
    ["60"],
    ["b.txt is earlier", "a.txt is earlier"],
  ]);
});

test("a timeline's days are the reader's, and its weeks are headed by dates", async () => {
  await open({ timezoneId: "America/Chicago" });
  await view("Timeline");
  // Sunday evening there, and Monday in UTC.
  await choose("new", file("late.json", JSON.stringify([{ text: ORDER, date: "2026-02-09T02:00:00Z" }])));
  expect(await texts("#result h3")).toEqual(["Sunday 8 February 2026"]);
  expect(await texts("#new li .hint")).toEqual([expect.stringContaining("8 Feb 2026")]);
  await field("Period").selectOption("week");
  expect(await texts("#result h3")).toEqual(["Week of 2 February 2026"]);
});

test.each(SCREENS)(
  "on %s, a figure's history is a chart whose points open their sources",
  async (_, screen) => {
    const report = (day, count) =>
      file(`2031-07-0${day}.txt`, `About ${count} people have been evacuated from their homes.`);
    await open(screen);
    await choose("read", report(3, "800"), report(4, "2,000"));
    await choose("new", report(5, "3,400"));
    for (const name of ["Summary", "Timeline"]) {
      await view(name);
      const chart = page.locator(".chart").last();
      expect(await chart.locator("text").allTextContents()).toEqual([
        "800",
        "3 Jul",
        "2,000",
        "4 Jul",
        "3,400",
        "5 Jul",
      ]);
      await expectUsable();
      await chart.locator("a").first().click();
      expect([await page.textContent("dialog h2"), await page.textContent("dialog mark")]).toEqual([
        "2031-07-03.txt",
        expect.stringContaining("About 800"),
      ]);
      await press("Close");
      await closed();
    }

    const copy = await page.context().newPage();
    const html = await saved("Save page");
    await copy.route(`${host.origin}/saved.html`, (route) =>
      route.fulfill({ contentType: "text/html", body: html }),
    );
    await copy.goto(`${host.origin}/saved.html`);
    await copy.locator(".chart").last().locator("a").first().click();
    expect(await copy.textContent("mark:target")).toContain("About 800");
  },
);

test("a clause that moved says from where, and a quote's context stands above it and opens its source", async () => {
  const rules = (allowed, forbidden) =>
    `# Park\n\n## Allowed\n\nPicnics on the lawn are fine. ${allowed}\n\n## Forbidden\n\nOpen fires under the trees. ${forbidden}\n`;
  const dogs = "Dogs without a lead on the beach.";
  await open(PHONE);
  await view("Compare");
  await choose("read", file("park.md", rules(dogs, "")));
  await choose("new", file("park.md", rules("", dogs)));
  expect(await texts("#result :is(h3, .moved .label, .moved .quote)")).toEqual([
    expect.stringContaining("Forbidden"),
    expect.stringMatching(/^Moved.*Allowed/),
    dogs,
  ]);
  await expectUsable();

  await press("Erase everything");
  await view("Summary");
  const who = "Piet Halloran has led the harbour board for eleven years.";
  await choose("read", file("monday.txt", who));
  await choose(
    "new",
    file("friday.txt", `${who} He resigned on Friday after an audit of the ferry contract.`),
  );
  expect(await texts("#result .quote")).toEqual([who, expect.stringContaining("He resigned")]);
  await expectUsable();
  await page.click("#result .context .quote");
  expect(await page.textContent("dialog mark")).toContain(who);
});
