import { describe, expect, it } from "vitest";
import { batch, fileOf, heldTask, linesOf, local, startWorker, tasks } from "./queue-runs.js";
import { startRedis, until } from "./redis.js";

describe("every task gets exactly one result line", () => {
  it("when a worker, the batch and a persistent Redis are all killed in one run", async () => {
    const redis = await startRedis({ persistent: true });
    const held = heldTask();
    const file = fileOf(`${tasks(100)}${held.line}not JSON\n${tasks(400)}`);
    const expected = await local(file);

    const doomed = await startWorker(redis);
    const first = batch(redis, file, "--window", "50");
    await until(() => held.starts() === 1 && linesOf(first).length === 100);
    await doomed.stop();
    const workers = await Promise.all([startWorker(redis), startWorker(redis)]);
    await first.stop();

    const second = batch(redis, file, "--window", "50");
    await until(() => held.starts() === 2 && linesOf(second).length === 100);
    await redis.kill();
    await Promise.all([second, ...workers].map(({ says }) => says("lost Redis")));
    held.letGo();
    await redis.start();

    expect(await second.ended).toMatchObject({ status: 1, stdout: expected.stdout });
    expect(linesOf(second)).toHaveLength(502);
    for (const { stderr } of [second, ...workers]) expect(stderr.match(/lost Redis/g)).toHaveLength(1);
  });

  it("when Redis comes back empty", async () => {
    const redis = await startRedis();
    const held = heldTask();
    const file = fileOf(`${tasks(5)}${held.line}${tasks(30)}`);
    await startWorker(redis);
    const producer = batch(redis, file);
    await until(() => held.starts() === 1);
    await redis.kill();
    await redis.start();
    held.letGo();
    expect(await producer.ended).toMatchObject({ status: 0, stdout: (await local(file)).stdout });
  });

  it("when a task kills each worker that runs it, and its neighbour is not blamed", async () => {
    const redis = await startRedis();
    const fatal = JSON.stringify({ id: "fatal", current: "Rain fell.", meta: { kills: true } });
    const file = fileOf(`${fatal}\n${tasks(3)}`);
    const producer = batch(redis, file);
    await until(async () => (await redis.waiting()) === 4);
    for (let deaths = 0; deaths < 3; deaths++) await (await startWorker(redis)).ended;
    await startWorker(redis);

    expect((await producer.ended).status).toBe(1);
    const [failure, ...rest] = linesOf(producer);
    expect(JSON.parse(failure)).toMatchObject({ id: "fatal", line: 1, error: { code: "worker-crashed" } });
    expect(rest).toEqual(linesOf(await local(file)).slice(1));
  });
});

describe("a worker", () => {
  it("keeps the lock of a long task, and on SIGTERM finishes what it took and takes no more", async () => {
    const redis = await startRedis();
    const held = heldTask();
    const worker = await startWorker(redis);
    const producer = batch(redis, fileOf(`${held.line}${tasks(9)}`));
    await until(async () => held.starts() === 1 && (await redis.active()) === 2);
    worker.child.kill("SIGTERM");
    await worker.says("finishing");

    // The lock must outlast the moment at which it would have expired.
    const [id] = await redis.client.lrange("tidings:tasks:active", -1, -1);
    const lock = `tidings:tasks:${id}:lock`;
    const expiry = Date.now() + (await redis.client.pttl(lock));
    await until(() => Date.now() > expiry + 100);
    expect(await redis.client.exists(lock)).toBe(1);

    held.letGo();
    expect((await worker.ended).status).toBe(0);
    await until(() => linesOf(producer).length === 2);
    expect([await redis.waiting(), await redis.active(), held.starts()]).toEqual([8, 0, 1]);
  });

  it("takes Ctrl-C passed on by npm for the same signal, and stops at once on a later one", async () => {
    const redis = await startRedis();
    const held = heldTask();
    const worker = await startWorker(redis);
    batch(redis, fileOf(held.line));
    await until(() => held.starts() === 1);
    const again = setInterval(() => worker.child.kill("SIGINT"), 100);
    const { status, stderr } = await worker.ended.finally(() => clearInterval(again));
    expect([status, stderr]).toEqual([1, expect.stringContaining("stopped with tasks unfinished")]);
  });

  it("stops on SIGTERM while Redis is away", async () => {
    const redis = await startRedis();
    const worker = await startWorker(redis);
    await redis.kill();
    await worker.says("lost Redis");
    expect((await worker.stop("SIGTERM")).status).toBe(0);
  });

  it.each(["SIGKILL", "SIGSTOP"])(
    "stops on SIGTERM with a task in hand, after Redis got %s",
    async (signal) => {
      const redis = await startRedis();
      const held = heldTask();
      const worker = await startWorker(redis);
      batch(redis, fileOf(held.line));
      await until(() => held.starts() === 1);
      redis.signal(signal);
      held.letGo();
      expect(await worker.stop("SIGTERM")).toMatchObject({
        status: 0,
        stderr: expect.stringContaining("other workers"),
      });
    },
  );

  it("works, in silence, for a user who may not run INFO", async () => {
    const redis = await startRedis();
    await redis.client.acl("SETUSER", "hosted", "on", ">secret", "~*", "&*", "+@all", "-@dangerous", "-info");
    const hosted = { url: redis.url.replace("//", "//hosted:secret@") };
    const worker = await startWorker(hosted);
    const file = fileOf(tasks(3));
    expect(await batch(hosted, file).ended).toEqual(await local(file));
    const { status, stderr } = await worker.stop("SIGTERM");
    expect([status, stderr.trimEnd().split("\n").length]).toEqual([0, 2]);
  });
});
