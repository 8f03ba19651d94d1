// Getting text into the page, and moving it about.
import { expect, test } from "vitest";
import { summarize } from "../../../dist/index.node.js";
import { FORMATS } from "../../../src/formats/options.js";
import { column, docx, japanesePdf, paragraph, pdf, rss } from "../../formats/samples.js";
import { flood } from "../../support/stories.js";
import {
  button,
  choose,
  closed,
  excuse,
  expectUsable,
  field,
  file,
  host,
  names,
  open,
  PHONE,
  page,
  paste,
  press,
  settled,
  shown,
  texts,
  view,
  write,
} from "./support.js";

const FERRY = "The ferry sails again from the old quay.";
const focused = () =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

test("the example gives way to the first text, and a typed one is edited in place", async () => {
  await open();
  await paste("https://example.org/ferry");
  expect(await texts(".error")).toEqual([expect.stringContaining("fetches nothing")]);
  await paste(FERRY);
  expect([await shown(), await names("new"), await names("read")]).toEqual([FERRY, ["Text 1"], []]);
  await press("I have read this");
  await write(FERRY.replace(".", ""));
  expect(await texts("#result .note")).toEqual(["Nothing new: all of this has been read already."]);
  await press("Text 2");
  await press("Edit");
  await field("Text").fill("Otters have come back to the harbour at last.");
  await field("Title").fill("Otters");
  await page.keyboard.press("Escape");
  expect([await shown(), await names("new")]).toEqual([
    "Otters have come back to the harbour at last.",
    ["Otters"],
  ]);
});

test("reads every format of the command, and loads each reader when it is needed", async () => {
  const samples = {
    text: file("a.txt", Buffer.from(`\ufeff${FERRY}\r\n`, "utf16le")),
    markdown: file("a.md", `# Ferry\n\n${FERRY.replace("again", "*again*")}`),
    html: file("a.html", `<title>Ferry</title><p>${FERRY}</p>`),
    feed: file("a.xml", rss(`<item><title>Boats</title><description>${FERRY}</description></item>`)),
    pdf: file("a.pdf", await pdf([column([FERRY])])),
    docx: file("a.docx", await docx(paragraph(FERRY))),
    json: file("a.json", JSON.stringify([{ text: FERRY }])),
    jsonl: file("a.jsonl", JSON.stringify({ text: FERRY })),
    subtitles: file("a.vtt", `WEBVTT\n\n00:01.000 --> 00:02.000\n${FERRY}\n`),
    mail: file("a.eml", `From: desk@example.org\r\nSubject: Boats\r\n\r\n${FERRY}\r\n`),
  };
  await open();
  expect(Object.keys(samples).sort()).toEqual([...FORMATS].sort());
  const hasLoadedPdf = () => host.requests.some(({ name }) => name.includes("pdf"));
  for (const [format, sample] of Object.entries(samples)) {
    if (format === "pdf") expect(hasLoadedPdf()).toBe(false);
    await choose("new", sample);
    expect([await texts(".error"), await shown()], format).toEqual([[], FERRY]);
    await page.locator("#new").getByText("Remove", { exact: true }).click();
  }
  expect(hasLoadedPdf()).toBe(true);
});

test("a Japanese PDF gets the CMaps that it needs", async () => {
  await open();
  await choose("new", file("a.pdf", japanesePdf()));
  expect([await texts(".error"), await shown()]).toEqual([[], "水位が上がった。"]);
});

test("a file that cannot be read is named with the reason, and costs no other", async () => {
  await open();
  const latin = file("latin.txt", Buffer.from("The café serves its last coffee on Friday.", "latin1"));
  await choose(
    "new",
    file("ferry_20310709.txt", FERRY),
    file("blank.txt", " \n"),
    file("cut.pdf", "%PDF-1.4"),
    latin,
  );
  expect(await texts(".error p")).toEqual([
    "blank.txt has no text",
    expect.stringMatching(/^cut.pdf /),
    expect.stringMatching(/^latin.txt .*More settings/),
  ]);
  expect([await shown(), await texts("#new .hint")]).toEqual([FERRY, [`9 Jul 2031 · ${FERRY}`]]);
  await page.click(".settings summary");
  await field("Encoding of text files").selectOption("windows-1252");
  await choose("new", latin);
  expect(await shown()).toContain("The café serves");

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "dropped.txt"));
    return data;
  }, FERRY);
  await page.dispatchEvent("#read", "drop", { dataTransfer });
  expect(await names("read")).toEqual(["dropped.txt"]);
  expect(await shown()).not.toContain(FERRY);
});

