import { expect, test } from "vitest";
import { blocks, read } from "./samples.js";

const cue = (second, text) => `00:0${second}.000 --> 00:0${second + 1}.000\n${text}\n\n`;

test("SRT is known by its first cue, and sentences run across cues", async () => {
  const srt = `1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}<i>The dam</i>\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r
[RAIN]\r\nheld at\r\n12\r\n3\r\n00:00:03,000 --> 00:00:04,000\r\nmetres.\r\n- Did it?\r\n`;
  expect(await blocks("piped", srt)).toEqual(["The dam held at 12 metres.", "Did it?"]);
});

test.each([
  [
    [cue(1, "<v Chair>R&amp;D is up."), cue(2, "<v Clerk>By 4%."), cue(3, "Or so.")],
    ["Chair: R&D is up.", "Clerk: By 4%. Or so."],
  ],
  [
    [cue(1, " \nthe<00:01.500><c> dam</c>"), cue(2, "the dam\nheld all"), cue(3, "held all\nnight")],
    ["the dam held all night"],
  ],
  [
    [cue(1, "It held."), "NOTE checked\n\n", cue(6, "It fell.")],
    ["It held.", "It fell."],
  ],
  [
    [cue(1, "The dam\nheld all\nnight at"), cue(2, "held all\nnight at\nthe caf&eacute;.")],
    ["The dam held all night at the café."],
  ],
  [
    [cue(1, "Speaker 1: The dam"), cue(2, "Speaker\u00a01: held"), cue(3, "Speaker 2: Good.")],
    ["Speaker 1: The dam held", "Speaker 2: Good."],
  ],
  [[cue(1, "<v.loud Chair>Yes?</v> <v Clerk>No.</v>\n(laughs)")], ["Chair: Yes?", "Clerk: No."]],
  [[cue(1, "It opens\n(weather permitting)\nin May.")], ["It opens (weather permitting) in May."]],
  [[cue(1, "He pleads\n[door slams]\n[not guilty]")], ["He pleads [not guilty]"]],
  [[cue(1, "She told"), cue(2, "The Courier: it held.")], ["She told The Courier: it held."]],
])("speakers, scrolling lines and pauses in WebVTT %#", async (cues, expected) => {
  expect(await blocks("a.vtt", `WEBVTT\n\n${cues.join("")}`)).toEqual(expected);
});

test("a file without cues is refused", async () => {
  await expect(read("a.srt", "It held.")).rejects.toThrow(/has no cues/);
});
