import type { Aspect } from "./inputs.js";

/** `name: keywords` for each aspect. Most keywords name one of a language pack's concepts. */
const ASPECTS = {
  accident: {
    "what happened": "event",
    date: "",
    location: "",
    reasons: "cause",
    casualties: "",
    damages: "",
    "rescue efforts": "rescue countermeasures",
  },
  attack: {
    "what happened": "event",
    date: "",
    location: "",
    casualties: "",
    damages: "",
    perpetrators: "",
    "rescue efforts": "rescue countermeasures",
  },
  health: {
    "what is the issue": "event disease",
    "who is affected": "population",
    "how they are affected": "symptoms casualties",
    "why it happens": "cause",
    countermeasures: "treatment",
  },
  resources: {
    description: "event habitat",
    importance: "",
    threats: "",
    countermeasures: "conservation",
  },
  trial: {
    "who is under investigation": "defendant event",
    "who is investigating": "prosecutor",
    why: "cause",
    charges: "crime",
    "sentence or consequences": "penalty",
    "plea or reaction": "plea",
  },
};

type Category = keyof typeof ASPECTS;

/** @internal */
export const CATEGORIES = Object.keys(ASPECTS) as Category[];

/** The aspects of a TAC 2011 category, as the DDRank paper lists them. @internal */
export function aspectsOf(category: Category): Aspect[] {
  return Object.entries(ASPECTS[category]).map(([name, keywords]) => ({ name, keywords: [keywords] }));
}
