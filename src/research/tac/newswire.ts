import { parseDate } from "../../task/date.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import { elements, plainText, textOf } from "./markup.js";

const PARAGRAPH_TAG = /<\/?p(?:\s[^<>]*)?>/i;
const BLANK_OR_INDENTED_LINE = /(?:\r\n|\r(?!\n)|\n)\s/;

function dateInId(id: string): string | undefined {
  const date = /^[^.]*(\d{4})(\d\d)(\d\d)\./.exec(id)?.slice(1).join("-");
  return date && !Number.isNaN(parseDate(date)) ? date : undefined;
}

/** An article with its hard wraps undone and a blank line between paragraphs. */
export function parseArticle(markup: string, id: string, file: string): Document {
  const [body] = elements(markup, "text");
  if (!body) throw new TidingsError("unreadable-input", `${file} has no <TEXT>, so it is not a TAC document`);
  const paragraphs = body.content.split(
    PARAGRAPH_TAG.test(body.content) ? PARAGRAPH_TAG : BLANK_OR_INDENTED_LINE,
  );
  const title = textOf(markup, "headline");
  const date = dateInId(id);
  return {
    id,
    ...(title && { title }),
    ...(date && { date }),
    text: paragraphs.map(plainText).filter(Boolean).join("\n\n"),
  };
}
