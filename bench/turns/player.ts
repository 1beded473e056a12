// One contender, in a process of its own: a peer's heap and promise hooks would slow the others.
import { inLanes, percentile } from "../support/figures.js";
import { MESSAGES, scratchFolder, unique } from "../support/hotel.js";
import { callsTo } from "../support/stub.js";
import type { Session } from "./contender.js";
import { CONTENDERS } from "./contenders.js";

process.env.MASTRA_TELEMETRY_DISABLED = "1";
process.env.LANGSMITH_TRACING = "false";

const CONVERSATIONS = 32;
const WARM_UP_MS = 5000;

const [name = "", url = ""] = process.argv.slice(2);
const contender = await CONTENDERS[name]?.();
if (!contender) throw new Error(`Choose among ${Object.keys(CONTENDERS).join(", ")}.`);
let customers = 0;

async function converse(session: Session, conversations: number, atOnce: number) {
  const times: number[] = [];
  const started = performance.now();
  await inLanes(conversations, atOnce, async () => {
    const customer = customers++;
    for (const text of MESSAGES) {
      const sent = performance.now();
      if (!(await session.turn(`c${customer}`, unique(text, customer))))
        throw new Error("No reply");
      times.push(performance.now() - sent);
    }
  });
  await session.settle?.();
  return { times, perSecond: (1000 * times.length) / (performance.now() - started) };
}

async function measure(session: Session) {
  const before = await callsTo(url);
  const alone = await converse(session, CONVERSATIONS, 1);
  const together = await converse(session, CONVERSATIONS, CONVERSATIONS);
  const after = await callsTo(url);
  await session.close();
  const turns = alone.times.length + together.times.length;
  return {
    "p50 ms": percentile(alone.times, 0.5),
    "p95 ms": percentile(alone.times, 0.95),
    "turns/s at 1": alone.perSecond,
    "turns/s at 32": together.perSecond,
    "chat calls a turn": (after.chat - before.chat) / turns,
    "embedding calls a turn": (after.embeddings - before.embeddings) / turns,
  };
}

const open = (): Promise<Session> => contender({ url, dir: scratchFolder() });

const rehearsal = await open();
for (const end = performance.now() + WARM_UP_MS; performance.now() < end; )
  await converse(rehearsal, 4, 4);
await rehearsal.close();

// Each round has an empty database, since Mastra's recall slows down as its vectors add up.
process.on("message", async () => {
  const session = await open();
  await converse(session, 1, 1);
  process.send?.(await measure(session));
});
process.on("disconnect", () => process.exit());
process.send?.({});
