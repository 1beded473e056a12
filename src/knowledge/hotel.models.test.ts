import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { openTestKnowledge } from "../../testing/knowledge.js";
import { realModels } from "../../testing/local-models.js";

const documents = (folder) =>
  fileURLToPath(new URL(`../../templates/hotel/knowledge/${folder}`, import.meta.url));

async function replier(folder) {
  const { knowledge } = await openTestKnowledge({ models: await realModels() });
  await knowledge.add([documents(folder)]);
  await knowledge.embedAll();
  async function reply(question, options = {}) {
    const { answerable, scopes, quotes } = await knowledge.search(question, options);
    if (!answerable) return null;
    return scopes.length > 0 ? scopes : quotes[0].text;
  }
  return { knowledge, reply };
}

it("answers in the customer's language, asks which hotel, and abstains", async () => {
  const { knowledge, reply } = await replier("");
  expect(await reply("Can we store our bags after checking out?")).toContain("stores luggage");
  expect(await reply("積分會過期嗎")).toContain("24个月后过期");
  expect(await reply("What time is breakfast?")).toEqual(["harbour", "lakeside"]);
  expect(await reply("早餐几点开始？", { scope: "lakeside" })).toContain("7:00至10:00");
  expect(await reply("this queue is killing me, is the gym open?")).toContain("24 hours");
  expect(await reply("SKU-4471能退吗")).toContain("14天内可退货");
  expect(await reply("Is there a tennis court?")).toBeNull();
  expect(await reply("有网球场吗")).toBeNull();

  await knowledge.pin("How long does a refund take?", "A week at most.");
  expect(await reply("when will I get my refund")).toBe("A week at most.");
  expect(await reply("How long does delivery take?")).toContain("3 to 5 working days");
});

it("takes a price from the table, not from a sentence that names the thing and a sum", async () => {
  const { reply } = await replier("en");
  expect(await reply("How much is a Garden King at Lakeside?")).toContain("¥680");
  expect(await reply("How much is it for a dog in a Garden King at Lakeside?")).toContain("¥200");
  expect(await reply("how much is the Bund Suite")).toContain("¥2,680");
  expect(await reply("How much is an extra bed?")).toContain("¥220");
});

it("answers a Chinese question from English documents", async () => {
  const { reply } = await replier("en");
  expect(await reply("退款需要多久才能到账？")).toContain("3 working days");
});
