// A turn's time in two databases, one with ten times the customers of the other.
import { parseArgs } from "node:util";
import { inLanes, percentile, rounded, timed } from "../support/figures.js";
import {
  hotelWorkspace,
  NO_LOCAL_MODELS,
  openIndexed,
  question,
  scratchFolder,
  stubChat,
} from "../support/hotel.js";
import { startStub } from "../support/stub.js";

const TIMED = 400;

const { values } = parseArgs({ options: { customers: { type: "string", default: "1000" } } });
const stub = await startStub();

async function populate(customers: number) {
  const models = { chat: stubChat(stub.url), ...NO_LOCAL_MODELS };
  const dir = await hotelWorkspace(scratchFolder(), { models });
  const first = await openIndexed({ dir });
  await inLanes(customers, 64, (number) =>
    first.conversations.delivery.send({ customer: `c${number}`, ...question(number) }),
  );
  await first.close();
  // Opened again, so that no customer is in a cache.
  return { customers, app: await openIndexed({ dir }), times: [] as number[] };
}

const small = await populate(Number(values.customers));
const large = await populate(10 * small.customers);
for (let turn = 0; turn < TIMED; turn++) {
  for (const { customers, app, times } of turn % 2 ? [small, large] : [large, small]) {
    const number = Math.floor((turn * customers) / TIMED);
    const message = { customer: `c${number}`, ...question(turn) };
    times.push(await timed(() => app.conversations.delivery.send(message)));
  }
}
console.table(
  [small, large].map(({ customers, times }) => ({
    customers,
    "p50 ms": rounded(percentile(times, 0.5), 2),
    "p95 ms": rounded(percentile(times, 0.95), 2),
  })),
);
await Promise.all([small.app.close(), large.app.close()]);
stub.stop();
