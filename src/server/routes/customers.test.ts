import { expect, test } from "vitest";
import { SEND, serveDesk } from "../../../testing/server.js";

const CUSTOMERS = "/api/v1/customers";

async function open() {
  const server = await serveDesk({}, undefined, { files: { "agents/default.yaml": "name: Mei" } });
  return { ...server, admin: await server.as("admin") };
}

test("customers are found by a part of their name, by email and by phone, page by page", async () => {
  const { admin, app } = await open();
  for (const id of ["crm/1 王", "u2", "u3"]) await app.customers.ensure(id);
  const profile = { name: "陳小明", email: "Ming@Example.com", phone: "138 0013 8000" };
  await admin(`PATCH ${CUSTOMERS}/${encodeURIComponent("crm/1 王")}`, profile);
  for (const q of ["陈小", "ming@example.com", "13800138000", "8000"]) {
    const { body } = await admin(`GET ${CUSTOMERS}?q=${encodeURIComponent(q)}`);
    expect(body.customers, q).toMatchObject([{ externalId: "crm/1 王", profile }]);
  }
  const { body: first } = await admin(`GET ${CUSTOMERS}?q=u&limit=1`);
  const { body: second } = await admin(`GET ${CUSTOMERS}?q=u&after=${first.next}`);
  expect([...first.customers, ...second.customers].map(({ externalId }) => externalId)).toEqual([
    "u3",
    "u2",
  ]);
});

test("memory is corrected, forgotten, exported and erased, and each is audited without a name", async () => {
  const { admin } = await open();
  const path = `${CUSTOMERS}/lin`;
  await admin(SEND, { customer: "lin", text: "I live in Leeds." });
  await admin(`GET ${path}/memory`);
  const [fact] = (await admin(`GET ${path}/memory`)).body.facts;
  expect(fact.quote).toContain("Leeds");
  const { body: corrected } = await admin(`PUT ${path}/memory/${fact.id}`, { text: "York" });
  expect((await admin(`GET ${path}/export`)).text).toContain("York");
  await admin(`DELETE ${path}/memory/${corrected.id}`);
  const { body: receipt } = await admin(`DELETE ${path}`);
  expect((await admin(`GET ${path}`)).status).toBe(404);

  const audit = await admin(`GET /api/v1/audit?subject=${receipt.customerId}`);
  expect(audit.body.entries.map(({ action }) => action).reverse()).toEqual([
    "memory.read",
    "memory.correct",
    "customer.export",
    "memory.forget",
    "customer.erase",
  ]);
  expect(audit.text).not.toContain('"lin"');
});

test("a visitor can be merged into a known customer, and never the other way", async () => {
  const { admin, client } = await open();
  const { customer: visitor } = (await client()("POST /api/v1/visitors")).body;
  for (const customer of [visitor, "u1"]) await admin(SEND, { customer, text: "hello" });
  expect((await admin(`POST ${CUSTOMERS}/u1/merge`, { into: visitor })).status).toBe(409);
  await admin(`POST ${CUSTOMERS}/${visitor}/merge`, { into: "u1" });
  expect((await admin(`GET ${CUSTOMERS}/u1/conversations`)).body.conversations).toHaveLength(2);
});
