import { once } from "node:events";
import { expect, it, vi } from "vitest";
import { manualClock, openTestStore } from "../../../testing/store.js";
import { LEASE_MS } from "../../store/index.js";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

it("queues a job only if its transaction commits", async () => {
  const { store, jobs } = await openTestStore();
  const run = vi.fn(async () => {});
  const enqueue = jobs.define({ name: "note", run });
  const undone = store.write(async (tx) => {
    await enqueue(tx, { n: 1 });
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  await store.write((tx) => enqueue(tx, { n: 2 }));
  await jobs.drain();
  expect(run.mock.calls.map(([payload]) => payload)).toEqual([{ n: 2 }]);
});

it("replaces a waiting job of the same key, and holds it until its time", async () => {
  const clock = manualClock();
  const { store, jobs } = await openTestStore([], clock);
  const run = vi.fn(async () => {});
  const enqueue = jobs.define({ name: "note", run });
  const later = { key: "k", runAt: clock.now() + 1000 };
  await store.write((tx) => enqueue(tx, { n: 1 }, later));
  await store.write((tx) => enqueue(tx, { n: 2 }, later));
  await jobs.drain();
  expect(run).not.toHaveBeenCalled();
  clock.advance(1000);
  await jobs.drain();
  expect(run.mock.calls.map(([payload]) => payload)).toEqual([{ n: 2 }]);
});

it("retries with backoff, gives up visibly, and can be retried by hand", async () => {
  const clock = manualClock();
  const { store, jobs } = await openTestStore([], clock);
  const run = vi.fn(async () => JSON.parse("my divorce"));
  const enqueue = jobs.define({ name: "extract", maxAttempts: 2, run });
  await store.write((tx) => enqueue(tx, {}));
  await jobs.drain();
  const [first] = await jobs.failed();
  expect(first.retryAt).toBeGreaterThan(clock.now());
  expect(first.error).toContain("JSON");
  expect(first.error).not.toContain("divorce");

  clock.advance(first.retryAt - clock.now());
  await jobs.drain();
  expect(await jobs.failed()).toMatchObject([{ name: "extract", attempts: 2, retryAt: null }]);

  run.mockResolvedValue(undefined);
  await jobs.retry(first.id);
  await jobs.drain();
  expect(run).toHaveBeenCalledTimes(3);
  expect(await jobs.failed()).toEqual([]);
  await expect(jobs.retry(first.id)).rejects.toMatchObject({ code: "job_not_found" });
});

it("ends a job whose customer is erased while it runs", async () => {
  const { store, jobs, customers, runs } = await openTestStore();
  const customer = await customers.ensure("ann");
  const enqueue = jobs.define({
    name: "extract",
    run: () => runs.steps.once({ run: "r", name: "s", customer }, () => customers.erase(customer)),
  });
  await store.write((tx) => enqueue(tx, {}));
  await jobs.drain();
  expect(await store.db.selectFrom("jobs").selectAll().execute()).toEqual([]);
  expect(await runs.steps.list("r")).toEqual([]);
});

it("shares jobs between servers, runs each once, and keeps to the concurrency", async () => {
  const first = await openTestStore();
  const done = [];
  let peak = 0;
  for (const { jobs, store } of [first, await first.reopen()]) {
    let running = 0;
    const run = async ({ n }) => {
      peak = Math.max(peak, ++running);
      await store.write(async () => {});
      done.push(n);
      running--;
    };
    jobs.define({ name: "count", concurrency: 2, run });
    jobs.start();
  }
  await first.store.write(async (tx) => {
    for (let n = 0; n < 30; n++) await first.jobs.enqueue(tx, "count", { n });
  });
  await eventually(() => expect(done).toHaveLength(30));
  expect(new Set(done).size).toBe(30);
  expect(peak).toBeLessThanOrEqual(2);
});

it("lets a command wait for its job and the follow-up, when a server runs them", async () => {
  const server = await openTestStore();
  const command = await server.reopen();
  const [started, mayEnd] = [gate(), gate()];
  const second = server.jobs.define({
    name: "second",
    async run() {
      started.open();
      await mayEnd.opened;
    },
  });
  server.jobs.define({ name: "first", run: () => server.store.write((tx) => second(tx, {})) });
  server.jobs.start();
  for (const name of ["first", "second"]) command.jobs.define({ name, run: vi.fn() });
  await command.store.write((tx) => command.jobs.enqueue(tx, "first", {}));
  await started.opened;

  const drained = command.jobs
    .drain()
    .then(() => command.store.db.selectFrom("jobs").selectAll().execute());
  await server.store.write(async () => {});
  mayEnd.open();
  expect(await drained).toEqual([]);
});

it("leaves another process's jobs alone unless it is asked to take all", async () => {
  const { store, jobs, reopen } = await openTestStore();
  await store.write((tx) => jobs.enqueue(tx, "note", {}));
  const other = await reopen();
  const run = vi.fn(async () => {});
  other.jobs.define({ name: "note", run });
  await other.jobs.drain();
  expect(run).not.toHaveBeenCalled();
  await other.jobs.drain({ all: true });
  expect(run).toHaveBeenCalledOnce();
});

it("resumes a silent node's job when its lease ends, and ignores that node's late failure", async () => {
  const clock = manualClock();
  const frozen = await openTestStore([], clock);
  const [started, thawed] = [gate(), gate()];
  const enqueue = frozen.jobs.define({
    name: "long",
    async run() {
      started.open();
      await thawed.opened;
      throw new Error("too late");
    },
  });
  frozen.jobs.start();
  await frozen.store.write((tx) => enqueue(tx, {}));
  await started.opened;

  const { jobs } = await frozen.reopen();
  const run = vi.fn(async () => {});
  jobs.define({ name: "long", run });
  jobs.start();
  await eventually(() => {
    clock.advance(LEASE_MS);
    expect(run).toHaveBeenCalled();
  });
  expect(run.mock.calls[0][1].attempt).toBe(2);
  thawed.open();
  await frozen.jobs.stop();
  expect(await jobs.failed()).toEqual([]);
});

it("puts an unfinished job back on shutdown, without counting the attempt", async () => {
  const { store, jobs, reopen } = await openTestStore();
  const started = gate();
  const enqueue = jobs.define({
    name: "long",
    async run(_, { signal }) {
      started.open();
      await once(signal, "abort");
    },
  });
  await store.write((tx) => enqueue(tx, {}));
  jobs.start();
  await started.opened;
  await jobs.stop();

  const next = await reopen();
  const run = vi.fn(async () => {});
  next.jobs.define({ name: "long", run });
  await next.jobs.drain({ all: true });
  expect(run.mock.calls.map(([, { attempt }]) => attempt)).toEqual([1]);
});

it("runs a schedule once an interval, whatever the number of servers", async () => {
  const clock = manualClock();
  const first = await openTestStore([], clock);
  const servers = [first, await first.reopen()];
  const work = vi.fn(async () => {});
  for (const { jobs } of servers) {
    jobs.schedule("tidy", 3_600_000, work);
    jobs.start();
  }
  await eventually(() => expect(work).toHaveBeenCalled());
  await first.jobs.drain({ all: true });
  clock.advance(3_600_000);
  await eventually(() => expect(work).toHaveBeenCalledTimes(2));
  await Promise.all(servers.map(({ jobs }) => jobs.stop()));
  await first.jobs.drain({ all: true });
  expect(work).toHaveBeenCalledTimes(2);
});
