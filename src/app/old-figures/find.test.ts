import { expect, test } from "vitest";
import { editDraft } from "../../../testing/drafts.js";
import { openTestServer } from "../../../testing/server.js";

const LIMIT = "tools.policies.orders__refund_order.approval";
const STAFF_CHECK = ["more than $50", "超过 50 美元"];

test("what still states a figure that the draft changes is found, and nothing else", async () => {
  const server = await openTestServer({ template: "shop" });
  const { app } = server;
  const operator = await server.as("operator");
  await app.knowledge.sync();
  await app.knowledge.pin("Can I get my money back?", "Yes, at once up to fifty dollars.");
  await app.knowledge.pin("Is delivery free?", "Orders over $50 ship free.");
  await app.knowledge.pin("How heavy may a refunded parcel be?", "At most 50 kg.");
  await app.knowledge.pin("Who signs refunds?", "Ana signs refunds over $50.", { staffOnly: true });
  const instructions = "Gift wrap is $50. Be brief. Refunds above 50 dollars wait for staff.";

  for (const [edits, expected] of [
    [{ name: "Wren" }, []],
    [{ [LIMIT]: "total.amount > 50 || args.amount > 40" }, []],
    [{ [LIMIT]: "total.amount > 20" }, [...STAFF_CHECK, "fifty dollars"]],
    [
      { [LIMIT]: "total.amount > 80", instructions },
      [...STAFF_CHECK, "fifty dollars", "above 50 dollars"],
    ],
    [{ "flows.refund.slots.amount.max": 50 }, []],
  ]) {
    await editDraft(app, edits);
    const { statements } = (await operator("GET /api/v1/settings/draft/old-figures")).body;
    const found = statements.map(
      ({ sentence }) => expected.find((words) => sentence.includes(words)) ?? sentence,
    );
    expect(found.toSorted(), JSON.stringify(edits)).toEqual(expected.toSorted());
    const { revision } = await app.versions.draft();
    await (await server.as("admin"))("POST /api/v1/settings/draft/discard", { revision });
  }
});

test("a flow's own limit counts too", async () => {
  const stepsWith = (above) => [
    { collect: ["nights"] },
    { confirm: "Extend it?" },
    { desk: "Extend the stay", approval: { nights: { above } } },
  ];
  const nights = { type: "number", unit: "night", label: "nights", ask: "How many nights?" };
  const extend = { title: "stay extension", words: ["extend"], slots: { nights } };
  const agent = { name: "Mei", flows: { extend: { ...extend, steps: stepsWith(7) } } };
  const server = await openTestServer({ files: { "agents/default.yaml": JSON.stringify(agent) } });
  const text = "A manager approves more than 7 nights. It costs $7.";
  const { id } = await server.app.knowledge.write("article", { title: "Extensions", text });
  await editDraft(server.app, { "flows.extend.steps": stepsWith(3) });
  const { body } = await (await server.as("admin"))("GET /api/v1/settings/draft/old-figures");
  expect(body.statements).toMatchObject([{ figure: "7 nights", source: { document: id } }]);
});
