import type { ClaimWords } from "../../languages/claim-words.js";
import type { LanguagePack } from "../../languages/full-pack.js";

/** What a word does in a claim: the name of its list in `ClaimWords`, in the singular. */
export type Role =
  | "word"
  | "filler"
  | "joiner"
  | "turn"
  | "reporter"
  | "tie"
  | "subordinator"
  | "negation"
  | "modal"
  | "hedge"
  | "denial"
  | "qualifier"
  | "month"
  | "day";

/** All that a pack says of one word. */
export interface Entry {
  word: string;
  stem: string;
  role: Role;
  isStop: boolean;
  tense: string;
  /** The words of a contraction. */
  expansion?: string[];
  /** The name of its group, in the lists that have groups. */
  tie?: string;
  unit?: string;
  bound?: string;
  number?: number;
  scale?: number;
  moneyScale?: number;
}

/** More entries than this are forgotten. */
const KEPT_ENTRIES = 50_000;

const list = (words = ""): string[] => words.match(/\S+/g) ?? [];
const groups = (words = "") => words.split(",").map((group) => list(group));
const byGroup = (words = "") =>
  new Map(groups(words).flatMap((group) => group.map((word) => [word, group[0]] as const)));
const table = (values = {}) => new Map<string, number>(Object.entries(values));

/** A pack's claim words, made ready for look-up. */
export class Grammar {
  readonly words: Partial<ClaimWords>;
  readonly spellings: ReadonlyMap<string, string>;
  readonly phraseStarts: ReadonlySet<string>;
  /** Words that one spelling of a figure has and another lacks. */
  readonly numberWords: string;
  readonly months: ReadonlySet<string>;
  readonly dateTies: ReadonlySet<string>;
  readonly namingUnits: ReadonlySet<string>;
  readonly labels: ReadonlySet<string>;
  readonly grades: ReadonlySet<string>;
  readonly distinguishers: ReadonlySet<string>;
  readonly timeAdverbs: ReadonlySet<string>;
  readonly pronouns: ReadonlySet<string>;

  private readonly entries = new Map<string, Entry>();
  private readonly describe: (word: string) => Entry;
  /** By stem, its groups. An opposite's group is twice its pair's number, plus its side. */
  private readonly synonyms: ReadonlyMap<string, number[]>;
  private readonly opposites: ReadonlyMap<string, number[]>;
  private readonly prefixes: readonly string[];

  constructor(pack: LanguagePack) {
    const words: Partial<ClaimWords> = pack.claims ?? {};
    const stem = (word: string) => pack.stem?.(word) ?? word;
    const stems = (from?: string) => list(from).map(stem);
    const having = (role: Role, from: string[]) => from.map((word) => [word, role] as const);
    const memberships = (sets: string[]) => {
      const found = new Map<string, number[]>();
      sets.forEach((set, group) => {
        for (const member of stems(set)) found.set(member, [...(found.get(member) ?? []), group]);
      });
      return found;
    };

    this.words = words;
    this.spellings = byGroup(words.spellings);
    const phrases = [...this.spellings.keys()].filter((spelling) => spelling.includes("_"));
    this.phraseStarts = new Set(phrases.map((phrase) => phrase.split("_")[0]));
    this.dateTies = new Set(list(words.dateTies));
    this.namingUnits = new Set(list(words.namingUnits));
    this.labels = new Set(list(words.labels));
    this.grades = new Set(list(words.grades));
    this.distinguishers = new Set(stems(words.distinguishers));
    this.timeAdverbs = new Set(stems(words.timeAdverbs));
    this.pronouns = new Set(stems(words.pronouns));
    this.synonyms = memberships(words.synonyms?.split(",") ?? []);
    this.opposites = memberships(words.opposites?.split(/[,/]/) ?? []);
    this.prefixes = list(words.negativePrefixes);

    const stopWords = new Set(pack.stopWords);
    const [ties, units, bounds] = [words.ties, words.units, words.bounds].map(byGroup);
    const [numbers, scales, moneyScales] = [words.numbers, words.scales, words.moneyScales].map(table);
    const roles = new Map([
      ...having("filler", list(words.fillers)),
      ...having("joiner", list(words.joiners)),
      ...having("turn", list(words.turns)),
      ...having("reporter", list(words.reporters)),
      ...having("tie", [...ties.keys()]),
      ...having("subordinator", list(words.subordinators)),
      ...having("negation", list(words.negations)),
      ...having("modal", list(words.modals)),
      ...having(
        "month",
        list(words.months).filter((month) => !list(words.modals).includes(month)),
      ),
      ...having("day", list(words.days)),
    ]);
    const stemRoles = new Map([
      ...having("hedge", stems(words.hedges)),
      ...having("denial", stems(words.denials)),
      ...having("qualifier", stems(words.qualifiers)),
    ]);
    this.months = new Set(list(words.months));
    this.describe = (word) => {
      const root = stem(word);
      const expanded = words.expand?.(word) ?? word;
      return {
        word,
        stem: root,
        role: roles.get(word) ?? stemRoles.get(root) ?? "word",
        isStop: stopWords.has(word),
        tense: words.tenseOf?.(word) ?? "",
        expansion: expanded.includes(" ") ? list(expanded) : undefined,
        tie: ties.get(word),
        unit: units.get(word),
        bound: bounds.get(word),
        number: numbers.get(word),
        scale: scales.get(word),
        moneyScale: moneyScales.get(word),
      };
    };

    const respelled = [...this.spellings].filter(([, name]) => /^\d/.test(name) || units.has(name));
    this.numberWords = [
      numbers.keys(),
      scales.keys(),
      units.keys(),
      respelled.map(([word]) => word),
      list(words.minus),
    ]
      .flatMap((some) => [...some])
      .flatMap((phrase) => phrase.split("_"))
      .filter((word) => !stopWords.has(word))
      .join(" ");
  }

  /** `word` is folded. */
  entry(word: string): Entry {
    let entry = this.entries.get(word);
    if (!entry) {
      if (this.entries.size >= KEPT_ENTRIES) this.entries.clear();
      // A copy: a slice would keep its whole document alive for as long as the cache.
      entry = this.describe([...word].join(""));
      this.entries.set(entry.word, entry);
    }
    return entry;
  }

  /** Takes stems. */
  areSynonyms(a: string, b: string): boolean {
    return this.synonyms.get(a)?.some((group) => this.synonyms.get(b)?.includes(group)) ?? false;
  }

  /** Takes words, not stems: "unsafe" has lost the stem of "safe". */
  areOpposites(a: string, b: string): boolean {
    const sidesOf = (word: string) => this.opposites.get(this.entry(word).stem);
    if (sidesOf(a)?.some((side) => sidesOf(b)?.includes(side ^ 1))) return true;
    const [short, long] = a.length < b.length ? [a, b] : [b, a];
    return short.length > 2 && long.endsWith(short) && this.prefixes.includes(long.slice(0, -short.length));
  }
}

const grammars = new WeakMap<LanguagePack, Grammar>();

export function grammarOf(pack: LanguagePack): Grammar {
  const grammar = grammars.get(pack) ?? new Grammar(pack);
  grammars.set(pack, grammar);
  return grammar;
}
