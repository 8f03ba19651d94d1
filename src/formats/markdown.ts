import { Marked } from "marked";
import { isRecord } from "../task/check.js";
import { TidingsError } from "../task/errors.js";
import { decode } from "./decode.js";
import type { Extracted, Input } from "./input.js";
import { escapeStrayTags, parseMarkup, textOf } from "./markup.js";
import { firstDate, webUrl } from "./metadata.js";

const MAX_MARKDOWN_BYTES = 16 * 2 ** 20;

/** YAML between `---` lines or TOML between `+++` lines. A rule followed by prose is neither. */
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n((?:#.*\n|\n)*["']?[\w-]+["']?[ \t]*[:=][\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

/** What site generators and note-taking programs add to Markdown, and what each leaves in the text. */
const DIALECTS: [RegExp, string][] = [
  [/^\[\^[^\]\s]{1,40}\]:[ \t]*/gm, "\n"], // a footnote
  [/\[\^[^\]\s]{1,40}\]/g, ""], // its mark
  [/^(> ?)\[![a-z]+\][+-]?/gim, "$1"], // an alert
  [/^(?::::|!!! ).*$/gm, ""], // an admonition
  [/^\$\$[^$]{1,2000}\$\$[ \t]*$/gm, ""], // a formula
  [/\{\{[<%][^{}\n]*[>%]\}\}|\{%[^{}\n]*%\}|\{#[\w-]+\}$/gm, ""], // a template tag, or a heading's id
  [/!\[\[[^[\]\n]+\]\]/g, ""], // an embedded file
  [/\[\[(?:[^[\]|\n]+\|)?([^[\]|\n]+)\]\](?![([])/g, "$1"], // a wiki link
];

function withoutDialects(source: string): string {
  return DIALECTS.reduce((text, [pattern, replacement]) => {
    const codeOrMark = new RegExp(`\`[^\`\\n]+\`|${pattern.source}`, pattern.flags);
    return text.replace(codeOrMark, (found) =>
      found[0] === "`" ? found : found.replace(pattern, replacement),
    );
  }, source);
}

const marked = new Marked({
  // One tilde is more often "about" or a range than a strike-out. `false` asks for the usual rule.
  tokenizer: { del: (source) => (source.startsWith("~~") ? false : undefined) },
});

async function parseFrontMatter(fence: string, source: string): Promise<Record<string, unknown>> {
  const { parseDocument } = await import("yaml");
  // The fields that are wanted are spelled alike in TOML, but for the equals sign.
  const yaml = fence === "+++" ? source.split(/^\[/m)[0].replace(/^([\w-]+)[ \t]*=/gm, "$1: ") : source;
  // Field by field, so that a slip in one does not lose the others. Failsafe keeps dates as they are written.
  const fields = yaml.split(/\n(?=\w)/).map((field) => {
    const parsed = parseDocument(field, { schema: "failsafe", logLevel: "silent" });
    const value: unknown = parsed.errors.length > 0 || /:\s+\*/.test(field) ? undefined : parsed.toJS();
    return isRecord(value) ? Object.entries(value) : [field.split(/:(.*)/, 2)];
  });
  return Object.fromEntries(fields.flat().map(([name, value]) => [name.toLowerCase(), value]));
}

export async function readMarkdown(input: Input): Promise<Extracted> {
  if (input.bytes.length > MAX_MARKDOWN_BYTES) {
    const message = `${input.name} is over the limit of ${MAX_MARKDOWN_BYTES / 2 ** 20} MiB for Markdown; split it`;
    throw new TidingsError("limit-exceeded", message);
  }
  const source = (await decode(input)).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const front = FRONT_MATTER.exec(source);
  const fields = front ? await parseFrontMatter(front[1], front[2]) : {};
  const field = (name: string) => (typeof fields[name] === "string" ? fields[name] : undefined);

  const markdown = withoutDialects(source.slice(front?.[0].length));
  const { body } = parseMarkup(escapeStrayTags(marked.parse(markdown, { async: false })), input.name);
  for (const code of body.querySelectorAll("pre")) code.textContent = "";
  const heading = body.querySelector("h1");
  return {
    text: textOf(body),
    title: field("title") || (heading ? textOf(heading) : undefined),
    date: firstDate(["date", "published", "pubdate", "created"].map(field)),
    url: ["url", "canonical_url", "source"].map((name) => webUrl(field(name))).find(Boolean),
  };
}
