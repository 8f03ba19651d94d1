import type { MethodName, Task } from "../../engine/methods/index.js";
import type * as packs from "../../languages/packs.js";
import type { Category } from "../../task/types.js";
import { find } from "./dom.js";
import type { Failure } from "./messages.js";
import { showError } from "./notices.js";

// The types make the compiler insist on a label for all that the library has.
const CATEGORIES: Record<Category | "", string> = {
  "": "None",
  accident: "Accident or disaster",
  attack: "Attack",
  health: "Health and safety",
  resources: "Endangered resources",
  trial: "Trial or investigation",
};
const METHODS: Record<MethodName, string> = {
  auto: "Auto",
  qpsum: "QPSum",
  qcqpsum: "QCQPSum",
  ddrank: "Decayed DivRank",
  divrank: "DivRank",
  mrsp: "MRSP",
  pnr2: "PNR²",
  lexrank: "LexRank",
  textrank: "TextRank",
  mmr: "MMR",
  smmr: "SMMR",
  relevance: "Relevance",
  coverage: "Coverage",
  lead: "Lead",
};
const LANGUAGES: Record<keyof typeof packs | "en" | "und", string> = {
  en: "English",
  ar: "Arabic",
  zh: "Chinese",
  nl: "Dutch",
  fr: "French",
  de: "German",
  hi: "Hindi",
  it: "Italian",
  ja: "Japanese",
  ko: "Korean",
  pt: "Portuguese",
  ru: "Russian",
  es: "Spanish",
  sv: "Swedish",
  th: "Thai",
  und: "Another language",
};

const control = (id: string) => find<HTMLInputElement | HTMLSelectElement>(`#${id}`);

export function setUpSettings(changed: () => void): void {
  for (const [id, labels] of Object.entries({ category: CATEGORIES, method: METHODS, language: LANGUAGES })) {
    control(id).append(...Object.entries(labels).map(([value, label]) => new Option(label, value)));
  }
  const lengths: Record<string, string> = { words: "100", sentences: "5" };
  control("length").addEventListener("input", () => {
    lengths[control("unit").value] = control("length").value;
  });
  control("unit").addEventListener("input", () => {
    control("length").value = lengths[control("unit").value];
  });
  find("#settings").addEventListener("input", changed);
  find("#settings").addEventListener("submit", (event) => event.preventDefault());
}

/** Nothing is checked here: the library does that, and its message is shown. */
export function readSettings(): Omit<Task, "current"> {
  return {
    topic: control("topic").value.trim() || undefined,
    category: (control("category").value || undefined) as Category | undefined,
    method: control("method").value,
    language: control("language").value,
    [control("unit").value]: Number(control("length").value),
  };
}

/** Shows a failure beneath the controls and marks the one at fault; without a failure, clears both. */
export function showFailure(failure?: Failure): void {
  showError(find("#settings-error"), failure?.message);
  const culprit = failure?.field === control("unit").value ? "length" : failure?.field;
  for (const element of find<HTMLFormElement>("#settings").elements) {
    element.ariaInvalid = element.id === culprit ? "true" : null;
    if (element.id === culprit) element.setAttribute("aria-describedby", "settings-error");
    else element.removeAttribute("aria-describedby");
  }
}
