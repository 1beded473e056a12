import { messageOf } from "../../../errors.js";
import type { Piece } from "../../../messaging/index.js";
import type { Customer } from "../../../store/types.js";
import type { Parts } from "../../parts.js";
import { closeWindow } from "../addresses.js";
import { sendingOf, withoutContacts } from "../channel-states.js";
import type { OutboxRow } from "../tables.js";
import { handoffNote } from "./handoff-note.js";
import { invite } from "./invite.js";
import { afterCrash, afterDoubt, afterFailure, isInDoubt } from "./next-step.js";
import { piecesFor, type Route, routeOf } from "./pieces.js";
import { finish, isReported, recordAttempt, recordSent } from "./records.js";

const TEXT_TIME_LIMIT_MS = 20_000;
const FILE_TIME_LIMIT_MS = 120_000;
/** Past its time limit and this, a piece that is still `sending` was a dead process's. */
const GRACE_MS = 10_000;
const RELEASES: OutboxRow["kind"][] = ["handed_back", "resolved"];

/** One step for the first row of an address. Each change fails if another process was quicker. */
export class Sending {
  readonly #parts: Parts;
  readonly #customer: Customer;
  #row: OutboxRow;
  #route: Route | undefined;

  constructor(parts: Parts, customer: Customer, row: OutboxRow) {
    this.#parts = parts;
    this.#customer = customer;
    this.#row = row;
  }

