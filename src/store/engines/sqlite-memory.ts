import type { Engine } from "./engine.js";
import { sessionOn } from "./sqlite.js";
import { SqliteConnection } from "./sqlite-connection.js";

/**
 * A database that only this process has, and that touches no disk. It has one connection, so a read
 * sees a write that is still open.
 */
export function openSqliteInMemory(image?: Uint8Array): Engine & { image(): Uint8Array } {
  const connection = new SqliteConnection(":memory:", 0, image);
  connection.exec(
    "pragma foreign_keys = on; pragma secure_delete = on; pragma temp_store = memory",
  );
  const { raw } = connection;
  const read: Engine["read"] = async (sql, parameters) => connection.query(sql, parameters);
  const nothing = async (): Promise<void> => {};
  return {
    dialect: "sqlite",
    read,
    beginRead: async () => ({ query: read, exec: nothing, commit: nothing, end: nothing }),
    async beginWrite() {
      connection.exec("begin");
      return sessionOn(connection, () => raw.inTransaction && connection.exec("rollback"));
    },
    publish: nothing,
    subscribe: () => nothing,
    scrub: async () => true,
    close: async () => void raw.close(),
    image: () => raw.serialize(),
  };
}
