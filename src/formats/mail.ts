// A message as mail programs save it, or a mailbox of them. Its text is what the sender newly wrote, or forwarded.
import { getBOMEncoding, isomorphicDecode } from "@exodus/bytes/encoding-lite.js";
import { compile } from "css-select";
import type { Element } from "domhandler";
import PostalMime, { type Email } from "postal-mime";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, type Part } from "../text/structure/parts.js";
import { lineage } from "./html/elements.js";
import { partsOfHtml } from "./html/parts.js";
import {
  boundedHtml,
  type Extracted,
  type Input,
  MAX_LINES,
  refuse,
  refuseMany,
  refuseOverTaskLimit,
} from "./input.js";
import { ATTRIBUTION, FORWARD_MARK, newlyWritten } from "./mail/thread.js";
import { tidyLine } from "./metadata.js";
import { tidySpaces } from "./typography.js";

const [CR, LF] = [13, 10];

/** The line before each message of a mailbox, and the first header. */
const ENVELOPE = /^From \S+ .{0,100}\d:\d\d.{0,100}\r?\n[\w-]+:/gm;
/** What gateways and lists put before a subject. */
const SUBJECT_TAGS = /^(?:\[[^\]]*\]|\([^)]*\)|\*+[^*]+\*+|ext(?:ernal)?\b|[\s:-])*/i;
const REPLY_PREFIX = /^(?:re|aw|sv|antw|odp|res|r|ynt|回复|答复|回覆|отв)(?:\[\d+\])? ?[:：]/i;
const ANY_PREFIX = /^[\p{L}.]{1,14} ?[:：]/u;
const isCited = compile("[type=cite], .gmail_quote, .yahoo_quoted, .protonmail_quote, .moz-cite-prefix");
const isSignature = compile("[id$=signature i], [class*=signature i]");
const ITEM = /^(?:[-*•]|\d{1,2}[.)]) +/;
/** In characters. An HTML part with less, beside a longer plain one, is a stub. */
const LONGEST_STUB = 100;

function partsOfRichText(html: string, isReply: boolean): Part[] {
  // The sender may quote too, so a plain `blockquote` is an earlier message only below an attribution.
  let isAttributed = false;
  const isQuoted = (element: Element) => isCited(element) || (isAttributed && element.name === "blockquote");
  const parts = partsOfHtml(html).filter(({ element, text }) => {
    isAttributed ||= isReply && ATTRIBUTION.test(text);
    return !(isReply && lineage(element).some(isQuoted));
  });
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

function bodyOf({ html = "", text = "", subject = "", inReplyTo }: Email, name: string): Part[] {
  // Only under a reply is anything cut. Any other prefix may be "Fwd:" in some language.
  const topic = subject.replace(SUBJECT_TAGS, "");
  const isReply =
    !FORWARD_MARK.test(text.replace(/^>.*/gm, "")) &&
    (REPLY_PREFIX.test(topic) || (!!inReplyTo && !ANY_PREFIX.test(topic)));
  const [rich, plain] = [partsOfRichText(boundedHtml(html, name), isReply), partsOfText(text, isReply)];
  const lengthOf = (parts: Part[]) => assemble(parts).text.replace(/https?:\S+/g, "").length;
  const isRich = lengthOf(rich) > Math.min(LONGEST_STUB, lengthOf(plain) / 2);
  const isMarked = isRich ? html.includes("<blockquote") : /^>/m.test(text);
  return newlyWritten(isRich ? rich : plain, isReply, isMarked);
}

async function readMessage(bytes: Uint8Array, name: string): Promise<Extracted> {
  const message = await PostalMime.parse(bytes);
  const { subject, from, headers, messageId, attachments } = message;
  if (!headers.some(({ key }) => /^(?:from|to|subject|date|content-type)$/.test(key))) {
    throw refuse(name, "has no mail headers, so it is not a message");
  }
  let parts = bodyOf(message, name);
  // A message may be forwarded as an attachment.
  for (const { content } of attachments.filter(({ mimeType }) => mimeType === "message/rfc822"))
    parts = parts.concat(bodyOf(await PostalMime.parse(content), name));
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

export async function readMail(input: Input): Promise<Extracted[]> {
  const { name, path = name } = input;
  // Editors on Windows add a byte order mark, and old Macs end lines with CR alone.
  let bytes = input.bytes.subarray(getBOMEncoding(input.bytes) === "utf-8" ? 3 : 0);
  if (!bytes.subarray(0, -1).includes(LF)) bytes = bytes.map((byte) => (byte === CR ? LF : byte));
  const source = isomorphicDecode(bytes);
  refuseMany(source, /\n/g, MAX_LINES, "lines", name);
  const starts = Array.from(source.matchAll(ENVELOPE), ({ index }) => index);
  refuseOverTaskLimit(input, "documents", starts.length);
  if (starts[0] !== 0 || (starts.length === 1 && !/\.mbo?x$/i.test(path))) {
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
