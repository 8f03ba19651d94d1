// WebVTT and SRT. A cue is a few seconds of speech, so sentences run across cues.

import { assemble, ENDS_SENTENCE, type Part } from "../text/structure/parts.js";
import { decode } from "./decode.js";
import { type Extracted, type Input, refuse } from "./input.js";
import { refuseManyLines } from "./limits.js";
import { unwrap } from "./typography.js";

const MAX_LINES = 1_000_000;

const TIME = String.raw`(?:\d{1,4}:)?\d\d?:\d\d(?:[.,]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^\s*(${TIME})\s*-->\s*(${TIME})`);
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]+)>/;
/** A tag or a time within a cue, the reading over a character, or a position such as `{\an8}`. */
const MARKUP = /<rt>[^<]*|<\/?[a-z][^<>]*>|<\d[\d:.]+>|\{\\[^{}]*\}/gi;
/** As broadcasters and film subtitles mark another speaker. */
const TURN = /^(?:>>+|[-–] ?(?=\D)) ?/;
const SOUND = /^[[(♪][^\])]{0,40}[\])♪]$/;
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  nbsp: " ",
  quot: '"',
  apos: "'",
  lrm: "",
  rlm: "",
};
/** In seconds. A pause after a sentence ends a paragraph. */
const PAUSE = 2;

interface CueLine {
  text: string;
  speaker?: string;
  /** Since the cue before, in seconds. 0 for all but a cue's first line. */
  pause: number;
}

function seconds(time: string): number {
  return time
    .replace(",", ".")
    .split(":")
    .reduce((sum, part) => 60 * sum + Number(part), 0);
}

function plain(line: string): string {
  return line
    .replace(MARKUP, "")
    .replace(/&(\w+);/g, (entity, name) => (Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity))
    .replace(/&#(\d{1,4}|x[\da-f]{1,4});/gi, (_, code) => String.fromCharCode(Number(`0${code}`)))
    .trim();
}

/** The spoken lines: those from a timing to the next blank line. Headers, notes, styles and cues' names are not. */
function* cueLines(source: string): Generator<CueLine> {
  const lines = source.split(/\r\n?|\n/);
  let [inCue, end, pause] = [false, 0, 0];
  let speaker: string | undefined;
  for (const [index, line] of lines.entries()) {
    const timing = TIMING.exec(line);
    if (timing) [inCue, pause, end] = [true, seconds(timing[1]) - end, seconds(timing[2])];
    else if (line === "") inCue = false;
    // The blank line before a cue's number may be missing.
    else if (inCue && !(/^\d+\s*$/.test(line) && TIMING.test(lines[index + 1] ?? ""))) {
      speaker = VOICE.exec(line)?.[1].trim() ?? speaker;
      const text = plain(line);
      if (!text || SOUND.test(text)) continue;
      yield { text, speaker: speaker && plain(speaker), pause };
      pause = 0;
    }
  }
}

export async function readSubtitles(input: Input): Promise<Extracted> {
  refuseManyLines(input, MAX_LINES);
  const source = await decode(input);
  if (!source.includes("-->") && !source.startsWith("WEBVTT"))
    throw refuse(input.name, "has no cues, so it is not WebVTT or SRT");
  const lines = [...cueLines(source)];
  const hasSpeakers = new Set(lines.map(({ speaker }) => speaker)).size > 1;
  const paragraphs: string[][] = [];
  lines.forEach(({ text, speaker, pause }, index) => {
    const before = lines[index - 1];
    // Live captions scroll, so that each line is in two cues or more.
    if (text === before?.text && speaker === before.speaker && pause < PAUSE) return;
    const isNewSpeaker = !before || speaker !== before.speaker;
    if (isNewSpeaker || TURN.test(text) || (pause >= PAUSE && ENDS_SENTENCE.test(before.text))) {
      paragraphs.push(isNewSpeaker && hasSpeakers && speaker ? [`${speaker}:`] : []);
    }
    paragraphs[paragraphs.length - 1].push(text.replace(TURN, ""));
  });
  const parts = paragraphs.map(
    (texts): Part => ({ kind: "paragraph", text: unwrap(texts.join("\n")).trim() }),
  );
  return assemble(parts.filter(({ text }) => text));
}
