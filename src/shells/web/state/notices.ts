import { signal } from "@preact/signals";

/** The part of the page whose control was used: the box for new text, the list of what was read, or the memory. */
export type Place = "new" | "read" | "memory";

export interface Remark {
  text: string;
  /** What the user may have meant instead. */
  offer?: { label: string; accept(): void };
}

/** The outcome of the last action, for a screen reader. */
export const announcement = signal("");

/** What was wrong with the last text that went in or out, and what else there is to say about it. */
export const notice = signal<{ place: Place; problems: string[]; remarks: Remark[] } | undefined>(undefined);

/** How many batches of files are being read. */
export const reading = signal(0);
