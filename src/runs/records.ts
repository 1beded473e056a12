import { createHmac } from "node:crypto";
import type { Runtime } from "../runtime.js";
import type { Customer, Customers, ReplayLog, Store, Tx } from "../store/index.js";
import type { CallRow, RecordRow } from "./schema.js";
import type { Basis, Call, Decision, Jobs, Place } from "./types.js";

/** Signalled when an approval or an effect starts or stops waiting for a person. */
export const DECISIONS_TOPIC = "decisions";
export const PAGE_SIZE = 100;

export interface RunsDeps {
  store: Store;
  customers: Customers;
  jobs: Jobs;
  replayLog: ReplayLog;
  runtime: Runtime;
}

export interface CallBody {
  args: unknown;
  summary?: string;
  basis?: Basis;
  amounts?: Record<string, unknown>;
  decision?: Decision & { at: number };
  result?: unknown;
  error?: string;
  errorCode?: string;
}

export function sealBody(customer: Customer | undefined, body: object): Uint8Array {
  return customer ? customer.sealJson(body) : Buffer.from(JSON.stringify(body));
}

export function openBody<Body>(customer: Customer | undefined, row: RecordRow): Body {
  if (row.customer_id !== (customer?.id ?? null)) {
    throw new Error(`The run ${row.run} belongs to someone else.`);
  }
  return customer ? customer.openJson(row.body) : JSON.parse(new TextDecoder().decode(row.body));
}

export async function ownerOf(
  { customers }: RunsDeps,
  row: RecordRow,
): Promise<Customer | undefined> {
  return row.customer_id === null ? undefined : customers.require(row.customer_id);
}

export function recordRow(runtime: Runtime, prefix: string, place: Place, body: object): RecordRow {
  return {
    id: runtime.id(prefix),
    run: place.run,
    name: place.name,
    customer_id: place.customer?.id ?? null,
    message_ids: place.messageIds ? JSON.stringify(place.messageIds) : null,
    body: sealBody(place.customer, body),
    created_at: runtime.now(),
  };
}

export function callRow(deps: RunsDeps, prefix: string, call: Call): CallRow {
  const { args, summary, basis, amounts } = call;
  const body: CallBody = { args, summary, basis, amounts };
  return {
    ...recordRow(deps.runtime, prefix, call, body),
    action: call.action,
    digest: digestOf(deps, call),
    resume: call.resume ? JSON.stringify(call.resume) : null,
  };
}

/** Keyed, so that it gives away nothing of the arguments. The order of their keys is ignored. */
export function digestOf(
  { customers }: RunsDeps,
  { run, action, args }: Pick<Call, "run" | "action" | "args">,
): string {
  const canonical = JSON.stringify([run, action, args], (_, value: unknown) => {
    if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return createHmac("sha256", customers.secret("calls")).update(canonical).digest("base64url");
}

export function describeCall<Status>(
  customer: Customer | undefined,
  row: CallRow & { status: Status },
) {
  const { id, run, name, action, status } = row;
  const body = openBody<CallBody>(customer, row);
  return {
    id,
    run,
    name,
    action,
    status,
    ...body,
    customerId: row.customer_id,
    createdAt: row.created_at,
  };
}

export async function resumeRun({ store, jobs }: RunsDeps, tx: Tx, row: CallRow): Promise<void> {
  await store.signal(tx, DECISIONS_TOPIC);
  if (row.resume === null) return;
  const { job, payload }: NonNullable<Call["resume"]> = JSON.parse(row.resume);
  await jobs.enqueue(tx, job, payload);
}
