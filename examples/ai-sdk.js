// An AI SDK tool that answers from your documents with quotations, and does not tell the model a thing twice.
import { jsonSchema, tool } from "ai";
import { summarize } from "tidings";

/** Make one for each conversation. `documents` are `{ id, text }`, and `tokens` is the budget of one answer. */
export function searchTool(documents, tokens = 300) {
  const told = [];
  return tool({
    description:
      "Quotes the sentences of the documents that answer a question, leaving out those quoted before.",
    inputSchema: jsonSchema({
      type: "object",
      properties: { question: { type: "string" } },
      required: ["question"],
      additionalProperties: false,
    }),
    execute: async ({ question }) => {
      const { sentences, status, topicFound } = summarize({
        current: documents,
        previous: told,
        topic: question,
        tokens,
      });
      if (!topicFound) return { status: "not-in-the-documents", quotes: [] };
      told.push(...sentences.map(({ text }) => text));
      return { status, quotes: sentences.map(({ text, document }) => ({ text, source: document })) };
    },
  });
}
