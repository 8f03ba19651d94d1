import { createHash, timingSafeEqual } from "node:crypto";
import { Refusal } from "./refusal.js";

/** Hashes all have one length, so the time of a comparison does not reveal the token's length. */
const digest = (text: string) => createHash("sha256").update(text).digest();

/** Gives a check of the Authorization header, which throws unless it has the token or none is set. */
export function requireToken(token: string | undefined): (header: string | undefined) => void {
  if (token === undefined) return () => {};
  const expected = digest(token);
  return (header = "") => {
    const given = /^Bearer +(\S+)$/i.exec(header)?.[1];
    if (timingSafeEqual(digest(given ?? ""), expected)) return;
    const message = given ? "The token is wrong." : 'Send the header "Authorization: Bearer TOKEN".';
    throw new Refusal("unauthorized", message, { headers: { "WWW-Authenticate": 'Bearer realm="tidings"' } });
  };
}
