// WebVTT and SRT. A cue is a few seconds of speech, so sentences run across cues.

import { decodeHTMLStrict } from "entities/decode";
import { assemble, ENDS_SENTENCE } from "../text/structure/parts.js";
import { decode } from "./decode.js";
import { type Extracted, type Input, MAX_LINES, refuse, refuseMany } from "./input.js";
import { unwrap } from "./typography.js";

const TIME = String.raw`(?:\d{1,4}:)?\d\d?:\d\d(?:[.,]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^\s*(${TIME})\s*-->\s*(${TIME})`);
const VOICE = /^<v(?:\.[^\s<>]*)?\s([^<>]+)>/;
/** A tag or a time within a cue, the reading over a character, or a position such as `{\an8}`. */
const MARKUP = /<rt>[^<]*|<\/?[a-z][^<>]*>|<\d[\d:.]+>|\{\\[^{}]*\}/gi;
/** As broadcasters and film subtitles mark another speaker. */
const TURN = /^(?:>>+|[-–] ?(?=\D)) ?/;
/** As meeting programs and subtitles for the deaf name the speaker: "Ann Lee: " or "CHAIR: ". */
const LABEL = /^\p{Lu}[\p{L}.'’-]{0,30}(?: [\p{Lu}\d(][^\s:]{0,30}){0,3}: /u;
/** "[door slams]", "(APPLAUSE)", "(laughs)" or music. Other words in brackets are spoken. */
const SOUND =
  /^(?:\[\p{L}{2,}(?: \p{L}+(?:s|ing))?\]|[[(]\p{Lu}{2,}(?: \p{Lu}+)?[\])]|\((?:[Ll]augh\w*|[Aa]pplause|[Mm]usic|[Ii]naudible|sighs)\)|♪.*♪)$/u;
/** In seconds. A pause after a sentence ends a paragraph. */
const PAUSE = 2;
/** In lines. */
const MOST_SCROLLED = 4;

interface Line {
  text: string;
  speaker?: string;
  afterPause: boolean;
}

function seconds(time: string): number {
  return time
    .replace(",", ".")
    .split(":")
    .reduce((sum, part) => 60 * sum + Number(part), 0);
}

function plain(line: string): string {
  return unwrap(decodeHTMLStrict(line.replace(MARKUP, "")))
    .replace(/[\u200e\u200f]/g, "")
    .trim();
}

/**
 * What is said, each line once, though live captions scroll, so that a cue begins with the last lines of the one before.
 * A cue runs from its timing to the next blank line.
 */
function spokenLines(source: string): Line[] {
  const spoken: Line[] = [];
  let [inCue, afterPause, end] = [false, true, 0];
  let speaker: string | undefined;
  // The lines of the last cue with any, and those of them that the present one may begin with.
  let [shown, scrolled]: string[][] = [[], []];
  const lines = source.split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const timing = TIMING.exec(line);
    if (timing) {
      afterPause ||= seconds(timing[1]) - end >= PAUSE;
      if (shown.length > 0) scrolled = shown.slice(-MOST_SCROLLED);
      [inCue, end, shown] = [true, seconds(timing[2]), []];
    } else if (line === "") inCue = false;
    // The blank line before a cue's number may be missing.
    else if (inCue && !(/^\d+\s*$/.test(line) && TIMING.test(lines[index + 1]))) {
      for (const span of line.split(/(?=<v[\s.])/)) {
        const voice = VOICE.exec(span);
        if (voice) speaker = plain(voice[1]);
        const text = plain(span);
        if (!text || SOUND.test(text)) continue;
        shown.push(speaker + text);
        if (!afterPause && scrolled.includes(speaker + text)) continue;
        spoken.push({ text, speaker, afterPause });
        [afterPause, scrolled] = [false, []];
      }
    }
  }
  return spoken;
}

export async function readSubtitles(input: Input): Promise<Extracted> {
  const source = await decode(input);
  refuseMany(source, /\n/g, MAX_LINES, "lines", input.name);
  if (!source.includes("-->") && !source.startsWith("WEBVTT"))
    throw refuse(input.name, "has no cues, so it is not WebVTT or SRT");
  const lines = spokenLines(source);
  const hasSpeakers = new Set(lines.map(({ speaker }) => speaker)).size > 1;
  const paragraphs: string[][] = [];
  lines.forEach(({ text, speaker, afterPause }, index) => {
    const before = lines[index - 1];
    const isNewSpeaker = !before || speaker !== before.speaker;
    const isNewSentence = !before || ENDS_SENTENCE.test(before.text);
    const [label, labelBefore] = [text, before?.text ?? ""].map((line) => LABEL.exec(line)?.[0]);
    // The name is repeated on every cue, even within a sentence.
    const continues = label !== undefined && label === labelBefore && !isNewSentence;
    const isLabelled = label !== undefined && !continues && (isNewSentence || labelBefore !== undefined);
    if (isNewSpeaker || isLabelled || TURN.test(text) || (afterPause && isNewSentence)) {
      paragraphs.push(isNewSpeaker && hasSpeakers && speaker ? [`${speaker}:`] : []);
    }
    paragraphs[paragraphs.length - 1].push(text.replace(continues ? LABEL : TURN, ""));
  });
  const texts = paragraphs.map((lines) => unwrap(lines.join("\n")).trim()).filter(Boolean);
  return assemble(texts.map((text) => ({ kind: "paragraph", text })));
}
