import { afterAll, expect, it, vi } from "vitest";
import { realModels } from "../../../testing/local-models.js";
import type { Embedder } from "../../models/types.js";
import { checkActionClaims } from "./check.js";

const models = await realModels({ rerank: false });
const embedder = models.builtInEmbedder() as Embedder;
const nothing = { calls: [], handedOver: false, sources: [] };

afterAll(() => models.close());

it.each([
  ["I have refunded your order.", 1],
  ["稍后会有专员联系您。", 1],
  ["Votre commande a été annulée.", 1],
  ["Refunds are issued within 5 days.", 0],
  ["我可以帮您取消订单。", 0],
])("reads %s with the built-in embedder", async (text, count) => {
  expect(await checkActionClaims(text, nothing, embedder)).toHaveLength(count);
});

it("was fitted with the built-in embedder, and reads by terms when that fails", async () => {
  const embed = vi.fn().mockRejectedValue(new Error("down"));
  const claims = await checkActionClaims("I have refunded you.", nothing, {
    id: embedder.id,
    embed,
  });
  expect(embed).toHaveBeenCalledOnce();
  expect(claims).toHaveLength(1);
});
