// An address that a stranger supplies, such as a feed item's link, must not reach the user's own network.
import dns from "node:dns";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** False for loopback, private, link-local and all other special ranges, also where IPv6 wraps them. */
export function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

/** For a socket, which then connects to the very address that was checked, whatever the name's next answer is. */
export const publicLookup: LookupFunction = (hostname, options, callback) => {
  dns.lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) return callback(error, []);
    const barred = found.find(({ address }) => !isPublic(address));
    if (barred) return callback(notPublic(barred.address), []);
    return options.all ? callback(null, found) : callback(null, found[0].address, found[0].family);
  });
};

/** For what no socket of ours looks up: a literal address, or a name that a proxy is asked for. */
export function checkPublic({ hostname }: URL): Promise<void> {
  const host = hostname.replace(/^\[|\]$/g, "");
  return new Promise((resolve, reject) => {
    if (!ipaddr.isValid(host)) publicLookup(host, {}, (error) => (error ? reject(error) : resolve()));
    else if (isPublic(host)) resolve();
    else reject(notPublic(host));
  });
}

function notPublic(address: string): Error {
  return new Error(`${address} is not a public address; --allow-private permits it`);
}
