import { ConflictError, NotFoundError } from "../errors.js";
import type { Db, Tables, Tx } from "../store/index.js";
import {
  type CallBody,
  callRow,
  DECISIONS_TOPIC,
  describeCall,
  digestOf,
  openBody,
  ownerOf,
  PAGE_SIZE,
  type RunsDeps,
  resumeRun,
  sealBody,
} from "./records.js";
import type { Approval, Approvals, Call } from "./types.js";

type Row = Tables["approvals"];

export function createApprovals(deps: RunsDeps): Approvals {
  const { store, runtime } = deps;
  const select = (db: Db) => db.selectFrom("approvals").selectAll().orderBy("id");
  const describe = async (row: Row): Promise<Approval> =>
    describeCall(await ownerOf(deps, row), row);

  /** A refusal counts wherever in the run it was given, or a model could simply ask again. */
  async function standing(tx: Tx, call: Call): Promise<Row | undefined> {
    const sameCall = { run: call.run, digest: digestOf(deps, call) };
    const rows = await select(tx)
      .where((eb) => eb.and(sameCall))
      .execute();
    const here = rows.find(({ name, status }) => name === call.name && status !== "withdrawn");
    if (here?.status === "used") return here;
    return rows.find(({ status }) => status === "refused") ?? here;
  }

  async function withdraw(tx: Tx, where: { run: string; name?: string }): Promise<void> {
    await tx
      .updateTable("approvals")
      .set({ status: "withdrawn" })
      .where((eb) => eb.and(where))
      .where("status", "in", ["pending", "approved"])
      .execute();
    await store.signal(tx, DECISIONS_TOPIC);
  }

  return {
    async request(tx, call) {
      const known = await standing(tx, call);
      if (known) return describeCall(call.customer, known);
      await withdraw(tx, { run: call.run, name: call.name });
      const row: Row = { ...callRow(deps, "approval", call), status: "pending" };
      await tx.insertInto("approvals").values(row).execute();
      return describeCall(call.customer, row);
    },

    async at(db, { run, name, customer }) {
      const rows = await select(db)
        .where((eb) => eb.and({ run, name }))
        .execute();
      const latest = rows.at(-1);
      return latest && describeCall(customer, latest);
    },

    async use(tx, call) {
      const row = await standing(tx, call);
      if (row?.status !== "approved") return false;
      await tx.updateTable("approvals").set({ status: "used" }).where("id", "=", row.id).execute();
      return true;
    },

    decide: (id, { approve, by, note }) =>
      store.write(async (tx) => {
        const row = await select(tx).where("id", "=", id).executeTakeFirst();
        if (!row) throw new NotFoundError("approval_not_found", `There is no approval ${id}.`);
        if (row.status !== "pending") {
          throw new ConflictError("already_decided", `This request is already ${row.status}.`);
        }
        const owner = await ownerOf(deps, row);
        const decision = { by, note, at: runtime.now() };
        const change = {
          status: approve ? "approved" : "refused",
          body: sealBody(owner, { ...openBody<CallBody>(owner, row), decision }),
        } as const;
        await tx.updateTable("approvals").set(change).where("id", "=", id).execute();
        await resumeRun(deps, tx, row);
        return describeCall(owner, { ...row, ...change });
      }),

    withdraw: (tx, run) => withdraw(tx, { run }),

    async get(id) {
      const row = await select(store.db).where("id", "=", id).executeTakeFirst();
      return row && describe(row);
    },

    async list({ status, run, after = "", limit = PAGE_SIZE } = {}) {
      const matching = select(store.db).where((eb) => eb.and({ status, run }));
      const rows = await matching.where("id", ">", after).limit(limit).execute();
      return Promise.all(rows.map(describe));
    },
  };
}
