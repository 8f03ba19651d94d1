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

interface Undoable {
  message: string;
  undo(): void;
  /** Puts the focus somewhere sensible when the offer is dismissed. */
  refocus(): void;
}

const undoable: Undoable[] = [];

function showLatestOffer(): void {
  const offer = undoable.at(-1);
  find("#toast").hidden = !offer;
  if (!offer) return;
  find("#toast-text").textContent = offer.message;
  find("#undo").onclick = () => {
    undoable.pop();
    showLatestOffer();
    offer.undo();
  };
  find("#dismiss").onclick = () => {
    undoable.length = 0;
    showLatestOffer();
    offer.refocus();
  };
}

/** Offers pile up until they are used or dismissed, so that nobody has to hurry and no text is lost. */
export function offerUndo(offer: Undoable): void {
  undoable.push(offer);
  showLatestOffer();
  announce("documents", `${offer.message} Undo is at the end of the page.`);
}
