// Each job of the page, from the input to what is copied or saved.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { methodNames, Reader } from "../../../dist/index.node.js";
import { rss } from "../../formats/samples.js";
import { example } from "../../support/example.js";
import { solveQps } from "../../support/highs.js";
import { chess, comet, flood } from "../../support/stories.js";
import {
  choose,
  closed,
  expectUsable,
  field,
  file,
  names,
  open,
  page,
  press,
  SCREENS,
  saved,
  settled,
  shown,
  texts,
  view,
  write,
} from "./support.js";

const reader = new Reader();
reader.read(example.previous);
const expected = (settings = {}) => reader.summarize({ current: example.current, ...settings });

const item = (title, { id, date, text }) =>
  `<item><title>${title}</title><link>https://${id}.example/</link><pubDate>${new Date(date).toUTCString()}</pubDate><description>${text}</description></item>`;
const version = (name) => file(`${name}.md`, readFileSync(`examples/versions/${name}.md`));

describe.each(SCREENS)("on %s", (_, screen) => {
  test("a summary marks what changed, opens its sources, and says what was known", async () => {
    await open(screen);
    expect(await shown()).toBe(expected().text);
    // Room for all the news, so that nothing depends on the ranking.
    await field("Words").fill("1000");
    await settled();
    const update = page.locator("#result li", { has: page.locator(".now", { hasText: "3,400" }) });
    expect(await update.locator(".quote :is(ins, del)").allTextContents()).toEqual(["3,400", "2,000"]);

    await page.getByText("Left out as known").click();
    const known = page.locator("#result details li", { hasText: "The embankment was built in 1968" }).first();
    expect(await known.locator(".read .quote").first().textContent()).toContain("1968");
    await page.click(".settings summary");
    await expectUsable();

    await update.locator(".was .quote").click();
    expect(await page.textContent("dialog h2")).toBe("River peaks");
    expect(await page.textContent("dialog mark:focus")).toMatch(/^outdated About 2,000 people/);
    await expectUsable();
    await press("Close");
    await closed();
    expect(await page.textContent(":focus")).toMatch(/^About 2,000 people/);

    await press("I have read this");
    expect([await shown(), await names("new")]).toEqual(["", []]);
    await expectUsable();
  });

  test("a digest sorts a feed into stories, and what it leaves out stays unread", async () => {
    await open(screen);
    await view("Digest");
    const first = [item("River Senn floods Aldermouth", flood[0]), item("Karsk leads at chess", chess[0])];
    await choose("new", file("wire.xml", rss(first.join(""))));
    expect((await texts(".story h3")).sort()).toEqual([
      "Karsk leads at chess",
      "River Senn floods Aldermouth",
    ]);
    await press("I have read this");

    const second = [
      ...first,
      item("Senn flood spreads in Aldermouth", flood[1]),
      item("A comet with two tails", comet),
    ];
    await choose("new", file("wire.xml", rss(second.join(""))));
    expect((await texts(".story h3")).sort()).toEqual([
      "A comet with two tails",
      "Senn flood spreads in Aldermouth",
    ]);
    expect(await texts(".intake p")).toEqual(["2 documents were here already."]);
    const story = page.locator(".story", { hasText: "spreads" });
    expect(await story.textContent()).toMatch(/Continues since 2031-07-03.*2,000.*800/s);
    expect(await story.locator("h3 a").getAttribute("href")).toBe("https://flood-2.example/");
    await expectUsable();

    await page.click(".settings summary");
    await field("Mute").fill("comet");
    expect(await texts(".story h3")).toHaveLength(1);
    await press("I have read this");
    expect(await names("new")).toEqual(["A comet with two tails"]);
  });

  test("a comparison goes by section, with what was removed, and folds what is cosmetic", async () => {
    await open(screen);
    await view("Compare");
    await choose("read", version("before"));
    expect(await page.textContent("#result h2")).toBe("Nothing to compare");
    await choose("new", version("after"));
    expect(await texts("#result h3")).toEqual(expect.arrayContaining(["Tickets", "Refunds", "Your data"]));
    expect(await texts("#result .removed .quote")).toEqual([
      "If we cancel a crossing, we will pay for your onward journey by bus.",
    ]);
    expect(await texts("#result .quote ins")).toContain("72");
    expect(await shown()).not.toContain("passengers");
    await page.click("#result summary");
    expect(await shown()).toContain("passengers");
    await expectUsable();
    await press("Swap");
    expect(await texts("#result .quote del")).toContain("72");

    await press("Erase everything");
    await choose("new", version("before"), version("after"));
    expect(await texts("#result .quote ins")).toContain("72");
  });

  test("a timeline has a part for each period, and says what has no date", async () => {
    await open(screen);
    await view("Timeline");
    await choose("new", ...flood.map(({ date, text }) => file(`${date}.txt`, text)));
    await write(comet.text);
    expect(await texts("#result h3")).toEqual([
      "Thursday 3 July 2031",
      "Friday 4 July 2031",
      "Tuesday 8 July 2031",
    ]);
    expect(await texts("#result .quote del")).toContain("800");
    expect(await texts("#result .note")).toContain("Left out for lack of a date: 1 document.");
    await expectUsable();
    await press("Text 1");
    await press("Edit");
    await field("Date").fill("2031-08-02");
    await expectUsable();
    await press("Close");
    await field("Period").selectOption("month");
    expect(await texts("#result h3")).toEqual(["July 2031", "August 2031"]);
  });

  test("the race names a winner among rivals, and saves its table, plot and problem", async () => {
    await open(screen);
    await page.getByRole("link", { name: "Solver race" }).click();
    const problems = () => field("Problem").locator("option").allTextContents();
    expect((await problems())[0]).toBe("The example");
    await field("Rounds").fill("3");
    await field("Problem").selectOption("100");
    await page.getByText("3 rounds on 50 new sentences, against 50 already read.").waitFor();
    const verdicts = await texts(".verdicts > div");
    expect(verdicts).toHaveLength(2);
    for (const verdict of verdicts) {
      expect(verdict).toMatch(
        /(wins, [\d.]+× as fast|Too close to call)Newton took .* ms\. \w+ took .* ms\./,
      );
    }
    expect(await texts("#plot text")).toContain("qcqpsum, lagrangian");

    await page.getByText("Parameters").click();
    await page.getByRole("group", { name: "QPSum", exact: true }).getByLabel("penalty").fill("0");
    await expectUsable();
    const rows = (await saved("Save table")).trim().split("\n");
    expect(rows).toHaveLength(6);
    expect(rows[2]).toMatch(/^100 generated sentences,100,50,qpsum,dual,true,.*""penalty"":0,.*Chrom/);
    expect(await saved("Save plot")).toMatch(
      /^<svg [^>]*xmlns=.*fill="#fff".*qpsum, newton.*Tolerance: 1e-8/s,
    );
    expect(solveQps(await saved("Save QPSum problem")).x).toHaveLength(100);
    expect(await saved("Save QCQPSum problem")).toContain("QCMATRIX");
  });
});

