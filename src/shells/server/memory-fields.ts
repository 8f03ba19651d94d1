import { about, define, flag, invalid, optional, text } from "../../task/check.js";
import { parseDate } from "../../task/date.js";
import { readDocuments } from "../../task/document.js";

const date = define({ type: "string" }, (value, field) => {
  if (Number.isNaN(parseDate(text(value, field))))
    throw invalid(field, "a date written like 2031-07-03", value);
  return value as string;
});

/** The body that adds to a memory. */
export const ADDITION_FIELDS = {
  documents: about(
    "They now count as read. One whose id is known is a new version of that document.",
    readDocuments,
  ),
  forgetBefore: about(
    "First forgets the documents dated, or else last read, before this date.",
    optional(date),
  ),
};

/** What a task against a memory takes besides its own fields. */
export const RECALL_FIELDS = {
  remember: about(
    "The new documents then count as read, and a missing memory is created.",
    optional(flag, false),
  ),
};
