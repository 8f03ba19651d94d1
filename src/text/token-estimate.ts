/**
 * Tokens for a character, by the first pattern that it matches. They are set above what the o200k and cl100k
 * tokenizers take for prose in each script: `npm run bench -- --only tokens` measures them.
 */
const RATES: [RegExp, number][] = [
  [/[a-z ]/, 0.3],
  [/[а-яё]/, 0.6],
  [/\p{sc=Arabic}/u, 0.9],
  [/[\p{sc=Devanagari}\p{sc=Thai}]/u, 1.3],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uffef]/u, 1.7],
];
/** A short text has no common words to make up for a rare one. */
const MARGIN = 2;

/** A byte-level tokenizer never takes more tokens than UTF-8 takes bytes. */
function utf8Length(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/** How many tokens a language model may take for a text, erring high. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const character of text) {
    tokens += RATES.find(([pattern]) => pattern.test(character))?.[1] ?? utf8Length(character);
  }
  return text ? Math.ceil(tokens) + MARGIN : 0;
}