test("the summary follows each setting as the library does, and waits for a length that is being typed", async () => {
  await open();
  await page.click(".settings summary");
  for (const method of methodNames.toReversed()) {
    await field("Method").selectOption(method);
    expect(await shown(), method).toBe(expected({ method }).text);
  }
  for (const unfinished of ["", "0"]) {
    await field("Words").fill(unfinished);
    expect([await shown(), await texts(".error")]).toEqual([expected().text, []]);
    expect(await field("Words").getAttribute("aria-invalid")).toBe(String(unfinished === "0"));
  }
  await field("Topic or question").pressSequentially("bridge repairs");
  await field("Length in").selectOption("sentences");
  await field("Sentences").fill("3");
  expect(await shown()).toBe(expected({ topic: "bridge repairs", sentences: 3 }).text);
  await field("Topic or question").fill("");
  await field("Leave out").selectOption("1");
  await field("Category").selectOption("accident");
  const guided = expected({ sentences: 3, category: "accident", knownThreshold: 1 });
  expect(new Set(await texts(".aspect"))).toEqual(
    new Set(guided.sentences.map(({ aspect }) => aspect ?? "Other")),
  );
  await field("Topic or question").fill("Which violinist won the Valdora chess prize?");
  expect(await texts("#result .note")).toContain("The topic was not found in the new text.");
});

test("a summary that passes over a separate story says so, before it is marked as read", async () => {
  await open();
  expect((await texts("#result .note")).join()).not.toContain("separate");
  await field("Words").fill("25");
  await choose("new", file("a.txt", flood[0].text), file("b.txt", chess[0].text), file("c.txt", comet.text));
  expect(await texts("#result .note")).toEqual([
    expect.stringMatching(/Nothing is quoted from .\.txt/),
    expect.stringMatching(/separate stories.*Digest/),
  ]);
});

test("Copy and Save give what is on screen, with sources and replaced statements", async () => {
  await open();
  const copied = async () => {
    await press("Copy");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    return page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return Promise.all(["text/plain", "text/html"].map(async (type) => (await item.getType(type)).text()));
    });
  };
  const unmarked = (text) => text.replace(/<\/?(ins|del)>|\*\*|~~|\\/g, "");
  for (const isUnfolded of [false, true]) {
    const onScreen = await texts("#result :is(.quote, .credit bdi)");
    const [plain, rich] = await copied();
    for (const text of onScreen) expect(plain).toContain(text);
    for (const output of [plain, rich, await saved("Save Markdown"), await saved("Save page")]) {
      for (const text of onScreen) expect(unmarked(output)).toContain(text);
      expect(/read: |Read:|>Read</.test(output)).toBe(isUnfolded);
    }
    await page.getByText("Left out as known").click();
    await page.getByRole("button", { name: "Copy", exact: true }).waitFor();
    await settled();
  }
});

test("a category labels English truly and says that it cannot label Spanish or Chinese, and coverage gives a summary", async () => {
  await open();
  await page.click(".settings summary");
  await field("Category").selectOption("accident");
  expect(await texts(".aspect:text-is('casualties') + ul .now .quote")).toContainEqual(
    expect.stringContaining("found dead"),
  );
  expect((await texts(".aspect:text-is('date') + ul, .aspect:text-is('location') + ul")).join()).not.toMatch(
    /generators|without power/,
  );

  for (const [first, second] of [
    [
      "Un autobús se salió de la carretera el lunes.",
      "Doce personas murieron y otras veinte resultaron heridas.",
    ],
    ["周一，一辆公共汽车在山区公路上坠入山谷。", "事故造成十二人死亡，二十人受伤。"],
  ]) {
    await write(`${first} ${second}`);
    expect(await texts("#result :is(.note, .aspect)")).toEqual([expect.stringContaining("English only")]);
    expect(await shown()).toContain(second);
    await press("Remove: Text 1");
  }

  await field("Category").selectOption("");
  await field("Method").selectOption("coverage");
  await write(`Flood at Aldermouth\n\n${flood[0].text}`);
  expect(await shown()).toContain("The River Senn broke through");
});
