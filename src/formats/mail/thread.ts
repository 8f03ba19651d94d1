// What in a message's body the sender did not newly write: earlier messages, a gateway's banner, and the signature.
// The wordings are model-written.
import { ENDS_SENTENCE, type Part } from "../../text/structure/parts.js";

const WROTE =
  "wrote|writes|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|skrev|napisał|писал|写道|작성";
const ADDRESS = String.raw`<\s?[^\s<>@]{1,64}@[^\s<>]{1,100}>`;
/** Up to two lines that end no sentence, as a long attribution is wrapped. */
const WRAPPED = String.raw`.{0,150}(?:(?<![.!?:])\n.{0,80})?`;
/** "On 2 July, Ann wrote:" or "Ann <ann@example.org> writes:", over a quotation. */
export const ATTRIBUTION = new RegExp(
  String.raw`^(?:(?:On|Am|Le|El|Il|Em|Op|Den|W dniu|在|\d)(?=.{0,30}\d)${WRAPPED}(?:${WROTE}|${ADDRESS})|.{0,60}(?:${ADDRESS}|\d:\d\d).{0,40}(?:${WROTE})|.{0,60}\d:\d\d.{0,60}${ADDRESS})[^:\n]{0,120}[:：]$`,
  "m",
);
const FIELD = String.raw`\*?[\p{L} -]{1,20}[:：]`;
const SENT = "Sent|Gesendet|Envoyé|Enviad[ao]|Inviato|Verzonden|Skickat|Отправлено|发送时间|送信日時";
/**
 * The headers of an earlier message. A booking has "From:", "To:" and "Date:" too, so it takes an address over a
 * time or a year, in any language, or a field that only mail has.
 */
const HEADERS = new RegExp(
  String.raw`^(?:-{2,} ?(?:Original Message|Ursprüngliche Nachricht|Message d'origine|Mensaje original|原始邮件) ?-{2,}|(?:_{10,}\n)?(?:${FIELD}.{0,100}(?:${ADDRESS}|mailto:).*(?:\n${FIELD}.*){0,2}\n${FIELD}.*(?:\d:\d\d|\b20\d\d\b)|\*?(?:From|Von|De|Da|Van|Från|От|发件人|差出人) ?[:：].*(?:\n${FIELD}.*){0,3}\n\*?(?:${SENT})[\w ]{0,4}[:：]))`,
  "imu",
);
/** The second is Gmail's in any language. The last is how the parser heads a message that is attached inline. */
export const FORWARD_MARK =
  /^(?:-+ ?Forwarded message ?-+|-{10} .{5,40} -{9,10}$|Begin forwarded message:|-{10,}\nFrom: )/im;
const CLOSING =
  "(?:(?:best|kind|warm) )?(?:regards|wishes)|(?:yours )?(?:sincerely|faithfully)|cheers|(?:all the )?best|" +
  "(?:many )?thanks|thank you|(?:mit freundlichen|viele|beste|liebe|freundliche) grüßen?|(?:bien )?cordialement|" +
  "saludos|un saludo|atentamente|cordiali saluti|met vriendelijke groet|atenciosamente|с уважением";
/** A closing counts only over a name or at the end, as "Thanks" may also open a reply. */
const SIGNATURE = new RegExp(
  String.raw`^(?:--$|Sent from my \w+.{0,30}$|(?<![a-z]\n)(?:${CLOSING})[,.!]?(?:\n\S+(?: \S+){0,3}(?: ?[|,].*)?(?<![.!?:,])$|(?![\s\S])))`,
  "im",
);
const FOOTER =
  /\b(?:to|click|can) unsubscribe\b|\bunsubscribe(?: here| from th|\W*$| \|)|\bintended (?:recipient|(?:solely|only) for)\b|\bview (?:this|it) in (?:your|a) browser\b/i;