test("pasted rich text keeps its structure, and markup in plain text stays text", async () => {
  await open();
  await field("Text to add").focus();
  await paste(
    `Harbour\n${FERRY}\nFares rise by a tenth in May.`,
    `<h2>Harbour</h2><p>${FERRY}</p><h2>Fares</h2><p>Fares rise by a tenth in May.</p>`,
  );
  expect(await texts("#result .credit")).toContain("Text 1 · Fares");

  const markup = "The <b>storm</b> &amp; <img src=x onerror=alert(1)> flooded 47 homes in town.";
  await choose("new", file("<img src=y>.txt", markup));
  await field("Topic or question").fill("<b>storm</b>");
  await page.locator(".quote", { hasText: markup }).click();
  expect(await page.textContent("dialog mark")).toBe(markup);
  expect(await page.locator("main :is(b, img)").count()).toBe(0);
});

test("detects the language, tries again if its pack did not load, and sets Arabic right to left", async () => {
  await open();
  const current = "أغلقت العاصفة الجسر يوم الاثنين. أعيد فتح الجسر أمام حركة المرور يوم الجمعة.";
  host.down = /^parts\/ar-/;
  await write(current);
  expect(await texts("#result .error")).toEqual([expect.stringContaining("could not be loaded")]);
  excuse(/ERR_/);
  host.down = undefined;
  await field("Words").fill("8");
  expect(await shown()).toBe(summarize({ current, language: "ar", words: 8 }).text);
  expect(await page.textContent("#result footer")).toContain("Arabic");
  expect(await page.locator(".quote:dir(rtl)").count()).toBe(1);

  await page.click(".settings summary");
  for (const language of await field("Language").evaluate(({ options }) =>
    [...options].slice(1).map(({ value }) => value),
  )) {
    await field("Language").selectOption(language);
    expect(await shown(), language).toBe(summarize({ current, language, words: 8 }).text);
  }
});

test("a double click acts once", async () => {
  await open();
  await button("Mark as read: Inquiry ordered").dblclick({ delay: 60 });
  expect(await names("new")).toEqual(["Bridge damaged", "Breach sealed"]);
  await button("Remove: Bridge damaged").dblclick({ delay: 60 });
  expect(await names("new")).toEqual(["Breach sealed"]);
});

test("by keyboard, the focus stays near a document that is moved, removed or brought back", async () => {
  await open();
  const { keyboard } = page;
  await button("Mark as read: Inquiry ordered").focus();
  await keyboard.press("Enter");
  expect(await focused()).toBe("Mark as read: Bridge damaged");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  expect(await focused()).toBe("Undo");
  expect(await page.textContent("main > [role=status]")).toBe("Removed “Bridge damaged”.");
  await keyboard.press("Enter");
  expect(await focused()).toBe("Bridge damaged");
  await keyboard.press("Enter");
  await page.locator("dialog :focus").waitFor();
  await keyboard.press("Escape");
  await closed();
  expect(await focused()).toBe("Bridge damaged");
  await button("Mark all as read").focus();
  await keyboard.press("Enter");
  expect(await focused()).toBe("Undo");
  await keyboard.press("Enter");
  expect(await names("new")).toEqual(["Bridge damaged", "Breach sealed"]);
  await button("Mark as read: Breach sealed").focus();
  await keyboard.press("Enter");
  await keyboard.press("Enter");
  expect(await focused()).toBe("New 0");
});

test("after many documents are marked, Undo heads the list, however long that is", async () => {
  await open();
  await view("Digest");
  await field("Words in all").fill("30");
  const subjects = "otters ferries comets chess floods taxes violins wheat glaciers trams museums bees".split(
    " ",
  );
  await choose(
    "new",
    ...subjects.map((word) => file(`${word}.txt`, `It is all about ${word} and more ${word}.`)),
  );
  await press("I have read this");
  expect((await texts("#new li"))[0]).toMatch(/^Marked \d+ documents as read.Undo$/);
  await press("Undo");
  expect(await texts(".count")).toEqual(["12", "0"]);
});

