import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";

const cases = JSON.parse(readFileSync(new URL("../../fixtures/updates.json", import.meta.url), "utf8"));
/** Only `auto` ranks by these flaws: the published methods score as their papers do. */
const FURNITURE = "page furniture and dangling sentences lose to news";

describe.each(["auto", "qpsum"])("%s", (method) => {
  const applicable = cases.filter(({ kind }) => method === "auto" || kind !== FURNITURE);
  for (const { kind, task, expect: wanted } of applicable) {
    test(kind, () => {
      const { status, text, sentences } = summarize({ ...task, method });
      const superseded = sentences.flatMap(({ supersedes = [] }) => supersedes.map((quote) => quote.text));
      expect(status).toBe(wanted.status ?? "ok");
      if (wanted.count !== undefined) expect(sentences).toHaveLength(wanted.count);
      for (const words of wanted.includes ?? []) expect(text).toContain(words);
      for (const words of wanted.excludes ?? []) expect(text).not.toContain(words);
      for (const words of wanted.once ?? []) expect(text.split(words)).toHaveLength(2);
      if (wanted.supersedes) expect(superseded.join("\n")).toContain(wanted.supersedes);
      if (wanted.unlinked) expect(superseded).toEqual([]);
    });
  }
});
