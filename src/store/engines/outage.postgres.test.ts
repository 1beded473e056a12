import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { expect, it, onTestFinished, vi } from "vitest";
import { freshPostgresUrl } from "../../../testing/postgres.js";
import { openTestStoreAt, temporaryFolder } from "../../../testing/store.js";
import { runsMigrations } from "../../runs/index.js";
import { createRuntime } from "../../runtime.js";
import { bumpVersion, readVersion, storeMigrations } from "../index.js";

/** A way to the test server that can be cut, which to a client is the server going down. */
async function cuttableRoute(url: string) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  const relay = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const ownPort = relay.address().port;
  const cut = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${ownPort}` }).href,
    cut,
    mend: () => once(relay.listen(ownPort, "127.0.0.1"), "listening"),
  };
}

it("says that PostgreSQL is down, and carries on with writes, signals and jobs when it is back", async () => {
  const url = await freshPostgresUrl();
  const route = await cuttableRoute(url);
  const migrations = [...storeMigrations, ...runsMigrations];
  const options = { dataDir: temporaryFolder(), url, migrations, runtime: createRuntime() };
  const direct = await openTestStoreAt(options);
  const { store, jobs } = await direct.reopen({ url: route.url });
  const [run, wake] = [vi.fn(async () => {}), vi.fn()];
  const enqueue = jobs.define({ name: "note", run });
  store.listen("news", wake);
  jobs.start();
  await store.write((tx) => enqueue(tx, {}));
  await vi.waitFor(() => expect(run).toHaveBeenCalledOnce(), 20_000);
  await jobs.drain();

  const down = { code: "database_unavailable", retryable: true };
  const interrupted = store.write(async (tx) => {
    await bumpVersion(tx, "v");
    route.cut();
  });
  await expect(interrupted).rejects.toMatchObject(down);
  await expect(readVersion(store.db, "v")).rejects.toMatchObject(down);
  wake.mockClear();
  await direct.store.write(async (tx) => {
    await direct.jobs.enqueue(tx, "note", {});
    await direct.store.signal(tx, "news");
  });

  await route.mend();
  expect(await store.write((tx) => bumpVersion(tx, "v"))).toBe(1);
  await vi.waitFor(() => expect(wake).toHaveBeenCalled(), 20_000);
  await vi.waitFor(() => expect(run).toHaveBeenCalledTimes(2), 20_000);
});

it("goes on with jobs after the queue has failed to note one as handed out", async () => {
  const migrations = [...storeMigrations, ...runsMigrations];
  const options = { dataDir: temporaryFolder(), migrations, runtime: createRuntime() };
  const { store, jobs } = await openTestStoreAt({ ...options, url: await freshPostgresUrl() });
  const run = vi.fn(async () => {});
  const enqueue = jobs.define({ name: "note", run });
  const runsAgain = async (times: number) => {
    await store.write((tx) => enqueue(tx, {}));
    await vi.waitFor(() => expect(run).toHaveBeenCalledTimes(times), 20_000);
  };
  jobs.start();
  await runsAgain(1);

  const { rows } = await sql`select current_schema() || '_queue' as queue`.execute(store.db);
  const refusal = sql`
    create sequence refusals;
    create function refuse_once() returns trigger language plpgsql as $$ begin
      if nextval('refusals') = 1 then raise exception 'refused'; end if;
      return old;
    end $$;
    create trigger refusal before delete on ${sql.id(rows[0].queue)}._private_jobs
      for each row execute function refuse_once()`;
  await store.write((tx) => refusal.execute(tx));
  await runsAgain(2);
  await vi.waitFor(async () => {
    const refusals = await sql`select is_called from refusals`.execute(store.db);
    expect(refusals.rows).toEqual([{ is_called: true }]);
  }, 20_000);
  await runsAgain(3);
});

it("names a database that does not exist, without its password", async () => {
  const url = Object.assign(new URL(await freshPostgresUrl()), { pathname: "/absent" });
  url.password ||= "hunter2";
  const options = { dataDir: temporaryFolder(), migrations: [], runtime: createRuntime() };
  const error = await openTestStoreAt({ ...options, url: url.href }).catch((error) => error);
  expect(error.message).toContain('"absent" does not exist');
  expect(error.message).not.toContain(`:${url.password}@`);
});
