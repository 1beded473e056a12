import { AsyncLocalStorage } from "node:async_hooks";

/**
 * A command waits for the jobs that it queued, and for those that they queue. When a server runs
 * one of them, the follow-ups must still count as the command's.
 */
export class Origins {
  private readonly context = new AsyncLocalStorage<string>();
  private foreignJobs = 0;

  constructor(readonly own: string) {}

  current(): string {
    return this.context.getStore() ?? this.own;
  }

  async onBehalfOf(origin: string, work: () => Promise<void>): Promise<void> {
    if (origin === this.own && this.foreignJobs === 0) return work();
    this.foreignJobs++;
    try {
      await this.context.run(origin, work);
    } finally {
      // Tracking context slows every promise in the process.
      if (--this.foreignJobs === 0) this.context.disable();
    }
  }
}
