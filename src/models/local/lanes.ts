import { setImmediate as nextTurn } from "node:timers/promises";

/** Most urgent first. The gate waits on a message's vector, so that goes ahead of reranking. */
const ORDER = ["interactive", "rerank", "bulk"] as const;

export type Lane = (typeof ORDER)[number];

/** Runs one step at a time, always from the most urgent lane that has one waiting. */
export class Lanes {
  readonly #waiting: Record<Lane, (() => Promise<void>)[]> = {
    interactive: [],
    rerank: [],
    bulk: [],
  };
  #running = false;

  run<T>(lane: Lane, step: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting[lane].push(() => step().then(resolve, reject));
      if (!this.#running) void this.#drain();
    });
  }

  /** Queues each item only when the last is done, so a long job shares its lane with others. */
  async inTurn<Item, T>(lane: Lane, items: Item[], step: (item: Item) => Promise<T>): Promise<T[]> {
    const results: T[] = [];
    for (const item of items) results.push(await this.run(lane, () => step(item)));
    return results;
  }

  async #drain(): Promise<void> {
    this.#running = true;
    for (let step = this.#next(); step; step = this.#next()) {
      await step();
      // A step blocks the thread; this lets in the requests that arrived meanwhile.
      await nextTurn();
    }
    this.#running = false;
  }

  #next(): (() => Promise<void>) | undefined {
    const lane = ORDER.find((name) => this.#waiting[name].length > 0);
    return lane && this.#waiting[lane].shift();
  }
}
