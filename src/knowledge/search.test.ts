import { describe, expect, it } from "vitest";
import { openTestKnowledge } from "../../testing/knowledge.js";
import { fakeModels, hashEmbedder, modelDown } from "../../testing/models.js";

const hotel = (scope, hour) => `---
scope: ${scope}
---
## Breakfast
Breakfast is served from ${hour} am.
## Gym
The gym is open all day.`;

const files = {
  "returns.md": "# Returns\n\nYou can return an item within 30 days. Refunds take 5 working days.",
  "shipping.md": "# Shipping\n\nShipping costs $5 and takes 3 days. Orders over $50 ship free.",
  "invoice.md": "# 发票\n\n下单后可以在订单页面申请电子发票。发票会在两天内发到邮箱。",
  "faq.csv": "question,answer\nIs there Wi-Fi?,Yes: it is free.\nCan I smoke?,No.",
  "prices.csv": "Code,Item,Price\nSKU-4470,Mug,$9\nSKU-4471,Kettle,$39\nSKU-4472,Teapot,$19",
};

async function reply(knowledge, question, options = {}) {
  const { answerable, quotes } = await knowledge.search(question, options);
  return answerable ? quotes[0].text : null;
}

describe.each([
  ["keywords alone", () => fakeModels()],
  [
    "another embedder",
    () => ({ ...fakeModels({ embedder: hashEmbedder() }), builtInEmbedder() {} }),
  ],
])("with %s", (_, models) => {
  it("quotes what answers, and abstains where nothing does", async () => {
    const { knowledge } = await openTestKnowledge({ files, models: models() });
    await knowledge.embedAll();
    const expected = {
      "How long does a refund take?":
        "You can return an item within 30 days. Refunds take 5 working days.",
      "is there wifi?": "Yes: it is free.",
      "How much is sku4471?": "Code: SKU-4471; Item: Kettle; Price: $39",
      "請問怎麼申請發票？": "下单后可以在订单页面申请电子发票。发票会在两天内发到邮箱。",
      "can I smoke?": "No.",
      "What is the price of SKU-9999?": null,
      "Do you repair bicycles?": null,
      "How many days are in a leap year?": null,
      你们有停车场吗: null,
    };
    const replies = {};
    for (const question in expected) replies[question] = await reply(knowledge, question);
    expect(replies).toEqual(expected);
  });
});

it("finds nothing in an empty collection, or for a question of no words", async () => {
  const empty = await openTestKnowledge();
  expect(await empty.knowledge.search("refund")).toMatchObject({ hits: [], answerable: false });
  const { knowledge } = await openTestKnowledge({ files });
  for (const question of ["", "  ", "?!", '" OR * NEAR(']) {
    expect(await knowledge.search(question)).toMatchObject({ hits: [], answerable: false });
  }
});

it("prefers the passage in the customer's language", async () => {
  const { knowledge } = await openTestKnowledge({
    files: { "en.csv": "Code,Item\nSKU-4471,Kettle", "zh.csv": "货号,商品\nSKU-4471,电水壶" },
  });
  expect(await reply(knowledge, "SKU-4471", { language: "en" })).toContain("Kettle");
  expect(await reply(knowledge, "SKU-4471", { language: "zh" })).toContain("电水壶");
});

it("answers what is asked about a product from beside its row", async () => {
  const shop = "## Products\n|Code|Price|\n|-|-|\n|SKU-4471|$39|\n\n## Returns\nWithin 14 days.";
  const { knowledge } = await openTestKnowledge({ files: { "shop.md": shop } });
  expect(await reply(knowledge, "Can I return SKU-4471?")).toBe("Within 14 days.");
  expect(await reply(knowledge, "SKU 4471 price")).toBe("Code: SKU-4471; Price: $39");
});

describe("visibility", () => {
  it("keeps staff-only documents from customers", async () => {
    const { knowledge } = await openTestKnowledge({
      files: { "limits.md": "---\nstaffOnly: true\n---\nThe goodwill limit is $50." },
      models: fakeModels({ embedder: hashEmbedder() }),
    });
    await knowledge.embedAll();
    expect((await knowledge.search("goodwill limit")).hits).toEqual([]);
    expect(await reply(knowledge, "goodwill limit", { staff: true })).toContain("$50");
  });

  it("holds from the first day to the last, in the workspace's time zone", async () => {
    let now = 0;
    const { knowledge } = await openTestKnowledge({
      files: { "a.md": "---\nvalidFrom: 2030-01-10\nvalidUntil: 2030-01-11\n---\nWinter sale." },
      now: () => now,
      timeZone: "Asia/Shanghai",
    });
    const seen = [];
    for (const time of ["09T23:59", "10T00:00", "11T23:59", "12T00:00"]) {
      now = Date.parse(`2030-01-${time}+08:00`);
      seen.push((await knowledge.search("winter sale")).hits.length);
    }
    expect(seen).toEqual([0, 1, 1, 0]);
  });
});

