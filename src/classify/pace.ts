import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 8;

/** Works through `items`, letting the event loop run whenever it has been held for a few ms. */
export async function paced<Item>(
  items: Iterable<Item>,
  work: (item: Item) => void,
): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    since = performance.now();
  }
}
