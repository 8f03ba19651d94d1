// Reports for the tests of every format. The stories are invented.

/** Quotes `text` where it stands in a document. */
export function quoteOf(document, set, text) {
  const start = document.text.indexOf(text);
  return { text, set, document: document.id, start, end: start + text.length };
}

export const PAGE = "https://example.org/flood?a=1&b=2";
const page = { id: PAGE, url: PAGE, title: "Flood", format: "html" };
const before = { ...page, date: "2031-07-03", text: "It shut 9 roads. Schools are open." };
const after = { ...page, date: "2031-07-04T08:30:00.000Z", text: "Take care.\r\nIt shut 14 roads." };
const unquoted = { id: "notes.txt", title: "Notes", date: "2031-07-05", text: "A private remark." };

/** Two versions of one page, with every kind of entry and every part of a section. */
export const edited = {
  title: "Changes",
  language: "en-GB",
  documents: { previous: [before], current: [after, unquoted] },
  sections: [
    {
      heading: "Roads",
      entries: [
        { kind: "added", quote: quoteOf(after, "current", "Take care.") },
        { kind: "removed", quote: quoteOf(before, "previous", "Schools are open.") },
        {
          kind: "changed",
          quote: quoteOf(after, "current", "It shut 14 roads."),
          replaces: [quoteOf(before, "previous", "It shut 9 roads.")],
        },
      ],
    },
    {
      heading: "Left out",
      note: "No room.",
      entries: [],
      sources: [{ set: "current", document: "notes.txt" }],
    },
  ],
};

/** A report with the user's text in every place that can hold it. */
export function reportWith({ sentence, old, around, id, title, url, date, heading, aspect, topic }) {
  const previous = { id, title, url, date, text: around + old };
  const current = { id, text: sentence + around };
  const quote = quoteOf(current, "current", sentence);
  const replaced = { ...quoteOf(previous, "previous", old), start: around.length, end: previous.text.length };
  const explained = { ...quote, score: 1, verdict: "changed", selected: true };
  const section = {
    heading,
    note: topic,
    aspects: [aspect],
    entries: [{ kind: "quoted", quote, replaces: [replaced], aspect }],
    sources: [replaced],
    explanation: { method: "auto", sentences: [explained], solves: [] },
  };
  const documents = { previous: [previous], current: [current] };
  return { title: topic, language: topic, notes: [aspect], documents, sections: [section] };
}
