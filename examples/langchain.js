// A LangChain.js document compressor: of the retrieved documents it keeps the sentences that answer the query.
import { Document } from "@langchain/core/documents";
import { BaseDocumentCompressor } from "@langchain/core/retrievers/document_compressors";
import { summarize } from "tidings";

export class TidingsCompressor extends BaseDocumentCompressor {
  /** `settings` are a task's fields, such as `tokens`, `countTokens`, or `previous` for what the model has seen. */
  constructor(settings = { tokens: 300 }) {
    super();
    this.settings = settings;
  }

  /** One document for each quote, with its source's metadata and its place in that source. */
  async compressDocuments(documents, query) {
    const current = documents.map(({ pageContent }) => pageContent);
    const { sentences } = summarize({ ...this.settings, current, topic: query });
    return sentences.map(({ text, document, start, end }) => {
      // A document without an id of its own is known by its index.
      const { metadata } = documents[Number(document)];
      return new Document({ pageContent: text, metadata: { ...metadata, quote: { start, end } } });
    });
  }
}