test("on a phone, Undo covers nothing, and a long document leaves the input box on screen", async () => {
  await open(PHONE);
  await button("Remove: Bridge damaged").tap();
  await settled();
  const covered = await page.locator("main :is(button, a, input):visible").evaluateAll((all) =>
    all
      .filter((control) => {
        control.scrollIntoView({ block: "end" });
        const [{ x, y, width, height }] = control.getClientRects();
        return y >= 0 && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map(({ outerHTML }) => outerHTML),
  );
  expect(covered).toEqual([]);

  await write(`${FERRY}\n`.repeat(500));
  await choose("new", file(`${"long".repeat(40)}.txt`, "unbroken".repeat(2000)));
  const { y, height } = await field("Text to add").boundingBox();
  expect(y >= 0 && y + height <= PHONE.viewport.height).toBe(true);
  await expectUsable();
});

test("a huge document is summarized whole, and shown and edited a part at a time", async () => {
  await open();
  const line = (i) => `Gauge ${i} near village${i % 997} showed the river${i % 89} at ${i % 53} metres.\n`;
  const huge = Array.from({ length: 50_000 }, (_, i) => line(i)).join("");
  await choose("new", file("gauges.txt", huge));
  const last = page.locator("#result .now .quote").last();
  const quoted = await last.textContent();
  await last.click();
  expect(await page.textContent("mark")).toBe(quoted);
  expect((await page.textContent("main")).length).toBeLessThan(30_000);

  await press("Next");
  await press("Edit");
  await field("Text").press("ControlOrMeta+Home");
  await page.keyboard.insertText("Otters came back to the weir this spring.\n");
  await press("Close");
  await field("Topic or question").fill("Did the otters come back?");
  await settled();
  expect(await shown()).toContain("Otters came back to the weir this spring.");
});

test("text goes straight into what was read, typed or pasted, and a later figure replaces its own", async () => {
  await open();
  await field("Text already read").focus();
  await paste(flood[0].text);
  await field("Text already read").fill(FERRY);
  await press("Add as read");
  expect([await names("read"), await names("new")]).toEqual([["Text 2", "Text 1"], []]);
  await field("Text to add").focus();
  await paste(flood[1].text);
  expect(await texts("#result .was del")).toContain("800");
});

test("a visitor who pastes two reports is asked whether the first was read", async () => {
  await open();
  await paste(flood[0].text);
  await paste(flood[1].text);
  await press("Yes, tell only what is new");
  expect([await names("read"), await texts("#result .was del")]).toEqual([["Text 1"], ["800"]]);
});

test("a text that is pasted twice is one document, and no two get one name", async () => {
  await open();
  await paste(FERRY);
  await paste(` ${FERRY.replace(" ", "\n")}\n`);
  expect([await names("new"), await texts(".notice p")]).toEqual([
    ["Text 1"],
    ["“Text 1” was here already."],
  ]);
  await field("Text already read").focus();
  await paste(FERRY);
  expect([await names("new"), await names("read")]).toEqual([[], ["Text 1"]]);

  await press("Remove: Text 1");
  await write(flood[0].text);
  await press("Undo");
  expect([await names("new"), await names("read")]).toEqual([["Text 1"], ["Text 2"]]);
});

test("a file under a name that is here is said to be a new version, and can be kept apart", async () => {
  await open();
  await choose("new", file("report.txt", flood[0].text));
  await choose("new", file("report.txt", FERRY));
  expect(await texts(".notice p")).toEqual([expect.stringMatching(/new version.*“report.txt”/)]);
  expect(await names("new")).toEqual(["report.txt, version 2", "report.txt"]);
  expect(await page.textContent("main")).not.toContain("~");
  await press("Keep as a separate document");
  expect(await names("new")).toEqual(["report.txt (2)", "report.txt"]);
});

test("on a phone, an error is in sight, beside the control that met it", async () => {
  await open(PHONE);
  for (const place of ["#memory", "#read", ".intake"]) {
    await page.locator(`${place} [type=file]`).setInputFiles(file("photo.pdf", "%PDF-1.4"));
    const { y, height } = await page.locator(`${place} [role=alert]`).boundingBox();
    expect([y > -1, y + height < PHONE.viewport.height + 1, (await texts(".error")).length]).toEqual([
      true,
      true,
      1,
    ]);
  }
});

test("Back closes a source and stays on the page, and a closed source leaves no step behind", async () => {
  await open(PHONE);
  await view("Digest");
  await press("River peaks");
  await page.goBack();
  await closed();
  expect(page.url()).toBe(`${host.url}#digest`);
  await press("River peaks");
  await press("Close");
  await closed();
  await page.goBack();
  await page.locator("[aria-current=page]", { hasText: "Summary" }).waitFor();
});
