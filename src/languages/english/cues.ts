import type { Cues } from "../full-pack.js";

export const cues: Cues = {
  weekdays: "sunday monday tuesday wednesday thursday friday saturday",
  today: "today yesterday tonight",
  past: "january february march april june july august september october november december ago since",
  personal: "i we you my our your me i'm we're",
  speech: "said says told",
  events: `announced confirmed agreed ordered approved declared revealed admitted began launched first new record
    signed voted reached killed died arrested resigned warned`,
  requests: `summarize summarise summary describe explain discuss discussion story plot meeting talk think happen
    significance relationship role setting character throughout mention opinion conclusion detail overview main
    compare contrast attitude trait demonstrate`,
  questions: "what who whom whose when where why how which is are was were do does did can",
};
