// TAC's topic statements and articles.

import { parseDate } from "../../task/date.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import { attribute, type Element, elements, plainText, textOf } from "./markup.js";

export type SetName = "A" | "B";

export interface Topic {
  /** Such as D0801. */
  name: string;
  /** The title, then the narrative if there is one. */
  statement: string;
  category: string | undefined;
  documentIds: Record<SetName, string[]>;
}

/** In the order of NIST's numbers, from 1. */
const CATEGORIES = ["accident", "attack", "health", "resources", "trial"];

/** Topic D0801A is D0801 in the names of its references: the last letter is the assessor who chose it. */
export function topicName(id: string): string {
  return id.toUpperCase().replace(/(?<=\d)[A-Z]$/, "");
}

function parseTopic(topic: Element, file: string): Topic {
  const id = attribute(topic, "id");
  function refuse(fault: string): never {
    throw new TidingsError("unreadable-input", `${file}: ${id ? `topic ${id}` : "a topic"} ${fault}`);
  }
  function documentIds(set: SetName): string[] {
    const listing = elements(topic.content, `docset${set}`)[0]?.content.split(/<docset/i, 1)[0] ?? "";
    const documents = elements(listing, "doc");
    if (documents.length === 0) refuse(`lists no <doc> in <docset${set}>`);
    return documents.map((document) => attribute(document, "id") ?? refuse("has a <doc> with no id"));
  }

  const number = attribute(topic, "category");
  return {
    name: topicName(id ?? refuse("has no id")),
    statement: [textOf(topic.content, "title"), textOf(topic.content, "narrative")]
      .filter(Boolean)
      .join("\n"),
    category: number && (CATEGORIES[Number(number) - 1] ?? refuse(`has category ${number}, not 1 to 5`)),
    documentIds: { A: documentIds("A"), B: documentIds("B") },
  };
}

export function parseTopics(markup: string, file: string): Topic[] {
  const topics = elements(markup, "topic");
  if (topics.length === 0) {
    throw new TidingsError("unreadable-input", `${file} has no <topic>; name TAC's file of topic statements`);
  }
  return topics.map((topic) => parseTopic(topic, file));
}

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
