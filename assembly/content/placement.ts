import { has } from "../outline/cues";
import { Kind, Outline } from "../outline/outline";
import { newVector, Vector } from "../slice";
import { Phrase } from "../text/lists";
import { ZERO } from "../text/passage";
import { FIGURE, MONEY } from "../text/tokens";
import { Analysis } from "./analysis";
import { Log } from "./logarithms";
import { PlacementWeights } from "./weights";

const FIRST_WORDS: i32 = 8;
/** An item of the release before the last is worth a quarter, and of the one before that a ninth. */
const AGE_POWER: f64 = 2;
const PART_LIMIT: f64 = 1e4;

/**
 * The placement model: the logarithm of each sentence's worth in a single document. One author says a thing once,
 * so where it stands tells more than how often its words recur. `content` is its score under the content model.
 */
export function placementOf(
  analysis: Analysis,
  content: Vector,
  readShares: Vector,
  w: PlacementWeights,
): Vector {
  const outline = analysis.outline;
  const tokens = outline.corpus.tokens;
  const worth = newVector(outline.count);
  // Counted within a document: the sections with prose so far, and the sentences of prose in the last.
  let sections = 0;
  let inSection = 0;
  // The number in the last heading that had one, and how many times such numbers have fallen, as a changelog's do.
  let version = 0.0;
  let age = 0;
  for (let s = 0; s < outline.count; s++) {
    const i = outline.first + s;
    if (outline.before(s) < 0) sections = inSection = age = 0;
    if (outline.kind[s] === Kind.Heading) {
      inSection = 0;
      const own = versionIn(outline, s);
      if (own > 0) {
        age = own > version ? 0 : age + i32(own < version);
        version = own;
      }
    }
    if (!outline.isProse(s)) continue;
    // A date or an address above the first heading is no section.
    sections += i32(inSection === 0 && (sections === 0 || outline.position[s] > 0));

    let early = 0;
    for (let k = tokens.start(i); k < min(tokens.start(i) + FIRST_WORDS, tokens.end(i)); k++)
      early |= tokens.items[k];
    const phrases = outline.phrasesIn(s, Phrase.findings | Phrase.days);
    // The last term is not fitted: in a changelog, an item is worth less with each release that has come since.
    worth[s] =
      w.content * NativeMath.log(content[s]) +
      w.positionIfRead * f64(i32(outline.first > 0)) * Log.of(1 + outline.position[s]) +
      w.sectionPosition * Log.of(++inSection) +
      w.firstSection * f64(i32(sections === 1)) +
      w.keySection * has(outline.section[s], Phrase.keyHeadings) +
      w.closingSection * has(outline.section[s], Phrase.closingHeadings) +
      w.listItem * f64(i32(outline.kind[s] === Kind.ListItem)) +
      w.figure * has(analysis.tallies.flags[s], FIGURE) +
      w.earlyAmount * has(early, MONEY) +
      w.finding * has(phrases, Phrase.findings) +
      w.dated * has(phrases, Phrase.days) +
      w.length * Log.of(outline.words(s)) +
      w.read * readShares[s] -
      (age > 0 && outline.isItem(s) ? AGE_POWER * Log.of(1 + age) : 0);
  }
  return worth;
}

/** A heading's figures as one number, which orders "4.9.2" before "4.10.0". 0 if it has none. */
function versionIn(outline: Outline, s: i32): f64 {
  let version = 0.0;
  let part = 0.0;
  for (let at = outline.start(s), scale = 1.0, inPart = false; at <= outline.end(s); at++) {
    const digit = i32(outline.corpus.text[at]) - ZERO;
    const isDigit = u32(digit) < 10;
    if (isDigit) part = 10 * part + digit;
    else if (inPart) {
      version += part * scale;
      scale /= PART_LIMIT;
      part = 0;
    }
    inPart = isDigit;
  }
  return version;
}
