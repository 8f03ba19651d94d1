import type { Cues } from "../full-pack.js";

export const cues: Cues = {
  kinds: [
    "i we you my our your me i'm we're",
    "said says told according",
    `announced confirmed agreed ordered approved declared revealed admitted began launched first new record
    signed voted reached killed died arrested resigned warned`,
    "monday tuesday wednesday thursday friday saturday sunday today yesterday tonight",
  ],
  requests: `summarize summarise summary describe explain discuss discussion story plot meeting talk think happen
    significance relationship role setting character throughout mention opinion conclusion detail overview main
    compare contrast attitude trait demonstrate`,
  questions: "what who whom whose when where why how which is are was were do does did can",
};
