import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { messageOf } from "../../errors.js";
import type { Logger } from "../../runtime.js";
import { type Engine, IN_USE_LOCK, type Wake } from "./engine.js";

const RECONNECT_MS = 500;
/** PostgreSQL's limit on a notification, in bytes. */
const LONGEST_PAYLOAD = 7999;
/** Workspaces in different schemas of one database do not hear each other. */
const CHANNEL = "'rapport_' || md5(current_schema())";

export function postgresSignals(
  config: pg.ClientConfig,
  pool: pg.Pool,
  log: Logger,
): Pick<Engine, "publish" | "broadcast" | "subscribe"> {
  const origin = `${randomUUID()} `;
  /** Broadcasts take turns, so that they arrive in order. */
  let lastBroadcast: Promise<unknown> = Promise.resolve();

  async function listenUntilCut(wake: Wake, signal: AbortSignal): Promise<void> {
    const client = new pg.Client(config).on("error", () => {});
    client.on("notification", ({ payload = "" }) => {
      const [topic = "", text] = payload.slice(origin.length).split("\n");
      if (!payload.startsWith(origin)) wake([topic], text);
    });
    try {
      await client.connect();
      const { rows } = await client.query(`select ${CHANNEL} as channel`);
      await client.query(
        `listen ${rows[0].channel}; select pg_advisory_lock_shared(${IN_USE_LOCK})`,
      );
      // Whatever was signalled before this moment went unheard.
      if (!signal.aborted) wake();
      await once(client, "end", { signal });
    } finally {
      await client.end();
    }
  }

  async function keepListening(wake: Wake, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await listenUntilCut(wake, signal).catch((error: unknown) => {
        if (!signal.aborted) log.debug({ error: messageOf(error) }, "reconnecting to PostgreSQL");
      });
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
    }
  }

  return {
    async publish(session, topics) {
      const notify = `select pg_notify(${CHANNEL}, $1 || topic) from unnest($2::text[]) as topic`;
      await session.query(notify, [origin, topics]);
    },
    broadcast(topic, text) {
      const payload = `${origin}${topic}\n${text}`;
      if (Buffer.byteLength(payload) > LONGEST_PAYLOAD) return;
      lastBroadcast = lastBroadcast
        .then(() => pool.query(`select pg_notify(${CHANNEL}, $1)`, [payload]))
        .catch((error: unknown) => log.debug({ error: messageOf(error) }, "a broadcast was lost"));
    },
    subscribe(wake) {
      const stop = new AbortController();
      const listening = keepListening(wake, stop.signal);
      return () => {
        stop.abort();
        return listening;
      };
    },
  };
}
