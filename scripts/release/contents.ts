import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { App } from "../../src/app.js";
import { briefSchema } from "../../src/campaigns/index.js";
import type { ChatModel } from "../../src/models/types.js";
import { planSchema } from "../../src/tasks/index.js";

const SUM = { id: "call_1", name: "run_javascript", input: { code: "6 * 7" } };

const MESSAGES: [customer: string, text: string][] = [
  ["ana", "I live in Porto. I'm allergic to sesame."],
  ["ana", "I moved to Lisbon."],
  ["ana", "How long does delivery take?"],
  ["ana", "I want a refund for order A-1234"],
  ["li", "我对花生过敏。"],
  ["li", "我要转人工"],
  ["sam", "I want a refund of $250 for order A-5678"],
  ["sam", "yes"],
  ["gone", "I live in Oslo."],
];

/** Memory with history, an unfinished flow, a handoff, an approval, an erasure and a pin. */
export async function addConversations(app: App): Promise<void> {
  const { conversations, knowledge, customers } = app;
  await knowledge.sync();
  await knowledge.pin("Do you sell kites?", "Only in spring.");
  for (const [customer, text] of MESSAGES) await conversations.delivery.send({ customer, text });
  await app.jobs.drain();
  await customers.erase(await customers.ensure("gone"));
}

export async function addReview({ reviews, dir }: App): Promise<void> {
  const file = join(dir, "reviews.csv");
  await writeFile(file, "text,stars,author\nThe kettle is lovely and delivery was fast.,5,Kim\n");
  await reviews.import(file);
  await reviews.run();
}

/** Returns the secrets, which the database holds only as hashes. */
export async function addAccess({ access }: App) {
  const account = { email: "wu@example.com", password: "a throwaway password" };
  const { id } = await access.people.add({ name: "Wu", email: account.email, role: "admin" });
  const [, link = ""] = (await access.sessions.link(id, "")).url.split("#");
  const caller = await access.sessions.callerOf((await access.sessions.openByLink(link)).token);
  if (!caller) throw new Error("The link opened no session.");
  await access.people.changeOwn(caller, { password: account.password });
  const { key } = await access.keys.create({ role: "operator", name: "Help desk" });
  return { ...account, apiKey: key };
}

export async function addTask({ tasks }: App): Promise<string> {
  const plan = planSchema.parse({
    steps: [{ id: "advise", do: "Give advice.", tools: [SUM.name] }],
  });
  const { id } = await tasks.start({ goal: "Advise marketing", plan, clarify: false });
  await tasks.run(id);
  return id;
}

export async function addCampaign({ campaigns, learning, jobs }: App): Promise<void> {
  const brief = briefSchema.parse({
    name: "kettle",
    product: "Willow kettle",
    audience: "People who make tea at home",
    value: "It keeps water at the right heat",
    launch: "2027-03-01",
    url: "https://example.com/kettle",
    channels: ["note"],
  });
  const { id } = await campaigns.create(brief);
  await jobs.drain();
  const variants = (await campaigns.get(id)).pieces.flatMap((piece) => piece.variants);
  const week = { start: "2027-03-01", end: "2027-03-07", impressions: 1000 };
  await learning.record(
    variants.map((variant, index) => ({ ...week, variant: variant.id, clicks: 30 * (index + 1) })),
  );
}

const OBJECTS: Record<string, unknown> = {
  "task.judge": { reason: "It gives advice.", grade: 5 },
  "task.reflect": { lessons: ["Keep advice short."] },
  "campaign.plan": { arc: ["Open", "Ask"], evidence: [], picture: "steam", real: false },
  "campaign.write": { a: { text: "Meet the Willow kettle." }, b: { text: "Tea, done well." } },
  "campaign.sort": { product: [], business: [] },
  "campaign.claims": { sentences: [1, 2].map((number) => ({ number, claims: [] })) },
  "campaign.tone": { score: 5 },
};

const call = { usage: { inputTokens: 100, outputTokens: 20, cost: 0 }, model: "scripted" };

/** Says just enough for the task and the campaign to finish. */
export const scriptedChat: ChatModel = {
  name: call.model,
  nativeTools: true,
  async generate({ messages }) {
    const toolCalls = messages.some(({ role }) => role === "tool") ? [] : [SUM];
    return { ...call, text: "Show the kettle.", toolCalls, truncated: false };
  },
  object: async ({ schema, purpose }) => ({ ...call, value: schema.parse(OBJECTS[purpose]) }),
};
