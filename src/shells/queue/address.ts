export interface Address {
  /** For messages: without the user and the password. */
  name: string;
  options: { host: string; port: number; db: number; username?: string; password?: string; tls?: object };
}

/**
 * Reads `redis[s]://[user:password@]host[:port][/database]`, and nothing looser: ioredis would take any word
 * for a host, and part of a password with a bare `/` or `#` could then appear in a message.
 */
export function parseAddress(text: string, otherPassword?: string): Address | undefined {
  try {
    const { protocol, username, password, host, hostname, port, pathname, search, hash } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d*)?$/.test(pathname) || search || hash) return;
    return {
      name: `${protocol}//${host}${pathname}`,
      options: {
        host: hostname.replace(/^\[|\]$/g, ""),
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || otherPassword,
        // Hosted services route by the server's name, which Node sends only when told to.
        ...(protocol === "rediss:" && { tls: /^\[|^[\d.]+$/.test(hostname) ? {} : { servername: hostname } }),
      },
    };
  } catch {
    return undefined;
  }
}
