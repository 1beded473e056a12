import { describe, expect, it, vi } from "vitest";
import { manualClock, openTestStore } from "../../testing/store.js";
import { LEASE_MS } from "../store/index.js";
import { NotPerformedError } from "./index.js";

const refund = {
  run: "flow_1",
  name: "refund",
  action: "refund",
  args: { order: "A-17", amount: 40 },
  resume: { job: "resume", payload: { run: "flow_1" } },
};

async function setUp() {
  const clock = manualClock();
  const opened = await openTestStore([], clock);
  const resumed = vi.fn(async () => {});
  opened.jobs.define({ name: "resume", run: resumed });
  return { ...opened, ...opened.runs, clock, resumed };
}

/** Leaves a call under way in another process, and returns the way to let it end. */
async function startElsewhere({ reopen }, call) {
  const { runs } = await reopen();
  let outcome: Promise<unknown>;
  const answer = await new Promise((started) => {
    outcome = runs.ledger.perform(call, () => new Promise((resolve) => started(resolve)));
  });
  return (result) => {
    answer(result);
    return outcome;
  };
}

describe("stored steps", () => {
  it("runs a step once, across a restart, and gives the same value both times", async () => {
    const { steps, reopen } = await setUp();
    const work = vi.fn(async () => ({ at: new Date(0) }));
    const first = await steps.once({ run: "r", name: "plan" }, work);
    const replayed = await (await reopen()).runs.steps.once({ run: "r", name: "plan" }, work);
    expect(replayed).toEqual(first);
    expect(work).toHaveBeenCalledOnce();
  });

  it("stores nothing for a step that threw, and remembers one that returned nothing", async () => {
    const { steps } = await setUp();
    const work = vi.fn().mockRejectedValueOnce(new Error("no")).mockResolvedValue(undefined);
    await expect(steps.once({ run: "r", name: "a" }, work)).rejects.toThrow("no");
    await steps.once({ run: "r", name: "a" }, work);
    await steps.once({ run: "r", name: "a" }, work);
    expect(work).toHaveBeenCalledTimes(2);
    expect((await steps.list("r")).map(({ name }) => name)).toEqual(["a"]);
  });

  it("never hands one customer's step to another", async () => {
    const { steps, customers } = await setUp();
    const [ann, bo] = [await customers.ensure("ann"), await customers.ensure("bo")];
    await steps.once({ run: "r", name: "a", customer: ann }, async () => "hers");
    const again = steps.once({ run: "r", name: "a", customer: bo }, async () => "his");
    await expect(again).rejects.toThrow("someone else");
  });
});

describe("the ledger", () => {
  it("records a call before making it, and never makes it twice", async () => {
    const { ledger, reopen } = await setUp();
    const act = vi.fn(async ({ idempotencyKey }) => (await ledger.get(idempotencyKey)).status);
    const outcomes = await Promise.all([ledger.perform(refund, act), ledger.perform(refund, act)]);
    const reordered = { ...refund, args: { amount: 40, order: "A-17" } };
    outcomes.push(await (await reopen()).runs.ledger.perform(reordered, act));
    expect(outcomes).toMatchObject(Array(3).fill({ status: "done", result: "running" }));
    expect(act).toHaveBeenCalledOnce();
  });

  it("refuses other arguments at a place that has a record", async () => {
    const { ledger } = await setUp();
    await ledger.perform(refund, async () => 1);
    const changed = ledger.perform({ ...refund, args: { amount: 400 } }, async () => 2);
    await expect(changed).rejects.toMatchObject({ code: "call_changed" });
  });

  it("tries a call that never left again, with the same key", async () => {
    const { ledger } = await setUp();
    const neverLeft = new NotPerformedError("down", "No connection.", { retryable: true });
    const act = vi.fn().mockRejectedValueOnce(neverLeft).mockResolvedValue("ok");
    expect(await ledger.perform(refund, act)).toMatchObject({ status: "failed", retryable: true });
    expect(await ledger.perform(refund, act)).toMatchObject({ status: "done", result: "ok" });
    expect(act.mock.calls[0]).toEqual(act.mock.calls[1]);
  });

  it("does not repeat a call that timed out, even under a new name", async () => {
    const { ledger } = await setUp();
    const act = vi.fn().mockRejectedValue(new Error("timed out"));
    for (const name of ["refund", "refund", "refund-again"]) {
      expect((await ledger.perform({ ...refund, name }, act)).status).toBe("unknown");
    }
    expect(act).toHaveBeenCalledOnce();
  });

  it.each([
    ["happened", { status: "done", result: null }],
    ["retry", { status: "done", result: "second" }],
    ["abandon", { status: "failed", retryable: false }],
  ])("waits for a person after a crash, who settles it as %s", async (outcome, expected) => {
    const world = await setUp();
    const { ledger, jobs, clock, resumed } = world;
    await startElsewhere(world, refund);
    expect(await ledger.list({ status: "unknown" })).toEqual([]);
    clock.advance(LEASE_MS);
    expect((await ledger.perform(refund, async () => "second")).status).toBe("unknown");

    const [waiting] = await ledger.list({ status: "unknown" });
    expect(waiting.args).toEqual(refund.args);
    await ledger.settle(waiting.id, { outcome, by: "Lin" });
    await jobs.drain();
    expect(resumed).toHaveBeenCalledOnce();
    expect(await ledger.perform(refund, async () => "second")).toMatchObject(expected);
    await expect(ledger.settle(waiting.id, { outcome, by: "Lin" })).rejects.toMatchObject({
      code: "already_settled",
    });
  });

  it("resumes a run that met a call still under way in another process", async () => {
    const world = await setUp();
    const finish = await startElsewhere(world, refund);
    expect((await world.ledger.perform(refund, vi.fn())).status).toBe("unknown");
    await finish("late");
    await world.jobs.drain({ all: true });
    expect(world.resumed).toHaveBeenCalledOnce();
    expect(await world.ledger.perform(refund, vi.fn())).toMatchObject({ result: "late" });
  });
});

