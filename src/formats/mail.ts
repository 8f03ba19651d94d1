// One message, as mail programs save it. Its text is what the sender newly wrote. Attachments are not read.
import PostalMime from "postal-mime";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, type Part } from "../text/structure/parts.js";
import { prune } from "./html/elements.js";
import { parseMarkup } from "./html/parse.js";
import { partsOf } from "./html/parts.js";
import { type Extracted, type Input, mebibytes, refuse, tooLarge } from "./input.js";
import { refuseLargeHtml, refuseManyLines } from "./limits.js";
import { tidyLine } from "./metadata.js";
import { tidySpaces } from "./typography.js";

/** More than mail servers take. */
const MAX_MAIL_BYTES = 64 * 2 ** 20;
const MAX_LINES = 1_000_000;

// The wordings are model-written.
/** "On Monday, Ann wrote:", over a quotation. */
const ATTRIBUTION =
  /^[\s\S]{0,250}(?:wrote|writes|schrieb[^:]{0,120}|a écrit|escribió|ha scritto|escreveu|schreef[^:]{0,120}|писала?(?:\(а\))?|写道) ?[:：]$/;
/** What stands over an earlier message that is not marked as quoted. */
const EARLIER_MESSAGE =
  /^(?:-{2,} ?(?:Original Message|Ursprüngliche Nachricht|Message d'origine|Mensaje original) ?-{2,}|(?:_{10,}\n)?\*?(?:From|Von|De|Da|Van) ?:.*\n\*?(?:Sent|Date|Gesendet|Datum|Envoyé|Enviado|Inviato|Verzonden|To)[\w ]{0,4}:)/i;
const FORWARD_MARK = /^(?:-+ ?Forwarded message ?-+|Begin forwarded message:)/i;
const FORWARD_SUBJECT = /^(?:fwd?|wg|tr|rv):/i;
const SIGNATURE =
  /^(?:--(?:\n|$)|Sent from my \w+.{0,30}$|(?:(?:best|kind|warm) (?:regards|wishes)|regards|sincerely|cheers|best),?(?:\n|$))/i;
const FOOTER = /\bunsubscribe\b|\bintended recipient\b|\bview (?:this|it) in (?:your|a) browser\b/i;
const QUOTED_CLASS = /\b(?:gmail_quote|yahoo_quoted|moz-cite-prefix)\b/;
const SIGNATURE_CLASS = /\b(?:gmail_signature|moz-signature)\b/;
const ITEM = /^(?:[-*•]|\d{1,2}[.)]) +/;

function partsOfHtml(html: string, name: string, keepsQuoted: boolean): Part[] {
  refuseLargeHtml(html, name);
  const page = parseMarkup(html);
  prune(page, ({ attribs }) => {
    const isQuoted = attribs.type === "cite" || QUOTED_CLASS.test(attribs.class ?? "");
    return (isQuoted && !keepsQuoted) || SIGNATURE_CLASS.test(attribs.class ?? "");
  });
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

/** Drops the earlier messages of a thread, unless they are forwarded, and marks the signature. */
function newlyWritten(parts: Part[], isForward: boolean): Part[] {
  const isHeader = ({ text }: Part) => EARLIER_MESSAGE.test(text) || FORWARD_MARK.test(text);
  const end = isForward ? -1 : parts.findIndex(({ text }, index) => index > 0 && EARLIER_MESSAGE.test(text));
  let inSignature = false;
  return parts
    .slice(0, end === -1 ? undefined : end)
    .filter(({ text }) => !(ATTRIBUTION.test(text) && /[\d@]/.test(text)))
    .map((part, index) => {
      // A postscript follows the signature, and is news like the rest.
      if (isHeader(part) || /^P\.? ?S\b/.test(part.text)) inSignature = false;
      else inSignature ||= index > 0 && SIGNATURE.test(part.text);
      return inSignature || isHeader(part) || FOOTER.test(part.text)
        ? { ...part, kind: "boilerplate" }
        : part;
    });
}

export async function readMail(input: Input): Promise<Extracted> {
  const { bytes, name } = input;
  if (bytes.length > MAX_MAIL_BYTES) throw tooLarge(name, `${mebibytes(MAX_MAIL_BYTES)} for mail`);
  refuseManyLines(input, MAX_LINES);
  const { html, text, subject = "", from, headers } = await PostalMime.parse(bytes);
  if (!headers.some(({ key }) => /^(?:from|to|subject|date|content-type)$/.test(key))) {
    throw refuse(name, "has no mail headers, so it is not a message");
  }
  const isForward = FORWARD_SUBJECT.test(subject);
  const parts = newlyWritten(
    html ? partsOfHtml(html, name, isForward) : partsOfText(text ?? "", isForward),
    isForward,
  );
  if (parts.length === 0 && !subject) throw refuse(name, "has no text of its own; attachments are not read");
  return {
    ...assemble(parts.length > 0 ? applyConventions(parts) : [{ kind: "paragraph", text: subject }]),
    title: subject,
    date: headers.find(({ key }) => key === "date")?.value,
    source: tidyLine(from?.name || from?.address),
  };
}
