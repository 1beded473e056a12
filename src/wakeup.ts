/**
 * Lets a loop sleep until something rings. The loop takes a ticket before it looks for work, so a
 * ring that comes while it is looking is not lost.
 */
export class Wakeup {
  private rings = 0;
  private readonly sleepers = new Set<() => void>();

  readonly ring = (): void => {
    this.rings++;
    for (const wake of this.sleepers) wake();
  };

  ticket(): number {
    return this.rings;
  }

  sleep(ticket: number, ms: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.sleepers.add(wake);
      if (ticket !== this.rings) setImmediate(wake);
    });
  }
}
