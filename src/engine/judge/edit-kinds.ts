/** In the order of `Kind` in assembly/judge/findings.ts. */
export const EDIT_KINDS = ["cosmetic", "negation", "figure", "date", "duty", "name", "other"] as const;
export type EditKind = (typeof EDIT_KINDS)[number];
