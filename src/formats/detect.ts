import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { refuse, type Source } from "./input.js";
import { fileName } from "./metadata.js";
import { FORMATS, type Format } from "./options.js";

/**
 * Each format's extensions and media types. Servers send `text/plain`, `application/xml` and
 * `application/octet-stream` for anything, so they are absent.
 */
const NAMES: Record<Format, string> = {
  text: "txt text",
  markdown: "md markdown mdown mkd mdx text/markdown text/x-markdown",
  html: "htm html xhtml shtml text/html application/xhtml+xml",
  feed: "rss atom application/rss+xml application/atom+xml application/feed+json",
  pdf: "pdf application/pdf",
  docx: "docx docm application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  json: "json application/json",
  jsonl: "jsonl ndjson application/x-ndjson application/ndjson application/jsonl application/jsonlines",
  subtitles: "vtt srt text/vtt application/x-subrip",
  mail: "eml mbox mbx message/rfc822 application/mbox",
};

/** Much of this would decode as text, and be quoted as if it were prose. A saved page brings a folder of it. */
const UNSUPPORTED_EXTENSION = new RegExp(
  `^(?:${[
    "doc|rtf|odt|ods|odp|xlsx?|pptx?|pages|epub|mht|mhtml|ps|csv|tsv|ipynb",
    "css|[cm]?js|[jt]sx|ts|map|py|sh|ya?ml|toml|ini|lock|download",
    "svg|png|jpe?g|gif|webp|avif|ico|tiff?|woff2?|ttf|mp[34]|wav|zip|gz|tar",
  ].join("|")})$`,
);
const UNSUPPORTED_TYPE = /^(?:image|audio|video|font)\/|\/(?:css|csv|javascript|rtf|msword)$/;

const HEAD_BYTES = 4096;
const PROLOGUE = /^(?:\s|<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!doctype\s+(?!html)[^[>]*(?:\[[^\]]*\]\s*)?>)*/i;
const FEED = /^<(?:rss|(?:\w+:)?(?:feed|entry)|rdf:RDF)[\s>]/;
const JSON_FEED_VERSION = /"version"\s*:\s*"https?:[\\/]+jsonfeed\.org/;
const HTML =
  /^<(?:!doctype\s+html|html|head|body|meta|title|main|article|section|header|nav|table|div|p|h1)[\s>]/i;
const JSON_START =
  /^(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"(?:[^"\\\n]|\\.)*(?:"\s*(?:,|\]\s*$)|$)|\[\s*\]\s*$)/;
const SUBTITLES = /^(?:WEBVTT\b|\d+\s*\n\d+:\d\d:\d\d[,.]\d+ -->)/;
/** Headers, among them one that only a program writes. A pasted "From: … Subject: …" is text. */
const MAIL =
  /^(?:From \S+ .*\d:\d\d.*\n[\w-]+|(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?(?:MIME-Version|Message-ID|Received|Return-Path)):/i;
/** Front matter, a heading at the very start, a code fence or a link. */
const MARKDOWN = /^---\n\w+:|^#{1,3} \S|(?:^|\n)```|\]\(https?:\/\//;

const formatNamed = (name: string) => FORMATS.find((format) => NAMES[format].split(" ").includes(name));

function extensionOf(path: string): string {
  return /.\.([^.]+)$/.exec(fileName(path))?.[1].toLowerCase() ?? "";
}

/** The first characters, near enough to tell the format by. Other encodings spell its marks as UTF-8 does. */
function headOf({ bytes, encoding }: Source): string {
  const wide = encoding === "utf-16le" || encoding === "utf-16be" ? encoding : undefined;
  return new TextDecoder(getBOMEncoding(bytes) ?? wide ?? "utf-8")
    .decode(bytes.subarray(0, HEAD_BYTES))
    .replace(/\r\n?/g, "\n");
}

/** Whether this is a list of subscriptions, which holds addresses and no documents. */
export function isOpml(source: Source): boolean {
  const start = headOf(source).replace(PROLOGUE, "");
  return /^<opml[\s>]/.test(start) || extensionOf(source.path ?? source.name) === "opml";
}

/** Goes by the media type, then the extension, then the first bytes. */
export function formatOf(source: Source): Format {
  const { bytes, name, path = name, mediaType = "" } = source;
  const extension = extensionOf(path);
  const head = headOf(source);
  if (head.startsWith("%PDF-")) return "pdf";
  const stated = formatNamed(mediaType) ?? formatNamed(extension);
  if (stated === "text" && !mediaType.endsWith("xml")) return stated;
  const start = head.replace(PROLOGUE, "");
  // Feeds are often served as pages, and a JSON Feed is named like any JSON.
  if (FEED.test(start)) return "feed";
  // Where keys are sorted, the version comes last.
  const tail = new TextDecoder().decode(bytes.subarray(-HEAD_BYTES));
  if (start.startsWith("{") && JSON_FEED_VERSION.test(head + tail)) return "feed";
  if (stated) return stated;

  const unsupported = (kind: string) =>
    refuse(name, `is in an unsupported format (${kind}); save it as text, Markdown, HTML, PDF or DOCX`);
  if (UNSUPPORTED_EXTENSION.test(extension)) throw unsupported(`.${extension}`);
  if (UNSUPPORTED_TYPE.test(mediaType)) throw unsupported(mediaType);
  if (isOpml(source)) throw refuse(name, "is an OPML list, which holds addresses and no text");
  if (head.startsWith("PK\x03\x04")) return "docx";
  if (HTML.test(start)) return "html";
  if (head.startsWith("{\\rtf")) throw unsupported("RTF");
  const isXml = extension === "xml" || head.startsWith("<?xml");
  // A long comment hides the root element, and the feed's reader looks further.
  if (isXml && (bytes.length === 0 || start.startsWith("<!--"))) return "feed";
  if (isXml) throw unsupported("XML that is not a feed");
  if (SUBTITLES.test(start)) return "subtitles";
  if (MAIL.test(head)) return "mail";
  if (JSON_START.test(start)) return "json";
  return MARKDOWN.test(head) ? "markdown" : "text";
}
