import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { agentSettings } from "../../../../../../src/conversations/settings.js";
import { withNewFlow, withNewSlot, withoutFlow, withoutSlot, withSlotType } from "./edits.js";

const agentOf = (template: string) =>
  parse(readFileSync(`templates/${template}/agents/default.yaml`, "utf8"));

test.each(["shop", "hotel"])(
  "a question can be added to each flow of the %s, and removed",
  (template) => {
    const agent = agentOf(template);
    for (const [name, flow] of Object.entries(agent.flows)) {
      const added = withNewSlot(flow);
      const slots = { ...added.slots, answer: { type: "text", label: "note", ask: "Any note?" } };
      const { error } = agentSettings.safeParse({
        ...agent,
        flows: { ...agent.flows, [name]: { ...added, slots } },
      });
      expect(error, name).toBeUndefined();
      expect(withoutSlot(added, "answer"), name).toEqual(flow);
    }
  },
);

test.each(["Invoice request", "开发票", "refund"])(
  "the new flow %s needs only examples, and leaves nothing behind",
  (title) => {
    const shop = agentOf("shop");
    const { agent, key } = withNewFlow(shop, title);
    const { error } = agentSettings.safeParse(agent);
    expect(error?.issues.map(({ path }) => path.at(-1))).toEqual(["examples"]);
    expect(withoutFlow(agent, key, undefined)).toEqual(shop);
  },
);

test("a removed flow's examples stay while a desk rule names their intent", () => {
  const shop = agentOf("shop");
  expect(withoutFlow(shop, "refund", []).intents).not.toHaveProperty("refund");
  expect(withoutFlow(shop, "refund", [{ when: { intent: ["refund"] } }]).intents).toEqual(
    shop.intents,
  );
});

test("passing through another kind of answer loses nothing", () => {
  const saved = agentOf("shop").flows.refund.slots.amount;
  const asDate = withSlotType(saved, "date", saved);
  expect(asDate).not.toHaveProperty("unit");
  expect(withSlotType(asDate, "money", saved)).toEqual(saved);
});
