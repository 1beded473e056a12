import { expect, test } from "vitest";
import type { Reading } from "../src/conversations/understand/index.js";

const CALM = [
  "您好，麻烦帮我看一下订单，谢谢",
  "不好意思，请问可以改地址吗",
  "收到的茶壶碎了",
  "茶叶拆了还能退嘛",
  "台灯不亮了，能换一个吗",
  "我要退货",
  "你们几点开门啊",
  "房间的空调好像不太凉",
  "請問為什麼還沒出貨呢",
  "The lid of the kettle is cracked",
  "There's mould in the bathroom",
  "It was noisy last night, can we change rooms?",
  "Why hasn't my order shipped?",
];

/** Anger brings an apology and a complaint brings a handoff, so neither head may see one here. */
export function calmCases(read: (text: string) => Promise<Reading>): void {
  test.each(CALM)("%j is neither angry nor a complaint", async (text) => {
    const { emotion, intent } = await read(text);
    expect(emotion.name).not.toBe("angry");
    expect(intent?.name).not.toBe("complaint");
  });
}
