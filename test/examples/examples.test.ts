// The examples import the built package by its name, as a user's program does.
import { readdirSync, readFileSync } from "node:fs";
import { Document } from "@langchain/core/documents";
import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { countTokens } from "gpt-tokenizer";
import { summarize } from "tidings";
import { expect, test } from "vitest";
import { searchTool } from "../../examples/ai-sdk.js";
import { TidingsCompressor } from "../../examples/langchain.js";

const reports = readdirSync("examples/new").map((id) => ({
  id,
  text: readFileSync(`examples/new/${id}`, "utf8"),
}));
const question = "Why were residents told to boil their tap water?";
const answer = "after floodwater entered the town's treatment works";

test("the LangChain compressor keeps the answer within the budget, with each quote's source", async () => {
  const documents = reports.map(({ id, text }) => new Document({ pageContent: text, metadata: { id } }));
  const quotes = await new TidingsCompressor({ tokens: 60, countTokens }).compressDocuments(
    documents,
    question,
  );

  const text = quotes.map(({ pageContent }) => pageContent).join("\n");
  expect(text).toContain(answer);
  expect(countTokens(text)).toBeLessThanOrEqual(60);
  for (const { pageContent, metadata } of quotes) {
    const source = reports.find(({ id }) => id === metadata.id);
    expect(source.text.slice(metadata.quote.start, metadata.quote.end)).toBe(pageContent);
  }
  expect(await new TidingsCompressor().compressDocuments([], question)).toEqual([]);
});

test("the AI SDK tool answers with sources, once, and says what the documents do not treat", async () => {
  const questions = [question, question, "Which composer wrote the opera about a clockmaker?"];
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({
      content: [
        {
          type: "tool-call",
          toolCallId: `call-${questions.length}`,
          toolName: "search",
          input: JSON.stringify({ question: questions.shift() }),
        },
      ],
      finishReason: { unified: "tool-calls" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }),
  });
  const tools = { search: searchTool(reports, 80) };
  const { steps } = await generateText({ model, tools, prompt: question, stopWhen: stepCountIs(3) });

  const [first, again, unrelated] = steps.map(({ toolResults }) => toolResults[0].output);
  expect(first.quotes).toContainEqual({
    text: expect.stringContaining(answer),
    source: "2031-07-05-breach-sealed.txt",
  });
  expect(JSON.stringify(again)).not.toContain(answer);
  expect(unrelated).toEqual({ status: "not-in-the-documents", quotes: [] });
});

test("a side matter that two reports of three touch on is not taken for the story's name", () => {
  const { text } = summarize({ current: reports, topic: "bridge repairs", sentences: 1 });
  expect(text).toMatch(/bridge|repairs/i);
});
