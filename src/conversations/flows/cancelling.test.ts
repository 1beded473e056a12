import { expect, test } from "vitest";
import { scriptedModel } from "../../../testing/models.js";
import { calls, openOrders } from "../../../testing/orders.js";

const agent = `
flows:
  cancel:
    title: { en: order cancellation, zh: 取消订单 }
    words: [cancel, 取消]
    slots:
      order: { type: code, label: order number, ask: { en: "Which order?", zh: "哪个订单？" } }
    steps:
      - collect: [order]
      - confirm: { en: "Cancel order {order}?", zh: "确认取消订单 {order} 吗？" }
      - { call: cancel, args: { order: "{order}" } }
      - end: { en: "It is cancelled.", zh: "订单已取消。" }`;

test("with no chat model, an answer in the flow's own words is taken as it was meant", async () => {
  const app = await openOrders(undefined, { agent });
  const cases = [
    [["cancel order K-1", "yes, cancel it please"], /It is cancelled/, true],
    [["取消订单 K-1", "是的，取消"], /订单已取消/, true],
    [["cancel order K-1", "是的，取消"], /订单已取消/, true],
    [["取消订单 K-1", "yes, cancel it please"], /It is cancelled/, true],
    [["cancel order K-1", "不要取消"], /没有办理|没有做任何更改/, false],
    [["取消订单 K-1", "对，取消订单"], /订单已取消/, true],
    [["cancel order K-1", "never mind"], /Nothing was changed/, false],
    [["取消订单 K-1", "算了"], /没有做任何更改/, false],
    [["cancel order K-1", "no, don't cancel it"], /haven't gone ahead|Nothing was changed/, false],
    [["取消订单 K-1", "不取消了"], /没有办理|没有做任何更改/, false],
    [["cancel order K-1", "yes, but only if it is free"], /Cancel order K-1\?/, false],
    [["I want to cancel", "cancel order K-1"], /Cancel order K-1\?/, false],
    [["I want to cancel", "order K-3"], /^It is shipped already. Nothing was changed.$/, false],
  ];
  for (const [index, [texts, told, isCancelled]] of cases.entries()) {
    app.orders["K-1"].status = "packed";
    await app.say(texts[0], { customer: `c${index}` });
    const turn = await app.say(texts.at(-1), { customer: `c${index}` });
    expect.soft(turn.reply, texts.join(" / ")).toMatch(told);
    expect.soft(app.orders["K-1"].status === "cancelled", texts.join(" / ")).toBe(isCancelled);
  }
});

test("after a flow's yes the model goes on with what else was asked, and cannot repeat it", async () => {
  const cancel = (order) => calls("flow_cancel", { order });
  const chat = scriptedModel([cancel("K-1"), cancel("K-1"), cancel("K-2"), "NO_ANSWER"]);
  const app = await openOrders(chat, { agent });
  await app.say("cancel both of my orders");
  expect((await app.say("yes")).reply).toMatch(/^It is cancelled.[\s\S]*Cancel order K-2\?$/);
  expect((await app.say("yes")).reply).toBe("It is cancelled.");
  expect(app.writes()).toEqual(["K-1/cancel", "K-2/cancel"]);
});
