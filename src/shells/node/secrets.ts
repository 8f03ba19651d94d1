// An address that the user subscribes to may hold a token in its query, and results get passed on. So ids, links and
// messages have none. A memory keeps the whole address, by which it knows the document again.
import { unescape as unescapeQuery } from "node:querystring";
import type { FileDocument } from "../../formats/document.js";
import { idDispenser } from "../../task/ids.js";
import { isUrl } from "./files.js";

/** Its scheme, credentials, host with path, and query. In a message it ends at a space, or at a colon before one. */
const ADDRESS = /(https?:\/\/)([^\s/?#]*@)?([^\s?#]*)(\?[^\s#]*?(?=#|:?\s|$))?/gi;

export function withoutSecrets(message: string): string {
  return message.replace(ADDRESS, "$1$3");
}

/** Names the documents of one run. Addresses that differ only in their secrets are numbered: `feed`, `feed~2`. */
export class PublicNames {
  private readonly names = new Map<string, string>();
  private readonly claim = idDispenser(undefined, 2);

  /** With the paths and URLs that the user gave, and where each download ended, which may have a token of its own. */
  constructor(
    readonly given: string[] = [],
    private readonly redirects: ReadonlyMap<string, string> = new Map(),
  ) {}

  id(id: string): string {
    if (!isUrl(id)) return id;
    const [address] = id.split("#");
    const name = this.names.get(address) ?? this.claim(withoutSecrets(address.split("?")[0]));
    this.names.set(address, name);
    return name + this.withoutTokensOf(address, id.slice(address.length));
  }

  document(document: FileDocument): FileDocument {
    const { id, format } = document;
    // A JSON record's own id was never fetched.
    const isOwn = format?.startsWith("json") && !this.given.some((input) => id.startsWith(input));
    return isOwn ? document : this.remembered(document);
  }

  remembered<Named extends { id: string; url?: string }>(document: Named): Named {
    const { id, url } = document;
    if (!isUrl(id)) return document;
    const [address, key] = id.split("#");
    // A page's link is where its address led. An entry has its own, which a private feed may sign with its token.
    const pageLink = address.includes("?") ? url?.split("?")[0] : url;
    const link = key === undefined ? pageLink : url && this.withoutTokensOf(address, url);
    return { ...document, id: this.id(id), ...(link && { url: link }) };
  }

  private withoutTokensOf(address: string, link: string): string {
    return withoutParametersOf(this.redirects.get(address) ?? "", withoutParametersOf(address, link));
  }
}

/** A shorter value, as in `cat=5` or `lang=en`, is no secret, and an entry's link may need it. */
const SHORTEST_SECRET = 4;

/** A link without the parameters that repeat a value of the address's query, under whatever name. */
function withoutParametersOf(address: string, link: string): string {
  const valueIn = (parameter: string) => unescapeQuery(parameter.slice(parameter.indexOf("=") + 1));
  const secrets = address
    .split(/[?&]/)
    .slice(1)
    .map(valueIn)
    .filter(({ length }) => length >= SHORTEST_SECRET);
  return link.replace(/\?([^#]*)/, (_, query: string) => {
    const kept = query.split("&").filter((parameter) => !secrets.includes(valueIn(parameter)));
    return kept.length > 0 ? `?${kept.join("&")}` : "";
  });
}
