// What in a message's body the sender did not newly write: earlier messages, their headers, and the signature.
// The wordings are model-written.
import type { Part } from "../../text/structure/parts.js";

const WROTE =
  "wrote|writes|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|skrev|napisał|писал|写道|작성";
const ADDRESS = String.raw`<\s?[^\s<>@]{1,64}@[^\s<>]{1,100}>`;
/** Up to two lines that end no sentence, as a long attribution is wrapped. */
const WRAPPED = String.raw`.{0,150}(?:(?<![.!?:])\n.{0,80})?`;
/** "On 2 July, Ann wrote:" or "Ann <ann@example.org> writes:", over a quotation. */
const ATTRIBUTION = new RegExp(
  String.raw`^(?:(?:On|Am|Le|El|Il|Em|Op|Den|W dniu|在|\d)(?=.{0,30}\d)${WRAPPED}(?:${WROTE}|${ADDRESS})|.{0,60}(?:${ADDRESS}|\d:\d\d).{0,40}(?:${WROTE})|.{0,60}\d:\d\d.{0,60}${ADDRESS})[^:\n]{0,120}[:：]$`,
  "m",
);
const FROM = "From|Von|De|Da|Van|Från|Fra|Od|От|发件人|寄件者|差出人|보낸 사람";
const SENT =
  "Sent|Date|To|Gesendet|Datum|Envoyé|Enviad[ao]|Inviato|Verzonden|Skickat|Sendt|Wysłano|Отправлено|发送时间|寄件日期|送信日時|보낸 날짜";
/** What stands over an earlier message that is not marked as quoted. */
const EARLIER_MESSAGE = new RegExp(
  String.raw`^(?:-{2,} ?(?:Original Message|Ursprüngliche Nachricht|Message d'origine|Mensaje original|原始邮件) ?-{2,}|(?:_{10,}\n)?\*?(?:${FROM}) ?[:：].*\n\*?(?:${SENT})[\w ]{0,4}[:：])`,
  "im",
);
/** The last is how the parser heads a message that is attached inline. */
export const FORWARD_MARK = /^(?:-+ ?Forwarded message ?-+|Begin forwarded message:|-{10,}\nFrom: )/im;
const CLOSING =
  "(?:(?:best|kind|warm) )?(?:regards|wishes)|(?:yours )?(?:sincerely|faithfully)|cheers|(?:all the )?best|" +
  "(?:many )?thanks|thank you|(?:mit freundlichen|viele|beste|liebe|freundliche) grüßen?|(?:bien )?cordialement|" +
  "saludos|un saludo|atentamente|cordiali saluti|met vriendelijke groet|atenciosamente|с уважением";
/** A closing counts only over a name or at the end, as "Thanks" may also open a reply. */
const SIGNATURE = new RegExp(
  String.raw`^(?:--$|Sent from my \w+.{0,30}$|(?<![a-z]\n)(?:${CLOSING})[,.!]?(?:\n.{0,40}[^.!?:,\n]$|(?![\s\S])))`,
  "im",
);
const FOOTER = /\bunsubscribe\b|\bintended recipient\b|\bview (?:this|it) in (?:your|a) browser\b/i;

const beginsWith = (pattern: RegExp, text: string) => text.search(pattern) === 0;

/** Mail programs do not always leave a blank line above these, so each starts a part of its own. */
function splitAtMarks(part: Part): Part[] {
  if (beginsWith(FORWARD_MARK, part.text)) return [part];
  const found = [ATTRIBUTION, EARLIER_MESSAGE, SIGNATURE].map((mark) => part.text.search(mark));
  const starts = [...new Set([0, ...found.filter((start) => start > 0)])].sort((a, b) => a - b);
  return starts.map((start, index) => ({ ...part, text: part.text.slice(start, starts[index + 1]).trim() }));
}

/** Earlier messages are wanted, or were marked as quoted and are gone, or may still be there without marks. */
type Earlier = "forwarded" | "removed" | "unmarked";

/** Drops the earlier messages of a thread, unless they are forwarded, and marks the signature. */
export function newlyWritten(body: Part[], earlier: Earlier): Part[] {
  const parts = body.flatMap(splitAtMarks);
  const kept: Part[] = [];
  let inSignature = false;
  for (const [index, part] of parts.entries()) {
    const attribution = beginsWith(ATTRIBUTION, part.text);
    const header = beginsWith(EARLIER_MESSAGE, part.text);
    // A person may write "On 2 July the mill wrote:" too, but adds no time or address.
    const opensUnmarked = attribution && earlier === "unmarked" && /\d:\d\d|@/.test(part.text);
    if (index > 0 && earlier !== "forwarded" && (header || opensUnmarked)) break;

    const text = attribution ? part.text.replace(ATTRIBUTION, "").trim() : part.text;
    const isHeader = header || beginsWith(FORWARD_MARK, text);
    const withNext = [text, parts[index + 1]?.text ?? ""].join("\n").trim();
    // A postscript follows the signature, and is news like the rest.
    if (isHeader || /^P\.? ?S\b/.test(text)) inSignature = false;
    else inSignature ||= index > 0 && text !== "" && beginsWith(SIGNATURE, withNext);
    const isProse = !(inSignature || isHeader || FOOTER.test(text));
    if (text) kept.push({ ...part, text, kind: isProse ? part.kind : "boilerplate" });
  }
  return kept;
}
