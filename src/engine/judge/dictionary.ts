/** Turns a language's word lists into the tables of assembly/judge/dictionary.ts. */
import { Measure, PREFIX, Role, Stance } from "../../../assembly/judge/lists.js";
import type { ClaimWords } from "../../languages/claim-words.js";
import type { LanguagePack } from "../../languages/full-pack.js";
import { words } from "../../languages/lists.js";
import { memoize } from "../../task/memoize.js";

/** Signs that are units in any language. */
const SIGNS = "%, $, €, £, ¥, °, km, kg";
/** The keys above this one have fixed meanings in the core. */
const FIRST_KEY = -4;
const SLOTS = 1 << 13;

export interface Dictionary {
  prefixes: Int32Array;
  entries: Float64Array;
  /** The words that are matched by stem, and for each a field of `Meaning` and its value. */
  stemmed: string;
  fields: Int32Array;
  traits: Int32Array;
}

interface Entry {
  roles: number;
  key: number;
  value: number;
}

export const dictionaryOf = memoize((pack: LanguagePack) => build(pack.claims ?? {}));

function build(claims: Partial<ClaimWords>): Dictionary {
  const entries = entriesOf(claims);
  const knowsNegations = claims.negations && !claims.negatesWithinWords;
  return {
    prefixes: prefixTable([...entries.keys()]),
    entries: new Float64Array([...entries.values()].flatMap(({ roles, key, value }) => [roles, key, value])),
    ...meaningsOf(claims),
    traits: Int32Array.from(
      [claims.hasDecimalComma, claims.hasCapitalNouns, claims.pastVerbs, knowsNegations],
      (has) => (has ? 1 : 0),
    ),
  };
}

/** A list without commas has a group for each word. */
function groupsOf(list = ""): string[][] {
  return list.includes(",") ? list.split(",").map(words) : words(list).map((word) => [word]);
}

function entriesOf(claims: Partial<ClaimWords>): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const add = (written: string, roles: number): Entry => {
    const spelling = written.replace(/[_-]/g, " ").replace("*", "");
    const entry = entries.get(spelling) ?? { roles: 0, key: FIRST_KEY - entries.size, value: 0 };
    entry.roles |= roles | (written.endsWith("*") ? PREFIX : 0);
    entries.set(spelling, entry).set(spelling.normalize("NFD"), entry);
    return entry;
  };
  const addGroups = (list: string | undefined, roles: number) => {
    for (const group of groupsOf(list)) {
      const members = group.map((word) => add(word, roles));
      for (const member of members) member.key = members[0].key;
    }
  };

  addGroups(SIGNS, Role.units);
  for (const name of namesOf(Role)) {
    const list = claims[name];
    const role = Role[name];
    if (typeof list === "object") for (const word in list) add(word, role).value = list[word];
    else if (name !== "bounds") addGroups(list, role);
    else
      groupsOf(list).forEach((group, place) => {
        for (const word of group) add(word, role).value = place + 1;
      });
  }
  // Another spelling has the roles of the first.
  for (const [first, ...others] of groupsOf(claims.spellings)) {
    for (const word of others)
      Object.assign(add(word, 0), { key: add(first, 0).key }).roles |= add(first, 0).roles;
  }
  // The core tells these from other counters by a second role.
  for (const word of words(claims.relativeTimes)) add(word, Role.counters | Role.days);
  for (const word of words(claims.stamps)) add(word, Role.counters | Role.labels);
  for (const prefix of words(claims.negativePrefixes)) add(`${prefix}+`, 0);
  return entries;
}

/** Pairs of a prefix's hash and the entry that it completes, or −1. Finding a word walks through its prefixes. */
function prefixTable(spellings: string[]): Int32Array {
  const table = new Int32Array(2 * SLOTS);
  const mask = table.length - 2;
  spellings.forEach((spelling, entry) => {
    let slot = 0;
    for (let at = 0, hash = 1; at < spelling.length; at++) {
      hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ spelling.charCodeAt(at), 0x2c1b3c6d);
      for (slot = (hash >>> 16) & mask; table[slot] !== 0 && table[slot] !== hash; ) slot = (slot + 2) & mask;
      if (table[slot] === 0) table[slot + 1] = -1;
      table[slot] = hash;
    }
    table[slot + 1] = entry;
  });
  return table;
}

function namesOf<Lists extends object>(lists: Lists): (keyof Lists)[] {
  return Object.values(lists).filter((name) => typeof name === "string") as (keyof Lists)[];
}

function measuresByValue(claims: Partial<ClaimWords>): string[][] {
  const lists: string[][] = Object.assign([], {
    [Measure.People]: words(claims.people),
    [Measure.Duration]: words(claims.durations),
    [Measure.Amount]: words(claims.amounts),
    [Measure.Reporting]: words(claims.reportings),
    [Measure.Move]: words(claims.moves),
    [Measure.Revision]: words(claims.revisions),
    [Measure.Everywhere]: words(claims.everywhere),
    [Measure.Indefinite]: words(claims.indefinites),
  });
  for (const [k, group] of groupsOf(claims.tallies).entries()) lists[Measure.FirstTally + k] = group;
  for (const [k, group] of groupsOf(claims.levels).entries()) lists[Measure.FirstLevel + k] = group;
  return lists;
}

function meaningsOf(claims: Partial<ClaimWords>): Pick<Dictionary, "stemmed" | "fields"> {
  // Of the numbers, those that are written as one word.
  const numbers = Object.keys({ ...claims.numbers }).filter((word) => /^[^_-]+$/.test(word));
  const fields = [
    namesOf(Stance).map((name) => (name === "numbers" ? numbers : words(claims[name]))),
    // The values start at 1, and the sides of a pair must differ in the lowest bit only.
    [[], ...(claims.opposites?.split(/[,/]/).map(words) ?? [])],
    measuresByValue(claims).slice(1),
  ];
  const listed = fields.flatMap((groups, field) =>
    groups.flatMap((group, place) => group.map((word) => ({ word, field, value: place + 1 }))),
  );
  return {
    stemmed: listed.map(({ word }) => word).join(" "),
    fields: new Int32Array(listed.flatMap(({ field, value }) => [field, value])),
  };
}
