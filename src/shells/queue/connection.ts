import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { PREFIX } from "./format.js";

/**
 * Reads `redis[s]://[user:password@]host[:port][/database]`, and nothing looser: ioredis would take any word
 * for a host, and part of a password with a bare `/` or `#` could then appear in a message.
 */
export function parseAddress(text: string, otherPassword?: string) {
  try {
    const { protocol, username, password, host, hostname, port, pathname, search, hash } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d*)?$/.test(pathname) || search || hash) return;
    return {
      // For messages: without the user and the password.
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

type Address = NonNullable<ReturnType<typeof parseAddress>>;

/** In milliseconds: the wait for a first answer, between attempts to reconnect, and on a silent connection. */
const START_TIME = 5000;
const RETRY_TIME = 250;
const SILENCE_TIME = 60_000;

/** The queue cannot be used. The message says what to do. */
export class QueueError extends Error {}

export interface Connection {
  bullmq: typeof import("bullmq");
  /** Its commands wait out an outage, and are then sent again. */
  redis: Redis;
  /** For BullMQ's queues and workers. */
  options: { connection: Redis; prefix: string; skipVersionCheck: boolean };
  name: string;
  report(message: string): void;
}

async function loadPackages() {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (cause) {
    if (!/MODULE_NOT_FOUND$/.test((cause as NodeJS.ErrnoException).code ?? "")) throw cause;
    throw new QueueError(
      "--queue needs two optional packages. Install them beside tidings (with -g if it is global): npm install bullmq@6 ioredis@6",
    );
  }
}

/** Whether a command failed only because Redis is away or busy, so that it is worth sending again. */
export function isTransient(error: unknown, { status }: Redis): boolean {
  if (isReply(error)) return /^(LOADING|BUSY|ERR max number of clients)\b/.test(error.message);
  return status !== "ready" && status !== "end";
}

export function isReply(error: unknown): error is Error {
  return (error as Error).name === "ReplyError";
}

export function explain(error: unknown, name: string): string {
  const { name: kind, code, message } = error as NodeJS.ErrnoException;
  // After its first clause, a reply may quote the command, with a password or a task.
  const [reason] = message.split(/[,.](?: |$)| script: /);
  if (/^NOAUTH/.test(reason))
    return `Redis at ${name} needs a password. Put it in the URL, as redis://:PASSWORD@HOST, or in TIDINGS_QUEUE_PASSWORD.`;
  if (/^WRONGPASS/.test(reason))
    return `Redis at ${name} refused the user or the password. Check both, and percent-encode any signs in the URL.`;
  if (/\bOOM\b/.test(reason))
    return `Redis at ${name} is full. Raise its maxmemory, or lower the batch's --window.`;
  if (isReply(error))
    return `Redis at ${name} refused a command (${reason}). Check the URL and the server's settings.`;
  if (/CERT|SIGNATURE/.test(code ?? ""))
    return `the certificate of Redis at ${name} is not trusted (${code}). Check the host's name, or give its authority in NODE_EXTRA_CA_CERTS.`;
  const cause = /^(Abort|Timeout)Error$/.test(kind)
    ? `no answer in ${START_TIME / 1000} seconds`
    : (code ?? reason);
  return `cannot reach Redis at ${name} (${cause}). Start it with redis-server, or check the URL.`;
}

/** Rejects if Redis is full or a replica, or if the user may not run scripts. */
export async function checkWritable(redis: Redis): Promise<void> {
  await redis.eval("redis.call('SET', KEYS[1], '', 'PX', 1)", 1, `${PREFIX}:probe`);
}

/** Waits until Redis has loaded its data and takes writes. Gives whether the user may run INFO. */
async function probe(redis: Redis, signal: AbortSignal): Promise<boolean> {
  try {
    await checkWritable(redis);
  } catch (error) {
    if (!isTransient(error, redis)) throw error;
    await sleep(RETRY_TIME, undefined, { signal });
    return probe(redis, signal);
  }
  return redis.info("server").then(
    () => true,
    () => false,
  );
}

/** Fails at once if Redis is not there now. Later outages are reported, once each, and waited out. */
export async function connect({ name, options }: Address, report: Connection["report"]): Promise<Connection> {
  const [bullmq, { Redis }] = await loadPackages();
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_TIME,
    socketTimeout: SILENCE_TIME,
    disconnectTimeout: 0,
    // That check needs INFO, which hosted services often withhold. `isTransient` covers a Redis that is loading.
    enableReadyCheck: false,
  });
  // Each failed attempt to reconnect is an error, which ioredis prints if nothing listens.
  redis.on("error", () => {});
  let hasInfo: boolean;
  try {
    const signal = AbortSignal.timeout(START_TIME);
    await once(redis, "ready", { signal });
    const tooLate = once(signal, "abort").then(() => Promise.reject(signal.reason));
    hasInfo = await Promise.race([probe(redis, signal), tooLate]);
  } catch (error) {
    redis.disconnect();
    throw new QueueError(explain(error, name));
  }

  let isAway = false;
  redis.on("reconnecting", () => {
    if (!isAway) report(`lost Redis at ${name}; waiting for it to come back`);
    isAway = true;
  });
  redis.on("ready", () => {
    report("Redis is back");
    isAway = false;
  });
  // Where it may, BullMQ reads INFO to warn of an old Redis or one that evicts keys.
  return {
    bullmq,
    redis,
    name,
    report,
    options: { connection: redis, prefix: PREFIX, skipVersionCheck: !hasInfo },
  };
}
