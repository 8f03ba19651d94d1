import { reinforcedWalk } from "./ddrank.js";

/** DivRank (Mei, Guo and Radev, 2010), as in equation 1 of the DDRank paper. */
export const divrank = reinforcedWalk(() => 1);
