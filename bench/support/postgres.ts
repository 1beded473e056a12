import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { freePort } from "../../testing/free-port.js";
import { until } from "./figures.js";
import { scratchFolder } from "./hotel.js";

const NOBODY = 65_534;

export interface Postgres {
  url: string;
  start(): Promise<void>;
  /** With no shutdown, so that the next start has to recover from the log. */
  crash(): Promise<void>;
}

/** A server of the benchmark's own, which syncs its commits, from the programs on the PATH. */
export async function startPostgres(): Promise<Postgres> {
  process.env.RAPPORT_KEY ??= randomBytes(32).toString("base64");
  let server: ChildProcess | undefined;
  process.on("exit", () => server?.kill("SIGQUIT"));
  const [dir, port] = [scratchFolder(), await freePort()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(dir, user.uid, user.gid);
  const options = { ...user, cwd: dir, stdio: "ignore" } as const;
  execFileSync("initdb", ["-D", dir, "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N"], options);

  const address = ["-h", "127.0.0.1", "-p", String(port)];
  const isReady = async () => (await once(spawn("pg_isready", address, options), "exit"))[0] === 0;
  const postgres: Postgres = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async start() {
      server = spawn("postgres", ["-D", dir, "-k", dir, ...address], options);
      await until("PostgreSQL", isReady);
    },
    async crash() {
      if (server?.kill("SIGQUIT")) await once(server, "exit");
    },
  };
  await postgres.start();
  return postgres;
}
