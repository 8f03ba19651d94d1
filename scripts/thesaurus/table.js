// Boils WordNet down to the common words, by stem, and the likeliest links between them.
//
// Nearly any two verbs share some rare sense, so a link is as strong as both of its senses are usual for their words.
import tokens from "gpt-tokenizer/bpeRanks/cl100k_base";
import { stem } from "porter2";
import { IRREGULAR, IRREGULAR_VERBS } from "./irregular.js";
import { NEWS_SYNONYMS } from "./news-words.js";
import { readWordNet } from "./wordnet.js";

/** As `Link` in assembly/text/thesaurus.ts. */
const [FORM, SYNONYM, RELATED, OPPOSITE] = [0, 1, 2, 3];
/** What WordNet's pointers between two lemmas make of them: derived, pertaining to, participle of, antonym. */
const LEMMA_LINKS = { "+": FORM, "\\": FORM, "<": FORM, "!": OPPOSITE };
/** How far a synset implies the one that it points to: a kind of, derived, similar, in one verb group, causing, entailing. */
const IMPLIES = { "@": 0.7, "+": 0.6, "\\": 0.5, "&": 0.7, $: 0.7, ">": 1, "*": 0.5, "^": 0.5, "=": 0.5 };
/** By kind of link, the least strength that is kept. A synonym that is weaker counts as related. */
const LEAST_STRENGTH = [0.15, 0.33, 0.3, 0.3];
const CERTAIN = 2;
const MOST_LINKS = 24;
/** WordNet's counts are from a small and old corpus, so a sense counts as used this often more, over its rank. */
const PRIOR_USES = 2;
/** A word of this rank in the tokenizer's vocabulary needs links twice as strong as the commonest do. */
const RARE_RANK = 60_000;
/** A word is mostly a name, as "Turkey" is, if its rank with a capital is lower by this factor. */
const NAME_FACTOR = 2;
const CAPITAL_RANKS = ranksOf(/^ [A-Z][a-z]+$/);
const PAST_STEMS = new Set(IRREGULAR_VERBS.flatMap((forms) => forms.slice(1).map(stem)));

const isWord = (lemma) => /^[a-z]{2,}$/.test(lemma);
const rarity = (a, b) => 1 + Math.max(a.rank, b.rank) / RARE_RANK;
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** In alphabetical order, each with its `stem`, its `rank`, the share of its uses as a `verb`, and `links` as pairs of a word and a kind. */
export function buildTable() {
  const { synsets, senses } = readWordNet();
  const words = commonWords(senses);
  const byLemma = (lemma) => words.get(stem(lemma.toLowerCase()));
  const members = new Map();
  for (const word of words.values()) {
    for (const [synset, usualness] of word.senses) {
      if (!members.has(synset)) members.set(synset, []);
      members.get(synset).push({ word, usualness });
    }
  }

  for (const word of words.values()) {
    for (const [id, usualness] of word.senses) {
      const linkAll = (synset, kind, factor) => {
        for (const other of members.get(synset) ?? [])
          link(word, other.word, kind, (factor * usualness * other.usualness) / rarity(word, other.word));
      };
      const { lemmas, pointers } = synsets.get(id);
      linkAll(id, SYNONYM, 1);
      for (const { symbol, synset, from, to } of pointers) {
        if (symbol in IMPLIES) linkAll(synset, RELATED, IMPLIES[symbol]);
        if (from > 0 && symbol in LEMMA_LINKS && word.lemmas.has(lemmas[from - 1].toLowerCase())) {
          const other = byLemma(synsets.get(synset).lemmas[to - 1]);
          for (const form of other?.forms ?? []) link(word, form, LEMMA_LINKS[symbol], usualness);
        }
      }
    }
    for (const form of word.forms) link(word, form, FORM, CERTAIN);
  }
  for (const group of NEWS_SYNONYMS) {
    const forms = group.flatMap((lemma) => byLemma(lemma)?.forms ?? []);
    for (const word of forms) for (const other of forms) link(word, other, SYNONYM, CERTAIN);
  }

  const described = [...words.values()].map((word) => describe(word));
  return described.sort((a, b) => (a.stem < b.stem ? -1 : 1));
}

