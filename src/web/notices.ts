import { find } from "./dom.js";

/** A screen reader hears the outcome of a burst of typing, not of each key. */
const QUIET_MS = 600;

let queued = new Map<string, string>();
let timer: number | undefined;

/** Says something in the live region. It replaces what is still unsaid about the same subject. */
export function announce(subject: "documents" | "result", message: string): void {
  queued.set(subject, message);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    find("#live").textContent = [...queued.values()].join(" ");
    queued = new Map();
  }, QUIET_MS);
}

/** Setting an alert to what it already says would have it read out again. */
export function showError(element: HTMLElement, message = ""): void {
  if (element.textContent !== message) element.textContent = message;
}

/** Stays until it is used, dismissed or replaced, so that nobody has to hurry. */
export function offerUndo(message: string, undo: () => void, dismissed: () => void): void {
  const toast = find("#toast");
  const closeAnd = (action: () => void) => () => {
    toast.hidden = true;
    action();
  };
  find("#toast-text").textContent = message;
  find("#undo").onclick = closeAnd(undo);
  find("#dismiss").onclick = closeAnd(dismissed);
  toast.hidden = false;
  announce("documents", `${message} Undo is at the end of the page.`);
}
