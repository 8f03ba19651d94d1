// One message, as mail programs save it. Its text is what the sender newly wrote. Attachments are not read.
import type { Element } from "domhandler";
import PostalMime from "postal-mime";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, type Part } from "../text/structure/parts.js";
import { nameOf, prune } from "./html/elements.js";
import { parseMarkup } from "./html/parse.js";
import { partsOf } from "./html/parts.js";
import { type Extracted, type Input, mebibytes, refuse, tooLarge } from "./input.js";
import { refuseLargeHtml, refuseManyLines } from "./limits.js";
import { FORWARD_MARK, newlyWritten } from "./mail/thread.js";
import { tidyLine } from "./metadata.js";
import { tidySpaces } from "./typography.js";

/** More than mail servers take. */
const MAX_MAIL_BYTES = 64 * 2 ** 20;
const MAX_LINES = 1_000_000;

const REPLY_SUBJECT = /^(?:re|aw|sv|antw|odp|回复|答复) ?[:：]/i;
const FORWARD_SUBJECT = /^(?:fwd?|wg|tr|rv|enc|转发) ?[:：]/i;
const QUOTED_CLASS = /\b(?:gmail_quote|yahoo_quoted|protonmail_quote|moz-cite-prefix)\b/;
const SIGNATURE_NAME = /(?:^|[\s_-])signature(?:[\s_-]|$)/i;
const ITEM = /^(?:[-*•]|\d{1,2}[.)]) +/;

type Purpose = "forward" | "reply" | "new";

function purposeOf(subject: string, body: string): Purpose {
  if (FORWARD_SUBJECT.test(subject)) return "forward";
  if (REPLY_SUBJECT.test(subject)) return "reply";
  return FORWARD_MARK.test(body) ? "forward" : "new";
}

function isQuoted({ name, attribs }: Element, purpose: Purpose): boolean {
  if (purpose === "forward") return false;
  // Gmail indents with a blockquote that has no border.
  const isQuotation = name === "blockquote" && !/border: ?none/.test(attribs.style ?? "");
  return (
    attribs.type === "cite" || QUOTED_CLASS.test(attribs.class ?? "") || (purpose === "reply" && isQuotation)
  );
}

function partsOfHtml(html: string, name: string, purpose: Purpose): Part[] {
  refuseLargeHtml(html, name);
  const page = parseMarkup(html);
  prune(page, (element) => isQuoted(element, purpose) || SIGNATURE_NAME.test(nameOf(element)));
  return partsOf(page);
}

function partsOfText(text: string, keepsQuoted: boolean): Part[] {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(keepsQuoted ? /^>[> ]*/gm : /^>.*/gm, "")
    .split(/\n[^\S\n]*\n|\n(?=-- ?\n|-{2,} ?\p{Lu}|[ \t]{0,8}(?:[-*•]|\d{1,2}[.)]) )/u)
    .map(tidySpaces)
    .filter(Boolean)
    .map((paragraph) => ({
      kind: ITEM.test(paragraph) ? "list-item" : "paragraph",
      text: paragraph.replace(ITEM, ""),
    }));
}

export async function readMail(input: Input): Promise<Extracted> {
  const { bytes, name } = input;
  if (bytes.length > MAX_MAIL_BYTES) throw tooLarge(name, `${mebibytes(MAX_MAIL_BYTES)} for mail`);
  refuseManyLines(input, MAX_LINES);
  const { html, text, subject = "", from, headers } = await PostalMime.parse(bytes);
  if (!headers.some(({ key }) => /^(?:from|to|subject|date|content-type)$/.test(key))) {
    throw refuse(name, "has no mail headers, so it is not a message");
  }
  const purpose = purposeOf(subject, text ?? "");
  const body = html ? partsOfHtml(html, name, purpose) : partsOfText(text ?? "", purpose === "forward");
  const isMarked = html ? html.includes("<blockquote") : /^>/m.test(text ?? "");
  const parts = newlyWritten(body, purpose === "forward" ? "forwarded" : isMarked ? "removed" : "unmarked");
  if (parts.length === 0 && !subject) throw refuse(name, "has no text of its own; attachments are not read");
  return {
    ...assemble(parts.length > 0 ? applyConventions(parts) : [{ kind: "paragraph", text: subject }]),
    title: subject,
    date: headers.find(({ key }) => key === "date")?.value,
    source: tidyLine(from?.name || from?.address),
  };
}
