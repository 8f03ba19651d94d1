// Loaded into a worker's threads, so that a task's `meta` can make it last until a file exists, or kill the process.
const { appendFileSync, existsSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");

const { parse } = JSON;
if (!isMainThread) {
  JSON.parse = (...args) => {
    const value = parse(...args);
    const { lastsUntil, kills } = value?.meta ?? {};
    if (kills) process.kill(process.pid, "SIGKILL");
    if (lastsUntil) appendFileSync(`${lastsUntil}.starts`, "x");
    while (lastsUntil && !existsSync(lastsUntil))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    return value;
  };
}
