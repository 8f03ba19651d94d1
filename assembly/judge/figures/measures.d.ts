export declare enum Measure {
  None = 0,
  People = 1,
  Duration = 2,
  Amount = 3,
  Reporting = 4,
  Move = 5,
  Revision = 6,
  Everywhere = 7,
  /** Each group of a pack's `tallies` has a number from here on, and each of its `levels` one from the next. */
  FirstTally = 8,
  FirstLevel = 128,
}
