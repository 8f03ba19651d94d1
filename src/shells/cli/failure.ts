/** The command was called wrongly, as opposed to failing on its input. */
export class UsageError extends Error {}
