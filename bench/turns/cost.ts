// What one conversation asks of a provider: how many calls, and how much of them a cache could serve.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { hotelWorkspace, openIndexed, scratchFolder, stubChat } from "../support/hotel.js";

const CONVERSATION = [
  "Hi, I'm staying at Lakeside next week with my daughter",
  "What time is breakfast?",
  "She is allergic to peanuts",
  "Is parking free?",
  "We're driving up from Suzhou, so we may be late",
  "Can I have an extra bed?",
  "I'd like a quiet room, I'm a light sleeper",
  "Is there Wi-Fi?",
  "Can we leave our bags after checking out?",
  "How do I get an invoice?",
  "Is there a pharmacy nearby?",
  "Thank you",
];
const REPLY = "Yes, we can help with that. The front desk has the details.";

interface Request {
  tools?: unknown[];
  messages: { role: string; content: unknown }[];
  response_format?: unknown;
}

/** In the order in which providers read a request, and so cache it. */
function promptText({ tools = [], messages }: Request): string {
  const said = messages.map(({ role, content }) => `${role}: ${JSON.stringify(content)}`);
  return [...tools.map((tool) => JSON.stringify(tool)), ...said].join("\n");
}

function sharedOpening(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

const prompts: string[] = [];
const model = createServer(async (request, response) => {
  const body = (await json(request)) as Request;
  prompts.push(promptText(body));
  const message = { role: "assistant", content: body.response_format ? '{"facts":[]}' : REPLY };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason: "stop" }] }));
});
await once(model.listen(0, "127.0.0.1"), "listening");

const chat = stubChat(`http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`);
const app = await openIndexed({ dir: await hotelWorkspace(scratchFolder(), { models: { chat } }) });
app.startWorking();
async function promptsOf(customer: string, messages: string[]): Promise<string[]> {
  for (const text of messages) await app.conversations.delivery.send({ customer, text });
  await app.jobs.drain();
  return prompts.splice(0);
}
const conversation = await promptsOf("guest", CONVERSATION);
const anotherCustomer = await promptsOf("other", ["Hello", "I'm vegetarian"]);
await app.close();
model.close();

function repeatedShare(cached: string[]): string {
  let repeated = 0;
  for (const [place, prompt] of conversation.entries()) {
    const earlier = [...cached, ...conversation.slice(0, place)];
    repeated += Math.max(0, ...earlier.map((other) => sharedOpening(prompt, other)));
  }
  return `${((100 * repeated) / conversation.join("").length).toFixed(1)}%`;
}

console.table({
  "calls a turn": (conversation.length / CONVERSATION.length).toFixed(2),
  "characters of prompt": conversation.join("").length,
  "in a repeated opening": repeatedShare([]),
  "the same, after another customer's two messages": repeatedShare(anotherCustomer),
});
