// What the command must neither pass on nor pass over in silence.
import { countTokens } from "gpt-tokenizer";
import { expect, test } from "vitest";
import { rss } from "../../formats/samples.js";
import { scratch } from "../../support/scratch.js";
import { chess, comet, flood } from "../../support/stories.js";
import { run } from "./run.js";

test("a page holds only the quotes of what was read before", () => {
  const cwd = scratch({
    "old.txt":
      "My locker code is on the calendar. The flood has killed 9 people in Marlow. Ann owes me money.",
    "new.txt": "The flood has killed 14 people in Marlow.",
  });
  run(["old.txt", "--memory", "m"], { cwd });
  for (const read of [
    ["--memory", "m"],
    ["--seen", "old.txt"],
  ]) {
    const { stdout } = run(["new.txt", ...read, "--format", "html"], { cwd });
    expect(stdout).toContain("killed 9 people in Marlow.</mark>");
    expect(stdout).not.toMatch(/locker|money/);
  }
});

test("the documents that got no quote are named, and only unrelated ones point to a digest", () => {
  const cwd = scratch(Object.fromEntries([...flood, ...chess, comet].map(({ id, text }) => [id, text])));
  const unrelated = ["flood-1", "chess-1", "comet"];
  const { stdout, stderr } = run([...unrelated, "--sentences", "1", "--memory", "m"], { cwd });
  expect(stderr).toContain(
    `nothing is quoted from ${unrelated.filter((name) => !stdout.includes(`\t${name}`)).join(", ")}\n`,
  );
  expect(stderr).toContain("tidings digest");
  expect(run([...unrelated, "flood-3", "--memory", "m"], { cwd }).stderr).not.toContain("nothing is quoted");

  const oneStory = run([...flood.map(({ id }) => id), "--sentences", "1", "--memory", "other"], { cwd });
  expect(oneStory.stderr).toMatch(/^tidings: nothing is quoted from flood-., flood-.\n$/);
});

test("with nothing new on a topic, it says how much else is new", () => {
  const cwd = scratch({
    old: "Refunds take 14 days.",
    new: "Parking costs five pounds. Refunds take 14 days.",
  });
  expect(run(["new", "--seen", "old", "--topic", "How long do refunds take?"], { cwd }).stderr).toContain(
    "nothing new on this topic; 1 other sentence is new",
  );
});

test("a mail names its failures first, and only some of the stories that were left out", () => {
  const word = (n) => [...String(n)].map((digit) => "bcdfgklmnp"[digit]).join("o");
  const items = Array.from(
    { length: 300 },
    (_, n) => `<item><guid>${n}</guid><description>Za${word(n)} met Zu${word(n)}.</description></item>`,
  );
  const cwd = scratch({ "feed.xml": rss(items.join("")) });
  const { stdout } = run(["digest", "feed.xml", "gone.xml", "--stories", "1", "--format", "html"], { cwd });
  expect(stdout).toMatch(/Could not be read: gone.xml.*<h2.*299 more stories/s);
  expect(stdout.match(/<li><bdi>/g)).toHaveLength(20);
  expect(stdout.length).toBeLessThan(10_000);
});

test("an entry of links and counts is told by its title", () => {
  const links = '<a href="https://b.example/y">[link]</a> <a href="https://b.example/c">[discuss]</a>';
  const item = `<item><title>Why bees prefer blue flowers</title><description><![CDATA[${links} 230 upvotes | 18 replies]]></description></item>`;
  const { stdout } = run(["digest", "feed.xml"], { cwd: scratch({ "feed.xml": rss(item) }) });
  expect(stdout).toMatch(/^Why bees prefer blue flowers\t/);
  expect(stdout).not.toContain("discuss");
});

test("a budget in tokens is counted by a tokenizer", () => {
  const english = flood.map(({ text }) => text).join(" ");
  const drugs =
    "Give ciprofloxacin with hydrochlorothiazide. Avoid tisagenlecleucel with ixekizumab. Stop xylometazoline <|endoftext|> now.";
  const tokensOf = (json) => countTokens(JSON.parse(json).text, { disallowedSpecial: new Set() });
  const used = (text, tokens) => [
    tokensOf(run(["--tokens", String(tokens), "--json"], { input: text }).stdout),
    tokensOf(run(["batch", "-"], { input: JSON.stringify({ current: text, tokens }) }).stdout),
  ];
  for (const count of used(english, 80)) expect(count).toBeGreaterThan(62);
  for (const count of used(drugs, 20)) expect(count).toBeLessThanOrEqual(20);
});

test("a story does not continue since a date in the future", () => {
  const feed = (id, year, size) =>
    rss(
      `<item><guid>${id}</guid><pubDate>1 Mar ${year} 10:00:00 GMT</pubDate><description>The fire has burnt ${size} hectares near Alba.</description></item>`,
    );
  const cwd = scratch({ "a.xml": feed(1, 2099, 200), "b.xml": feed(2, 2020, 900) });
  run(["digest", "a.xml", "--memory", "m"], { cwd });
  const { stories } = JSON.parse(run(["digest", "b.xml", "--memory", "m", "--json"], { cwd }).stdout);
  expect(stories).toMatchObject([{ continues: true, since: expect.stringMatching(/^2020-03-01/) }]);
});

test("what is muted is not said to have been read", () => {
  expect(run(["digest", "--mute", "flood"], { input: "The flood has closed the bridge." }).stderr).toBe(
    "tidings: nothing new but what is muted\ntidings: 1 document muted\n",
  );
});
