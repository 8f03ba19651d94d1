import { signal } from "@preact/signals";

/** The outcome of the last action, for a screen reader. */
export const announcement = signal("");

/** What was wrong with the last files that were added. */
export const problems = signal<string[]>([]);

/** What else there is to say about them. */
export const remark = signal("");

/** How many batches of files are being read. */
export const reading = signal(0);
