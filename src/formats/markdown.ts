import MarkdownIt from "markdown-it";
import { isRecord } from "../task/check.js";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, markTitle, titleOf } from "../text/structure/parts.js";
import { decode } from "./decode.js";
import { BLOCK_TAGS } from "./html/elements.js";
import { escapeStrayTags } from "./html/parse.js";
import { partsOfHtml } from "./html/parts.js";
import { type Extracted, type Input, MAX_TAGS, refuseMany } from "./input.js";
import { firstDate, webUrl } from "./metadata.js";
import { checkbox } from "./typography.js";

/** What can become a tag: a line, a table's cell, a nested quotation or item, emphasis, code or a link. */
const MARK = /\n{1,4}|[|<>[]|[*`~]+|(?<![\p{L}\d_])_+|(?<=[-+] )[-+] /gu;

const DATE_FIELDS = [
  "date",
  "published",
  "pubdate",
  "publishdate",
  "publishedat",
  "datepublished",
  "created",
];

/** Fenced or inline code, in which no dialect applies. */
const CODE =
  /^[ \t]{0,12}```[\s\S]*?(?:^[ \t]{0,12}```|$(?![\s\S]))|^ {0,3}~~~[\s\S]*?(?:^ {0,3}~~~|$(?![\s\S]))|`[^`\n]+`/;

/** Of HTML's own empty tags, those that part lines or may be an icon. */
const MEANINGFUL = /^(?:br|hr|img|input|i|span|svg|t[dh])$/i;

/** A tag, as of an MDX component. Its attributes may hold `>` within quotes, or within braces up to three deep. */
const COMPONENT =
  /<\/?([A-Za-z][\w.-]*)(?:\s(?:"[^"]{0,500}"|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,500}\}){0,500}\}){0,500}\}|[^<>"{]){0,500})?\/?>/;

type Replacement = string | ((found: string) => string);

/** What site generators and note-taking programs add to Markdown, and what each leaves in the text. */
const DIALECTS: [RegExp, Replacement][] = [
  // MkDocs's admonition, whose text is indented as code would be.
  [/^(?:!!!|\?\?\?\+?) .*(?:\n+ {4}.*){0,500}/gm, (found) => found.replace(/^.*/, "").replace(/^ {4}/gm, "")],
  // A task's box, in a list or a table.
  [
    /(?:^[> \t]{0,24}(?:[-*+]|\d{1,9}[.)])|\|) {0,4}\[[ xX]\](?![([])/gm,
    (found) => found.slice(0, -3) + checkbox(!found.endsWith(" ]")),
  ],
  [/^\[\^[^\]\s]{1,40}\]:[ \t]*(.*(?:\n(?!\[\^).+)*)/gm, '\n<div class="footnote">\n\n$1\n\n</div>\n'],
  [/\[\^[^\]\s]{1,40}\]/g, ""], // a footnote's mark
  [/^(> ?)\[!\w+\][+-]?/gm, "$1"], // an alert
  [/^:::.*$/gm, ""], // an admonition's fence
  [/^\$\$[^$]{1,2000}\$\$[ \t]*$/gm, ""], // a formula
  [/\{\{[<%][^{}\n]*[>%]\}\}|\{%[^{}\n]*%\}|\{#[\w-]+\}$/gm, ""], // a template tag, or a heading's id
  [/^import (?:[\w\s{},*]{1,500} from )?["'][^"'\n]+["'];?[ \t]*$/gm, ""], // MDX's imports
  [/^export (?:const|default|function) .*(?:\n.+){0,100}|\{\/\*[^{}]*\*\/\}/gm, ""], // its code and comments
  [/!\[\[[^[\]\n]+\]\]/g, ""], // an embedded file
  [/\[\[(?:[^[\]|\n]+\|)?([^[\]|\n]+)\]\](?![([])/g, "$1"], // a wiki link
];

function replaceInProse(source: string, [pattern, replacement]: [RegExp, Replacement]): string {
  const codeOrMark = new RegExp(`(${CODE.source})|${pattern.source}`, "gm");
  return source.replace(codeOrMark, (found, code) =>
    code ? found : found.replace(pattern, replacement as string),
  );
}

/** Leaves the components' content. A tag that nothing closes is text, as in `List<String>`. */
function withoutComponents(source: string): string {
  const closed = new Set(source.match(/(?<=<\/)[A-Z](?:[a-z]|\w*\.)[\w.]*/g));
  return replaceInProse(source, [
    COMPONENT,
    (tag) => {
      const name = COMPONENT.exec(tag)?.[1] ?? "";
      if (tag.endsWith("/>")) return MEANINGFUL.test(name) ? tag : "";
      // HTML's own blocks are sometimes written with a capital, and must keep their edges.
      return closed.has(name) && !BLOCK_TAGS.has(name.toLowerCase()) ? "" : tag;
    },
  ]);
}

function render(markdown: string): string {
  const source = withoutComponents(markdown);
  const renderer = new MarkdownIt({ html: true });
  // No link is followed, and one that is refused would leave its brackets in the text.
  renderer.validateLink = () => true;
  // MDX indents what is within a component, and has no indented code.
  if (source !== markdown) renderer.disable("code");
  return renderer.render(source);
}

/** YAML between `---` lines or TOML between `+++` lines. */
const FENCED = /^\s*(---|\+\+\+)[ \t]*\n([\s\S]{0,65536}?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
/** A key of up to five words, which may have brackets. A rule that is followed by prose begins no front matter. */
const FIRST_FIELD = /^(?:#.*\n|[ \t]*\n)*(?:["\p{L}\d_'][^\s:=]*(?: [^\s:=.]+){0,4}[ \t]*[:=]|\[[\w.]+\]\n)/u;

/** The fields that hold text, by their names in lower case and without separators: `pub_date` is `pubdate`. */
async function splitFrontMatter(source: string): Promise<{ fields: Map<string, string>; body: string }> {
  const fields = new Map<string, string>();
  const [whole, fence, content] = FENCED.exec(source) ?? [];
  if (!whole || !FIRST_FIELD.test(content)) return { fields, body: source };
  const { parseDocument } = await import("yaml");
  // The fields that are wanted are spelled alike in TOML, but for the equals sign.
  const yaml = fence === "+++" ? content.split(/^\[/m)[0].replace(/^([\w-]+)[ \t]*=/gm, "$1: ") : content;
  // Field by field, so that a slip in one does not lose the others. Failsafe keeps dates as they are written.
  for (const field of yaml.split(/\n(?=\w)/)) {
    const parsed = parseDocument(field, { schema: "failsafe", logLevel: "silent" });
    const value: unknown = parsed.errors.length > 0 || /:\s+\*/.test(field) ? undefined : parsed.toJS();
    for (const [name, text] of isRecord(value) ? Object.entries(value) : [field.split(/:(.*)/, 2)]) {
      if (typeof text === "string") fields.set(name.toLowerCase().replace(/[\s_-]/g, ""), text);
    }
  }
  return { fields, body: source.slice(whole.length) };
}

export async function readMarkdown(input: Input): Promise<Extracted> {
  const source = (await decode(input)).replace(/\r\n?/g, "\n");
  refuseMany(source, MARK, MAX_TAGS, "lines and marks", input.name);
  const { fields, body } = await splitFrontMatter(source.replaceAll("\u00a0", " "));
  const parts = partsOfHtml(escapeStrayTags(render(DIALECTS.reduce(replaceInProse, body))));
  markTitle(parts);
  const title = fields.get("title") || titleOf(parts);
  return {
    ...assemble(applyConventions(parts)),
    title,
    date: firstDate(DATE_FIELDS.map((field) => fields.get(field))),
    url: ["url", "canonicalurl", "source"].map((field) => webUrl(fields.get(field))).find(Boolean),
  };
}