  async advance(): Promise<"waits" | undefined> {
    const startedAt = this.#parts.runtime.now();
    try {
      this.#route = await routeOf(this.#parts, this.#customer, this.#row);
      if (!this.#route) await this.#finish("withdrawn");
      else if (this.#row.kind === "handoff") await this.#handOver(this.#route);
      else if (RELEASES.includes(this.#row.kind)) await this.#handBack(this.#route);
      else return await this.#advanceMessage(this.#route);
    } catch (error) {
      await this.#fail(error, startedAt);
    }
    return undefined;
  }

  async #advanceMessage(route: Route): Promise<"waits" | undefined> {
    const { state, next_piece } = this.#row;
    const pieces = await piecesFor(this.#parts, this.#customer, this.#row, route);
    const piece = pieces[next_piece];
    const isLast = next_piece === pieces.length - 1;
    if (!piece) await this.#finish("withdrawn");
    else if (state === "sending") await this.#recover(route);
    else if (isInDoubt(this.#row)) await this.#settleDoubt(route, piece, isLast);
    else if (!route.isWindowOpen) return this.#wait(route);
    else await this.#send(route, piece, isLast);
    return undefined;
  }

  async #send({ adapter }: Route, piece: Piece, isLast: boolean): Promise<void> {
    const timeLimit = piece.files.length > 0 ? FILE_TIME_LIMIT_MS : TEXT_TIME_LIMIT_MS;
    if (!(await this.#claim(timeLimit, piece))) return;
    // Its picture has been withdrawn since the reply was written.
    if (!piece.text && piece.files.length === 0) return this.#sent(piece, isLast);
    // A shutdown waits for this call, since cutting it short would leave its outcome unknown.
    const { id } = await adapter.send(piece, AbortSignal.timeout(timeLimit));
    await this.#sent(piece, isLast, id);
    await this.#parts.channelStates.worked(sendingOf(this.#row.channel));
  }

  async #recover({ adapter }: Route): Promise<void> {
    await this.#change(afterCrash(adapter.limits.repeats, this.#parts.runtime.now()));
  }

  /** Asks the service what it can tell, and sends again on a guess only where it can tell nothing. */
  async #settleDoubt({ adapter }: Route, piece: Piece, isLast: boolean): Promise<void> {
    const { attempts } = this.#row;
    if (await isReported(this.#parts.store.db, piece.key)) return this.#sent(piece, isLast);
    if (adapter.wasSent) {
      if (!(await this.#change({ attempts: attempts + 1 }))) return;
      const asked = adapter.wasSent(piece, AbortSignal.timeout(TEXT_TIME_LIMIT_MS));
      // That the question was not sent says nothing of the piece.
      const wasSent = await asked.catch((error) => Promise.reject(new Error(messageOf(error))));
      if (wasSent) return this.#sent(piece, isLast);
    }
    const step = afterDoubt(this.#row, adapter);
    if (step.state === "unknown") await this.#finish("unknown");
    else await this.#change(step);
  }

  /** The customer's next message wakes the sender. Meanwhile the template may invite one. */
  async #wait(route: Route): Promise<"waits"> {
    if (this.#row.state !== "waiting") await this.#change({ state: "waiting", cause: null });
    const problem = await invite(this.#parts, this.#row, route);
    if (problem) await this.#change({ cause: this.#customer.sealJson(problem) });
    return "waits";
  }

  async #handOver({ adapter, to }: Route): Promise<void> {
    const summary = await handoffNote(this.#parts, this.#customer, this.#row);
    if (!(await this.#claim(TEXT_TIME_LIMIT_MS))) return;
    await adapter.handOver?.(to, summary, AbortSignal.timeout(TEXT_TIME_LIMIT_MS));
    await this.#finish("sent");
  }

  async #handBack({ adapter, to }: Route): Promise<void> {
    if (!(await this.#claim(TEXT_TIME_LIMIT_MS))) return;
    const isResolved = this.#row.kind === "resolved";
    await adapter.handBack?.(to, isResolved, AbortSignal.timeout(TEXT_TIME_LIMIT_MS));
    await this.#finish("sent");
  }

  async #claim(timeLimitMs: number, piece?: Piece): Promise<boolean> {
    const { store, outbox, runtime } = this.#parts;
    const claimed = await store.write(async (tx) => {
      const now = runtime.now();
      const row = await outbox.change(tx, this.#row, {
        state: "sending",
        attempts: this.#row.attempts + 1,
        due_at: now + timeLimitMs + GRACE_MS,
      });
      if (row && piece) await recordAttempt(tx, row, piece.key, now);
      return row;
    });
    this.#row = claimed ?? this.#row;
    return claimed !== undefined;
  }

  #sent({ key }: Piece, isLast: boolean, serviceId?: string): Promise<void> {
    const sent = { key, isLast, serviceId };
    return this.#parts.store.write((tx) => recordSent(tx, this.#parts, this.#row, sent));
  }

  async #fail(error: unknown, startedAt: number): Promise<void> {
    const { store, outbox, runtime, channelStates } = this.#parts;
    const row = this.#row;
    // A failure before the claim, such as a channel that is gone, counts as an attempt too.
    const attempts = row.attempts + Number(row.state !== "sending");
    const repeats = this.#route?.adapter.limits.repeats;
    const step = afterFailure({ attempts }, error, repeats, runtime.now());
    const cause = this.#customer.sealJson(messageOf(error));
    await store.write(async (tx) => {
      if (step.state === "waiting") await closeWindow(tx, row.address_key, startedAt);
      if (step.state === "failed" || step.state === "unknown") {
        await finish(tx, this.#parts, this.#customer, row, { state: step.state, cause });
      } else {
        await outbox.change(tx, row, { ...step, attempts, cause });
      }
    });
    if (step.state === "waiting") return;
    await channelStates.failed(
      sendingOf(row.channel),
      withoutContacts(messageOf(error), this.#route?.to),
    );
  }

  #finish(state: "sent" | "unknown" | "withdrawn"): Promise<void> {
    const parts = this.#parts;
    return parts.store.write((tx) => finish(tx, parts, this.#customer, this.#row, { state }));
  }

  async #change(change: Partial<OutboxRow>): Promise<boolean> {
    const { store, outbox } = this.#parts;
    const changed = await store.write((tx) => outbox.change(tx, this.#row, change));
    this.#row = changed ?? this.#row;
    return changed !== undefined;
  }
}
