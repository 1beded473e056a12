import { DAY_MS } from "../../../durations.js";
import type { Channel, Inbound, IncomingMessage, StaffAction } from "../../../messaging/index.js";
import type { Db } from "../../../store/types.js";
import type { Parts } from "../../parts.js";
import { saveAddress } from "../addresses.js";
import { keyOf } from "../keys.js";
import { applyReport } from "../outbox/reports.js";

export const READ_JOB = "messaging.read";

/** Services repeat a webhook for up to a week. */
const SEEN_FOR_MS = 10 * DAY_MS;

type Arrival = IncomingMessage | StaffAction;

export interface StoredFile {
  name?: string;
  isVoice?: boolean;
  ref?: string;
  base64?: string;
}

/** As it waits in `inbound`, with what its channel said then. */
export type StoredArrival = Pick<Channel, "agent" | "scope"> &
  (StaffAction | (Omit<IncomingMessage, "files"> & { files: StoredFile[] }));

/** Resolves when all is on disk, so that the service may be acknowledged. It calls nothing slow. */
export async function storeInbound(parts: Parts, channel: Channel, events: Inbound[]) {
  for (const event of events) {
    if (event.kind === "status") await applyReport(parts, channel.name, event);
    else await storeArrival(parts, channel, event);
  }
}

async function storeArrival(parts: Parts, channel: Channel, arrival: Arrival): Promise<void> {
  const { store, customers, runtime, jobs, outbox } = parts;
  const { sender } = arrival;
  // With the sender in it, nobody can have another's message dropped by using its id first.
  const seenKey = keyOf(customers, channel.name, "seen", sender.id, arrival.id);
  if (await isSeen(store.db, seenKey)) return;
  const customer = await parts.identities.ofSender(channel.name, sender);
  const key = keyOf(customers, channel.name, "address", sender.id, arrival.address.id);
  const provedEmail = sender.proof && "email" in sender.proof ? sender.proof.email : undefined;
  const known = { key, channel: channel.name, address: { ...arrival.address, provedEmail } };
  const body = customer.sealJson(storable(arrival, channel));

  await store.write(async (tx) => {
    if (await isSeen(tx, seenKey)) return;
    const now = runtime.now();
    const opensWindow = arrival.kind === "message" && arrival.other !== "reaction";
    await tx.insertInto("inbound_seen").values({ key: seenKey, at: now }).execute();
    await saveAddress(tx, customer, known, opensWindow ? now : undefined);
    const at = Number.isFinite(arrival.at) ? Math.round(arrival.at) : now;
    const row = { id: runtime.id("in"), customer_id: customer.id, address_key: key, at, body };
    await tx
      .insertInto("inbound")
      .values({ ...row, channel: channel.name })
      .execute();
    await jobs.enqueue(tx, READ_JOB, { address: key }, { key });
    if (opensWindow && (await outbox.first(tx, key))) await outbox.wake(tx, key);
  });
}

async function isSeen(db: Db, key: string): Promise<boolean> {
  const seen = db.selectFrom("inbound_seen").select("key").where("key", "=", key);
  return (await seen.executeTakeFirst()) !== undefined;
}

function storable(arrival: Arrival, { agent, scope }: Channel): StoredArrival {
  if (arrival.kind === "staff") return { ...arrival, agent, scope };
  const files = (arrival.files ?? []).map((file) => {
    if ("ref" in file) return file;
    const { bytes, ...about } = file;
    return { ...about, base64: Buffer.from(bytes).toString("base64") };
  });
  return { ...arrival, files, agent, scope };
}

export async function pruneSeen({ store, runtime }: Parts): Promise<void> {
  const before = runtime.now() - SEEN_FOR_MS;
  await store.write((tx) => tx.deleteFrom("inbound_seen").where("at", "<", before).execute());
}