/** By stem. `senses` says how usual each synset is for it, from 0 to 1, and `forms` are its irregular ones and itself. */
function commonWords(senses) {
  const words = new Map();
  const ranks = commonStems();
  const formsOf = new Map(IRREGULAR.map((forms) => [forms[0], forms]));
  for (const { lemma, synset, rank, uses } of senses.filter(({ lemma }) => isWord(lemma))) {
    for (const key of new Set((formsOf.get(lemma) ?? [lemma]).map(stem))) {
      if (!ranks.has(key)) continue;
      if (!words.has(key))
        words.set(key, { stem: key, lemmas: new Set(), uses: new Map(), links: new Map() });
      const word = words.get(key);
      word.lemmas.add(lemma);
      word.uses.set(synset, (word.uses.get(synset) ?? 0) + uses + PRIOR_USES / rank);
    }
  }
  for (const word of words.values()) {
    word.total = sum([...word.uses.values()]);
    word.rank = ranks.get(word.stem);
    word.senses = usualnessOf(word.uses);
    word.forms = [word];
  }
  for (const forms of IRREGULAR) {
    const group = forms.map((form) => words.get(stem(form))).filter(Boolean);
    for (const word of group) word.forms = group;
  }
  return words;
}

/**
 * WordNet's corpus never has "theft" or "firefighter". A tokenizer's vocabulary is a better list of today's common
 * words, in order of frequency.
 */
function commonStems() {
  const listed = new Map([IRREGULAR, NEWS_SYNONYMS].flat(2).map((word) => [stem(word), RARE_RANK]));
  return ranksOf(/^ [a-z]{2,}$/, listed);
}

/** By stem, the first rank of the tokens that match a pattern. */
function ranksOf(pattern, ranks = new Map()) {
  tokens.forEach((token, rank) => {
    const key = pattern.test(token) && stem(token.slice(1).toLowerCase());
    if (key && !(ranks.get(key) < rank)) ranks.set(key, rank);
  });
  return ranks;
}

/** A sense competes mostly with those of its own class: that "fire" is mostly a noun says little of the verb. */
function usualnessOf(uses) {
  const mostOf = (wordClass) => Math.max(...[...uses].map(([id, n]) => (id.startsWith(wordClass) ? n : 0)));
  const most = mostOf("");
  return new Map([...uses].map(([id, n]) => [id, Math.sqrt(n / Math.sqrt(most * mostOf(id[0])))]));
}

/** Of several links between two words, the closest kind stands. */
function link(word, other, given, strength) {
  const kind = given === SYNONYM && strength < LEAST_STRENGTH[SYNONYM] ? RELATED : given;
  if (word === other || strength < LEAST_STRENGTH[kind]) return;
  // Only RELATED has a direction. Any other link is kept once, with the rarer word.
  const isRarer = word.rank > other.rank || (word.rank === other.rank && word.stem < other.stem);
  const [from, to] = kind === RELATED || isRarer ? [word, other] : [other, word];
  const known = from.links.get(to);
  if (!known || precedence(kind, strength) > precedence(known.kind, known.strength))
    from.links.set(to, { kind, strength });
}

/** "Win" and "lose" are related too, but above all opposite. */
function precedence(kind, strength) {
  return [FORM, OPPOSITE, SYNONYM, RELATED].reverse().indexOf(kind) + strength / (CERTAIN + 1);
}

function describe(word) {
  const verbUses = sum([...word.uses].map(([id, uses]) => (id.startsWith("v") ? uses : 0)));
  const links = [...word.links]
    .filter(([other, { kind }]) => kind !== RELATED || (other.links.get(word)?.kind ?? RELATED) === RELATED)
    .sort(([one, a], [other, b]) => a.kind - b.kind || b.strength - a.strength || one.rank - other.rank)
    .slice(0, MOST_LINKS)
    .map(([other, { kind }]) => [other.stem, kind]);
  return {
    stem: word.stem,
    rank: word.rank,
    verb: verbUses / word.total,
    isName: CAPITAL_RANKS.get(word.stem) * NAME_FACTOR < word.rank,
    isPast: PAST_STEMS.has(word.stem),
    links,
  };
}