/** A gateway's warning about outside senders, and the advice that follows it. */
const BANNER =
  /^\W*(?:(?:caution|warning)\W+)?external(?: (?:e-?mail|sender|message))?(?:\W*$|(?<!external) ?[:–\]-])|(?:\b(?:this|diese|deze|ce|cet|este|quest[ao]) (?:is an? \w+ )?|(?:^|: ))(?:e-?mail|message|nachricht|courriel|correo|messaggio)\b.{0,60}(?:outside|e[xs]t[eé]r[ni]|außerhalb|buiten|fuera|untrusted|not be verified)|\bis an external (?:e-?mail|message)|\bsender\b.{0,20}\b(?:outside|beyond|not part of)\b|\b(?:trust|recogni[sz]e|know|corresponded with) th\w+ sender|^\W*sent from outside|don['’]t often get e-?mail from|pfptBanner/is;
const ADVICE =
  /\b(?:link|attachment|[ck]lic?k|phishing|suspicious|caution|safe\b|password|in doubt|learn why|anhänge|liens|enlaces)/i;
const SENTENCE_END = /(?<=\w\W{0,4}[.!*\]]\s)(?!\s)|(?<=\n)(?=\p{Lu})/u;
/** A banner is among so many parts at the top. */
const TOP = 3;

const beginsWith = (pattern: RegExp, text: string) => text.search(pattern) === 0;

/** Parts a banner from the message, which may follow it even on the same line. */
function withBannerMarked(parts: Part[]): Part[] {
  let inBanner = false;
  return parts.flatMap((part, index) => {
    if (index >= TOP && !inBanner) return part;
    const sentences = part.text.split(SENTENCE_END);
    const count = [...sentences, ""].findIndex((sentence, place) => {
      const isWarning =
        BANNER.test(sentence) || (/^\W*\w+\W*$/.test(sentence) && BANNER.test(sentences[place + 1] ?? ""));
      if (sentence) inBanner = isWarning || (inBanner && ADVICE.test(sentence));
      return !sentence || !inBanner;
    });
    return [
      { kind: "boilerplate", text: sentences.slice(0, count).join("") },
      { ...part, text: sentences.slice(count).join("") },
    ];
  });
}

/** Mail programs do not always leave a blank line above these, so each starts a part of its own. */
function splitAtMarks(part: Part): Part[] {
  const { text } = part;
  if (beginsWith(FORWARD_MARK, text)) return [part];
  const found = [ATTRIBUTION, HEADERS, SIGNATURE].map((mark) => text.search(mark));
  const starts = [...new Set([0, ...found.filter((start) => start > 0)])].sort((a, b) => a - b);
  return starts.map((start, index) => ({ ...part, text: text.slice(start, starts[index + 1]).trim() }));
}

/**
 * Drops the earlier messages under a reply, and marks as boilerplate what else is not the sender's news.
 * If they were marked as quoted (`isMarked`), they are gone, and what follows their attribution is new.
 */
export function newlyWritten(body: Part[], isReply: boolean, isMarked: boolean): Part[] {
  const parts = withBannerMarked(body)
    .flatMap(splitAtMarks)
    .filter(({ text }) => text);
  const kept: Part[] = [];
  let [hasSentence, inSignature] = [false, false];
  for (const [index, part] of parts.entries()) {
    const attribution = isReply && beginsWith(ATTRIBUTION, part.text);
    const isHeaders = beginsWith(HEADERS, part.text);
    // A person may write "On 2 July the mill wrote:" too, but adds no time or address.
    const opensUnmarked = attribution && !isMarked && /\d:\d\d|@/.test(part.text);
    if (index > 0 && isReply && (isHeaders || opensUnmarked)) break;

    const text = attribution ? part.text.replace(ATTRIBUTION, "").trim() : part.text;
    if (!text) continue;
    const signs = beginsWith(SIGNATURE, `${text}\n${parts[index + 1]?.text ?? ""}`.trim());
    const isSentence = ENDS_SENTENCE.test(text) && /\s/.test(text);
    // What follows a signature in sentences or items, such as a postscript, is news like the rest.
    inSignature = signs
      ? hasSentence || text.startsWith("--")
      : inSignature && !isSentence && part.kind === "paragraph" && !/^P\.? ?S\b/.test(text);
    const isAdded =
      (isHeaders && !isSentence) ||
      beginsWith(FORWARD_MARK, text) ||
      part.kind === "boilerplate" ||
      FOOTER.test(text);
    hasSentence ||= !isAdded && (isSentence || text.split(" ").length > 4);
    kept.push({ ...part, text, kind: inSignature || isAdded ? "boilerplate" : part.kind });
  }
  return kept;
}
