import { setMaxListeners } from "node:events";
import { Wakeup } from "../../wakeup.js";
import { failureText } from "../failure-text.js";
import type { JobDefinition, JobPayload } from "../types.js";
import { type AttemptDeps, attemptJob } from "./attempt.js";

const CONCURRENCY = 4;
/** How long running jobs may take to finish before they are told to give up. */
const STOP_GRACE_MS = 2_000;

interface Handler {
  definition: JobDefinition<JobPayload>;
  limit: number;
  running: Map<string, Promise<void>>;
}

/** This process's handlers, and the jobs that each is running. */
export class Workers {
  /** Rings when a job ends, and so a place is free. */
  readonly wakeup = new Wakeup();
  /** The last failure of the database itself while claiming a job or recording its end. */
  trouble?: { error: unknown };
  private readonly handlers = new Map<string, Handler>();
  private shutdown = new AbortController();

  constructor(private readonly deps: AttemptDeps) {}

  define(definition: JobDefinition<JobPayload>): void {
    const { name, concurrency: limit = CONCURRENCY } = definition;
    if (this.handlers.has(name)) throw new Error(`The job ${name} is defined twice.`);
    this.handlers.set(name, { definition, limit, running: new Map() });
  }

  names(): string[] {
    return [...this.handlers.keys()];
  }

  gatheringNames(): string[] {
    return this.names().filter((name) => this.handlers.get(name)?.definition.gathers);
  }

  hasRoom(name: string): boolean {
    const handler = this.handlers.get(name);
    return handler !== undefined && handler.running.size < handler.limit;
  }

  /** Starts the job if there is room for it. If not, it stays due. */
  offer(name: string, id: string): void {
    const handler = this.handlers.get(name);
    if (!handler || !this.hasRoom(name) || handler.running.has(id)) return;
    handler.running.set(id, this.attempt(handler, id));
  }

  /** Fills the free places from the table: with one process's jobs, or with anyone's. */
  async takeDue(signal: AbortSignal, origin?: string): Promise<void> {
    const { store, table } = this.deps;
    const withRoom = this.names().filter((name) => this.hasRoom(name));
    for (const name of await table.namesDue(store.db, withRoom, origin)) {
      const ids = await table.due(store.db, name, this.handlers.get(name)?.limit ?? 0, origin);
      if (signal.aborted) return;
      for (const id of ids) this.offer(name, id);
    }
  }

  async finish(): Promise<void> {
    const timer = setTimeout(() => this.shutdown.abort(), STOP_GRACE_MS);
    await Promise.all([...this.handlers.values()].flatMap(({ running }) => [...running.values()]));
    clearTimeout(timer);
    this.shutdown = new AbortController();
  }

  private async attempt({ definition, running }: Handler, id: string): Promise<void> {
    try {
      setMaxListeners(0, this.shutdown.signal);
      await attemptJob(this.deps, definition, id, this.shutdown.signal);
      running.delete(id);
      this.wakeup.ring();
    } catch (error) {
      // No ring: the next poll tries again, so a broken database is not hammered.
      running.delete(id);
      this.trouble = { error };
      this.deps.runtime.log.warn({ id, error: failureText(error) }, "a job is held up");
    }
  }
}