describe("approvals", () => {
  const guarded = { ...refund, needsApproval: true };

  it("holds a call until it is approved, across a restart, and spends the approval", async () => {
    const { ledger, approvals, jobs, resumed, reopen } = await setUp();
    const act = vi.fn(async () => "sent");
    await (await reopen()).runs.ledger.perform(guarded, act);
    expect((await ledger.perform(guarded, act)).status).toBe("awaiting_approval");
    const pending = await approvals.list({ status: "pending" });
    expect(pending).toMatchObject([{ action: "refund", args: refund.args }]);
    expect(act).not.toHaveBeenCalled();

    await approvals.decide(pending[0].id, { approve: true, by: "Lin" });
    await jobs.drain();
    expect(resumed).toHaveBeenCalledWith({ run: "flow_1" }, expect.anything());
    expect((await ledger.perform(guarded, act)).status).toBe("done");
    const second = await ledger.perform({ ...guarded, name: "again" }, act);
    expect(second.status).toBe("awaiting_approval");
    expect(act).toHaveBeenCalledOnce();
  });

  it("does not stretch an approval to other arguments", async () => {
    const { ledger, approvals } = await setUp();
    const { approval } = await ledger.perform(guarded, vi.fn());
    await approvals.decide(approval.id, { approve: true, by: "Lin" });
    const larger = await ledger.perform({ ...guarded, args: { amount: 4000 } }, vi.fn());
    expect(larger.status).toBe("awaiting_approval");
    expect((await approvals.get(approval.id)).status).toBe("withdrawn");
  });

  it("keeps a refusal, however the call is asked again", async () => {
    const { ledger, approvals } = await setUp();
    const act = vi.fn();
    const { approval } = await ledger.perform(guarded, act);
    await approvals.decide(approval.id, { approve: false, by: "Lin", note: "Too much" });
    await expect(approvals.decide(approval.id, { approve: true, by: "Bo" })).rejects.toMatchObject({
      code: "already_decided",
    });
    expect(await ledger.perform({ ...guarded, name: "again" }, act)).toMatchObject({
      status: "refused",
      approval: { decision: { by: "Lin", note: "Too much" } },
    });
    expect(act).not.toHaveBeenCalled();
  });

  it("takes a cancelled run's requests out of the inbox", async () => {
    const { store, ledger, approvals } = await setUp();
    await ledger.perform(guarded, vi.fn());
    await store.write((tx) => approvals.withdraw(tx, refund.run));
    expect(await approvals.list({ status: "pending" })).toEqual([]);
  });
});

it("seals, exports and forgets a customer's records without letting a call repeat", async () => {
  const { store, customers, steps, ledger } = await setUp();
  const customer = await customers.ensure("ann");
  const call = { ...refund, customer, messageIds: ["m1"], args: { street: "Mulberry Lane" } };
  const act = vi.fn(async () => "Mulberry Lane it is");
  await steps.once({ ...call, name: "address" }, async () => "Mulberry Lane");
  await ledger.perform(call, act);
  await ledger.perform({ ...call, name: "next", needsApproval: true }, act);
  for (const table of ["run_steps", "approvals", "effects"]) {
    const { body } = await store.db.selectFrom(table).select("body").executeTakeFirstOrThrow();
    expect(Buffer.from(body).includes("Mulberry")).toBe(false);
  }
  expect(JSON.stringify(await customers.export(customer)).match(/Mulberry/g)).toHaveLength(4);

  await customers.forget(customer, ["m1"]);
  expect(JSON.stringify(await customers.export(customer))).not.toContain("Mulberry");
  expect((await ledger.perform(call, act)).status).toBe("done");
  expect(act).toHaveBeenCalledOnce();
});

describe("a call of an erased customer", () => {
  const theirs = (customer) => ({
    ...refund,
    customer,
    summary: "For Ann",
    amounts: { amount: 40 },
  });

  it("stays for staff, with no name or arguments, if its outcome is unknown", async () => {
    const { customers, ledger } = await setUp();
    const ann = await customers.ensure("ann");
    await ledger.perform({ ...theirs(ann), name: "first" }, async () => "paid");
    await ledger.perform(theirs(ann), () => Promise.reject(new Error("Timed out for Ann")));
    const { remains, removed } = await customers.erase(ann);

    const calls = await ledger.list();
    expect(calls).toMatchObject([{ status: "unknown", action: "refund", customerId: null }]);
    expect(calls[0].summary).toContain('"amount":40');
    expect(JSON.stringify(calls)).not.toMatch(/Ann|A-17/);
    expect([removed.effects, remains[0]]).toEqual([1, expect.stringContaining(calls[0].id)]);
    const settle = (outcome) => ledger.settle(calls[0].id, { outcome, by: "Wu" });
    await expect(settle("retry")).rejects.toMatchObject({ code: "arguments_gone" });
    expect(await settle("happened")).toMatchObject({ status: "done" });
  });

  it("that was under way ends without its result being stored", async () => {
    const { customers, ledger } = await setUp();
    const ann = await customers.ensure("ann");
    const paying = ledger.perform(theirs(ann), async () => {
      await customers.erase(ann);
      return "Paid to Ann";
    });
    await expect(paying).rejects.toMatchObject({ code: "customer_erased" });
    const calls = await ledger.list();
    expect(calls).toMatchObject([{ status: "done" }]);
    expect(JSON.stringify(calls)).not.toContain("Ann");
  });
});
