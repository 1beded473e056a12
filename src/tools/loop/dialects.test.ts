import { expect, it } from "vitest";
import { z } from "zod";
import { scriptedModel } from "../../../testing/models.js";
import { openTestToolbox } from "../../../testing/tools.js";
import { createBudget, type ObjectRequest } from "../../models/index.js";
import { defineTool } from "../index.js";

const note = defineTool({
  name: "note",
  manual: { purpose: "Keeps a note.", errors: [] },
  schema: z.strictObject({ lines: z.array(z.string().max(5)), maxLength: z.int().optional() }),
  risk: "read",
  run: async () => "Kept.",
});

const step = {
  place: { run: "task", name: "step" },
  purpose: "test",
  instructions: "Help.",
  messages: [{ role: "user", text: "Note it." }],
  tools: [note],
};

it("leaves a tool's maxLength out of the command's schema, and still holds the call to it", async () => {
  const opened = await openTestToolbox();
  const command = { tool: "note", args: { lines: ["too long"] } };
  const script = [{ object: { thought: "", command } }, { object: { answer: "No." } }];
  const model = scriptedModel(script, { nativeTools: false });
  const { observations } = await opened.toolbox.loop({
    ...step,
    model,
    budget: createBudget({}, opened),
    maxTurns: 2,
  });

  const { properties } = z.toJSONSchema((model.requests[0] as ObjectRequest<unknown>).schema, {
    io: "input",
  });
  const args = properties.command.anyOf[0].properties.args.properties;
  expect(args.lines.items).toEqual({ type: "string" });
  expect(args.maxLength).toMatchObject({ type: "integer" });
  expect(properties.thought).toMatchObject({ maxLength: 600 });
  expect(observations[0].result.error?.code).toBe("invalid_arguments");
});

it.each([
  ["It has shipped. You can cancel for free unless", { text: "It has shipped.", truncated: true }],
  ["已经发货了。可以免费取消，除非", { text: "已经发货了。", truncated: true }],
  ["You can cancel for free unless", { status: "stopped", reason: "no_answer" }],
])("gives no half sentence of %j, which the token limit ended", async (text, ending) => {
  const opened = await openTestToolbox();
  const outcome = await opened.toolbox.loop({
    ...step,
    model: scriptedModel([{ text, truncated: true }]),
    budget: createBudget({}, opened),
  });
  expect(outcome).toMatchObject(ending);
});
