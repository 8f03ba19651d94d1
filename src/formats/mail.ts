// A message as mail programs save it, or a mailbox of them. Its text is what the sender newly wrote, or forwarded.
import type { Element } from "domhandler";
import PostalMime from "postal-mime";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, type Part } from "../text/structure/parts.js";
import { lineage } from "./html/elements.js";
import { partsOfHtml } from "./html/parts.js";
import { type Extracted, type Input, mebibytes, refuse, tooLarge } from "./input.js";
import { find, refuseLargeHtml, refuseManyLines, refuseOverTaskLimits } from "./limits.js";
import { FORWARD_MARK, newlyWritten } from "./mail/thread.js";
import { tidyLine } from "./metadata.js";
import { tidySpaces } from "./typography.js";

/** More than mail servers take. */
const MAX_MAIL_BYTES = 64 * 2 ** 20;
const MAX_LINES = 1_000_000;
const [CR, LF] = [13, 10];

/** The line before each message of a mailbox, and the first header. */
const ENVELOPE = /^From \S+ .*\d:\d\d.*\r?\n[\w-]+:/;
/** What gateways and lists put before a subject. */
const SUBJECT_TAGS = /^(?:\[[^\]]*\]|\([^)]*\)|\*+[^*]+\*+|ext(?:ernal)?\b|[\s:-])*/i;
const REPLY_PREFIX = /^(?:re|aw|sv|antw|odp|res|r|ynt|回复|答复|回覆|отв)(?:\[\d+\])? ?[:：]/i;
const ANY_PREFIX = /^[\p{L}.]{1,14} ?[:：]/u;
const QUOTED_CLASS = /\b(?:gmail_quote|yahoo_quoted|protonmail_quote|moz-cite-prefix)\b/;
const SIGNATURE_NAME = /(?:^|[\s_-])signature(?:[\s_-]|$)/i;
const ITEM = /^(?:[-*•]|\d{1,2}[.)]) +/;
/** In characters. An HTML part with less, beside a longer plain one, is a stub. */
const LONGEST_STUB = 100;

function isQuoted({ name, attribs }: Element): boolean {
  // Gmail indents with a blockquote that has no border.
  const isQuotation = name === "blockquote" && !/border: ?none/.test(attribs.style ?? "");
  return isQuotation || attribs.type === "cite" || QUOTED_CLASS.test(attribs.class ?? "");
}

function partsOfRichText(html: string, isReply: boolean): Part[] {
  const isSignature = ({ attribs }: Element) => SIGNATURE_NAME.test(`${attribs.id} ${attribs.class}`);
  const parts = partsOfHtml(html).filter(({ element }) => !(isReply && lineage(element).some(isQuoted)));
  const signature = parts.filter(({ element }) => lineage(element).some(isSignature));
  // Some write their whole message within it.
  if (signature[0] !== parts[0]) for (const part of signature) part.kind = "boilerplate";
  return parts;
}

function partsOfText(text: string, isReply: boolean): Part[] {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^>(?=From )/gm, "")
    .replace(isReply ? /^>.*/gm : /^>(?:[> ]+|$|(?=\p{L}))/gmu, "")
    .split(/\n[^\S\n]*\n|\n(?=-- ?\n|-{2,} ?\p{Lu}|[ \t]{0,8}(?:[-*•]|\d{1,2}[.)]) )/u)
    .map(tidySpaces)
    .filter(Boolean)
    .map((paragraph) => ({
      kind: ITEM.test(paragraph) ? "list-item" : "paragraph",
      text: paragraph.replace(ITEM, ""),
    }));
}

async function readMessage(bytes: Uint8Array, name: string): Promise<Extracted> {
  const {
    html = "",
    text = "",
    subject = "",
    from,
    headers,
    inReplyTo,
    messageId,
  } = await PostalMime.parse(bytes);
  if (!headers.some(({ key }) => /^(?:from|to|subject|date|content-type)$/.test(key))) {
    throw refuse(name, "has no mail headers, so it is not a message");
  }
  refuseLargeHtml(html, name);
  // Only under a reply is anything cut. Any other prefix may be "Fwd:" in some language.
  const topic = subject.replace(SUBJECT_TAGS, "");
  const isReply =
    !FORWARD_MARK.test(text.replace(/^>.*/gm, "")) &&
    (REPLY_PREFIX.test(topic) || (!!inReplyTo && !ANY_PREFIX.test(topic)));
  const [rich, plain] = [partsOfRichText(html, isReply), partsOfText(text, isReply)];
  const [richLength, plainLength] = [rich, plain].map(
    (parts) => assemble(parts).text.replace(/https?:\S+/g, "").length,
  );
  const isRich = richLength > Math.min(LONGEST_STUB, plainLength / 2);
  const isMarked = isRich ? html.includes("<blockquote") : /^>/m.test(text);
  const parts = newlyWritten(isRich ? rich : plain, isReply ? (isMarked ? "removed" : "unmarked") : "wanted");
  if (subject && parts.every(({ kind }) => kind === "boilerplate"))
    parts.unshift({ kind: "paragraph", text: subject });
  return {
    ...assemble(applyConventions(parts)),
    key: messageId?.replace(/[<>]/g, ""),
    title: subject,
    date: headers.find(({ key }) => key === "date")?.value,
    source: tidyLine(from?.name || from?.address),
  };
}

/** Where each message of a mailbox begins. None, if this is no mailbox. */
function messageStarts(bytes: Uint8Array): number[] {
  const isStart = (at: number) => ENVELOPE.test(new TextDecoder().decode(bytes.subarray(at, at + 400)));
  if (!isStart(0)) return [];
  const starts = [0];
  for (let at = find(bytes, "\nFrom ", 0); at !== -1; at = find(bytes, "\nFrom ", at + 1))
    if (isStart(at + 1)) starts.push(at + 1);
  return starts;
}

export async function readMail(input: Input): Promise<Extracted[]> {
  const { name, path = name } = input;
  if (input.bytes.length > MAX_MAIL_BYTES) throw tooLarge(name, `${mebibytes(MAX_MAIL_BYTES)} for mail`);
  // Old Macs end lines with CR alone.
  const bytes = input.bytes.subarray(0, -1).includes(LF)
    ? input.bytes
    : input.bytes.map((byte) => (byte === CR ? LF : byte));
  refuseManyLines({ ...input, bytes }, MAX_LINES);
  const starts = messageStarts(bytes);
  refuseOverTaskLimits(input, () => ({ documents: starts.length }));
  if (starts.length < (/\.mbo?x$/i.test(path) ? 1 : 2)) {
    const message = await readMessage(bytes, name);
    if (!message.text) throw refuse(name, "has no text of its own; attachments are not read");
    return [{ ...message, key: undefined }];
  }
  const messages: Extracted[] = [];
  for (const [index, start] of starts.entries()) {
    const message = await readMessage(
      bytes.subarray(start, starts[index + 1]),
      `${name} message ${index + 1}`,
    );
    if (message.text) messages.push({ ...message, key: message.key ?? String(index + 1) });
  }
  return messages;
}