describe("scopes", () => {
  const open = () =>
    openTestKnowledge({
      files: { ...files, "a.md": hotel("harbour", 6), "b.md": hotel("Hillside", 8) },
      settings: { scopes: { harbour: { names: ["Harbour Inn", "海港酒店"] } } },
    });

  it("are offered only where the answers differ", async () => {
    const { knowledge } = await open();
    expect((await knowledge.search("When is breakfast?")).scopes).toEqual(["harbour", "hillside"]);
    for (const question of ["When is the gym open?", "Can I smoke?"]) {
      expect(await knowledge.search(question)).toMatchObject({ answerable: true, scopes: [] });
    }
  });

  it("limit the search when given or named, declared or not", async () => {
    const { knowledge } = await open();
    expect(await reply(knowledge, "When is breakfast?", { scope: "harbour" })).toContain("6 am");
    expect(await reply(knowledge, "When is breakfast at hillside?")).toContain("8 am");
    expect(await reply(knowledge, "Can I smoke at Harbour Inn?")).toBe("No.");
    expect(await reply(knowledge, "Is there a casino at Harbour Inn?")).toBeNull();
  });

  it("are known by their names in both languages", async () => {
    const { knowledge } = await open();
    const texts = ["我住海港酒店", "HILLSIDE please", "Harbour Inn or Hillside?", "a harbour view"];
    expect(texts.map(knowledge.scopeIn)).toEqual(["harbour", "hillside", undefined, undefined]);
    expect(knowledge.scopeName("harbour", "zh")).toBe("海港酒店");
  });
});

describe("a pinned answer", () => {
  it("wins over the documents for its question and for others like it, until unpinned", async () => {
    const { knowledge } = await openTestKnowledge({ files });
    await knowledge.pin("How long do refunds take?", "A month.");
    const { id } = await knowledge.pin("how long do refunds take", "Up to a week:\nsorry!");
    for (const question of ["How long do refunds take?", "when do I get my refund"]) {
      expect(await reply(knowledge, question)).toBe("Up to a week:\nsorry!");
    }
    expect(await reply(knowledge, "How long does shipping take?")).toContain("3 days");

    await knowledge.unpin(id);
    expect(await reply(knowledge, "How long do refunds take?")).toContain("5 working days");
    await expect(knowledge.unpin("knowledge/faq.csv")).rejects.toThrow("no document");
  });

  it("answers a question that has no keywords", async () => {
    const { knowledge } = await openTestKnowledge({ files });
    await knowledge.pin("Where are you?", "In Leeds.");
    expect(await reply(knowledge, "where are you")).toBe("In Leeds.");
    await expect(knowledge.pin("Where?", " ")).rejects.toMatchObject({ code: "invalid_pin" });
  });
});

describe("reranking", () => {
  const vague = "How many days until it gets to my door?";
  async function open(settings = {}) {
    const reranker = {
      id: "test",
      busy: false,
      score: async (_, passages) => passages.map((text) => (text.includes("Shipping") ? 9 : -9)),
    };
    const embedder = hashEmbedder();
    const models = fakeModels({ reranker, embedder });
    const { knowledge } = await openTestKnowledge({ files, models, settings });
    await knowledge.embedAll();
    return { knowledge, reranker, embedder };
  }

  it("decides between close passages, and is skipped where the evidence is clear", async () => {
    const { knowledge } = await open();
    expect((await knowledge.search(vague)).hits[0].document).toBe("knowledge/shipping.md");
    const clear = "Can I return an item within 30 days?";
    expect(await knowledge.search(clear)).toMatchObject({ reranking: "skipped", reranked: 0 });
    const always = await open({ reranking: "always" });
    expect(await always.knowledge.search(clear)).toMatchObject({ reranking: "full", reranked: 4 });
  });

  it("is shed under load, and the result says so", async () => {
    const { knowledge, reranker } = await open();
    reranker.busy = true;
    const result = await knowledge.search(vague);
    expect(result).toMatchObject({ reranking: "shed", reranked: 0 });
    expect(result.hits[0].document).toBe("knowledge/returns.md");
  });

  it("goes on by keyword when both models fail", async () => {
    const { knowledge, reranker, embedder } = await open({ reranking: "always" });
    reranker.score = embedder.embed = () => Promise.reject(modelDown());
    expect(await knowledge.search("How much is shipping?")).toMatchObject({
      answerable: true,
      method: "keywords",
    });
  });

  it("goes on by meaning when the reranker fails", async () => {
    const { knowledge, reranker } = await open({ reranking: "always" });
    reranker.score = () => Promise.reject(modelDown());
    expect(await knowledge.search("How much is shipping?")).toMatchObject({
      answerable: true,
      method: "hybrid",
      reranking: "failed",
    });
  });
});

describe("a table", () => {
  const tables = {
    "prices.csv": `Category,Product,Price,Weight
Tools,Floor pump,$35,1 kg
Tools,Mini pump,$19,120 g
Tools,Chain breaker,$12,90 g`,
    "价格.csv": "品名,价格\n陶瓷砂锅,138元\n珐琅炖锅,528元",
    "empty.md": "# Winter storage\n\n## Summer camps\n\n## Repairs\nPunctures are mended daily.",
  };
  const namesFor = async (question) => {
    const { knowledge } = await openTestKnowledge({ files: tables });
    const { answerable, quotes } = await knowledge.search(question);
    return answerable ? quotes[0].rows.map(({ name }) => name).sort() : null;
  };

  it.each([
    ["How much is a floor pump?", ["Floor pump"]],
    ["chain braeker price", ["Chain breaker"]],
    ["price of a pump", ["Floor pump", "Mini pump"]],
    ["price of the mini pump and the chain breaker", ["Chain breaker", "Mini pump"]],
    ["陶瓷沙锅多少钱", ["陶瓷砂锅"]],
    ["Winter storage", null],
    ["Summer camps", null],
  ])("answers %j with %j", async (question, names) => {
    expect(await namesFor(question)).toEqual(names);
  });

  it("gives first the cell that was asked for, and else the price", async () => {
    const { knowledge } = await openTestKnowledge({ files: tables });
    const firstCell = async (text) => (await knowledge.search(text)).quotes[0].rows[0].cells[0];
    expect(await firstCell("mini pump weight")).toEqual({ column: "Weight", value: "120 g" });
    expect(await firstCell("mini pump")).toEqual({ column: "Price", value: "$19" });
  });
});
