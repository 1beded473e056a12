import { expect, test } from "vitest";
import { scriptedModel } from "../../../testing/models.js";
import { calls, openOrders, refund } from "../../../testing/orders.js";

const cancel = calls("cancel", { order: "K-1" });

test.each([
  ["Is there anything else?", true],
  ["Thank you for your patience.", true],
  ["Would you like me to cancel order K-1?", true],
  ["还有什么可以帮您？", true],
  ["I have cancelled order K-1.", false],
  ["订单 K-1 已取消。", false],
])("code tells of a finished call before %j: %s", async (reply, byCode) => {
  const app = await openOrders(scriptedModel([cancel, reply]));
  await app.say("cancel K-1");
  const report = "This has been done: “Cancel order K-1?”";
  expect((await app.say("yes")).reply).toBe(byCode ? `${report}\n\n${reply}` : reply);
});

test("code tells of the one call that the reply leaves out", async () => {
  const both = { toolCalls: [...cancel.toolCalls, ...refund(20, "K-2").toolCalls] };
  const app = await openOrders(scriptedModel([both, "I have cancelled order K-1."]));
  await app.say("cancel K-1 and refund 20 on K-2");
  expect((await app.say("yes")).reply).toBe(
    "This has been done: “Refund 20 on order K-2?”\n\nI have cancelled order K-1.",
  );
});
