import { randomUUID } from "node:crypto";
import type { Engine, Wake } from "./engine.js";
import type { SqliteConnection } from "./sqlite-connection.js";

const POLL_MS = 40;
const KEPT = 512;

/** Signals cross processes through a short log, read only when the file has changed. */
export function sqliteSignals(reader: SqliteConnection): Pick<Engine, "publish" | "subscribe"> {
  const origin = randomUUID();
  const dataVersion = () => reader.query("pragma data_version").rows[0]?.data_version;

  function subscribe(wake: Wake): () => Promise<void> {
    let version = dataVersion();
    let seen = Number(reader.query("select max(id) as id from signals").rows[0]?.id ?? 0);

    function poll(): void {
      const current = dataVersion();
      if (current === version) return;
      const { rows } = reader.query("select * from signals where id > ? order by id", [seen]);
      version = current;
      if (rows.length === 0) return;
      const missedSome = rows[0]?.id !== seen + 1;
      seen = Number(rows.at(-1)?.id);
      const foreign = rows.filter((row) => row.origin !== origin);
      wake(missedSome ? undefined : foreign.flatMap((row) => JSON.parse(String(row.topics))));
    }

    const timer = setInterval(() => {
      try {
        poll();
      } catch {
        // The next poll starts from the same place, and queries report the failure itself.
      }
    }, POLL_MS);
    return async () => clearInterval(timer);
  }

  return {
    subscribe,
    async publish(session, topics) {
      const { insertId } = await session.query(
        "insert into signals (origin, topics) values (?, ?)",
        [origin, JSON.stringify(topics)],
      );
      const id = Number(insertId);
      if (id % KEPT === 0) await session.query("delete from signals where id <= ?", [id - KEPT]);
    },
  };
}
