import { expect, test } from "vitest";
import { PARKING } from "../../../testing/desk.js";
import { SEND, serveDesk } from "../../../testing/server.js";

async function open() {
  const server = await serveDesk();
  const staff = await server.as("operator");
  const say = async (customer: string, text: string) =>
    (await staff(SEND, { customer, text })).body;
  return { staff, say };
}

test("an upload is searchable until it is removed, and a broken one names its cause", async () => {
  const { staff } = await open();
  const documents = "/api/v1/knowledge/documents";
  const { body } = await staff(
    `POST ${documents}?name=spa.md`,
    "# Spa\n\nThe sauna closes at 9 pm.",
  );
  const search = async () => (await staff("GET /api/v1/knowledge/search?q=sauna")).body.hits;
  expect(await search()).toMatchObject([{ document: "upload:spa.md" }]);
  await staff(`DELETE ${documents}/${encodeURIComponent(body.indexed[0].id)}`);
  expect(await search()).toEqual([]);
  expect(
    (await staff(`POST ${documents}?name=menu.pdf`, "not a PDF")).body.failed[0].error.message,
  ).toContain("menu.pdf");
  expect((await staff(`GET ${documents}/knowledge%2Fpool.md`)).body.content[0].text).toContain(
    "7 am",
  );
});

test("unanswered questions are grouped, and a pinned answer settles them", async () => {
  const { staff, say } = await open();
  const asked = [
    "Do you sell helicopters?",
    "Who won the 1998 world cup?",
    "do you sell a helicopter",
  ];
  for (const [index, text] of asked.entries()) await say(`u${index}`, text);
  const queue = async () => (await staff("GET /api/v1/fixes/unanswered")).body.groups;
  const [most, other] = await queue();
  expect([most.count, other.count]).toEqual([2, 1]);
  await staff("POST /api/v1/knowledge/pins", {
    question: asked[0],
    answer: "Only toy ones.",
    fixes: most.turns,
  });
  await staff("POST /api/v1/fixes/dismiss", { turns: other.turns });
  expect(await queue()).toEqual([]);
  expect((await say("u9", asked[0])).reply).toBe("Only toy ones.");
});

test("a reply that is voted down is queued with its source", async () => {
  const { staff, say } = await open();
  const { id, conversation } = await say("u1", PARKING);
  await staff(`PUT /api/v1/conversations/${conversation}/turns/${id}/vote`, { vote: "down" });
  expect((await staff("GET /api/v1/fixes/voted-down")).body.replies).toMatchObject([
    { turn: id, question: PARKING, sources: [{ document: "knowledge/parking.md" }] },
  ]);
});

test("an operator's reply is drafted as an entry, without the customer's name or contacts", async () => {
  const { staff, say } = await open();
  await say("u1", "Do you sell helicopters?");
  const path = `/api/v1/conversations/${(await say("u1", "agent please")).conversation}`;
  await staff("PATCH /api/v1/customers/u1", { name: "Ada Byron" });
  const { offset } = (
    await staff(`POST ${path}/replies`, { text: "Ada, we do. I wrote to ada@example.com." })
  ).body;
  expect((await staff(`GET ${path}/entry?offset=${offset}`)).body).toMatchObject({
    question: "Do you sell helicopters?",
    answer: "[name], we do. I wrote to [email].",
  });
  expect((await staff(`GET ${path}/entry?offset=1`)).status).toBe(404);
});

test("an upload tells which marks it kept, and PATCH lifts them", async () => {
  const { staff } = await open();
  const documents = "/api/v1/knowledge/documents";
  await staff(`POST ${documents}?name=spa.md&staffOnly=true&scope=north`, "The sauna shuts at 9.");
  const { body } = await staff(`POST ${documents}?name=spa.md`, "The sauna shuts at 10.");
  expect(body.notices).toEqual([expect.stringContaining("scope north, staff only")]);
  const search = async () => (await staff("GET /api/v1/knowledge/search?q=sauna")).body.hits;
  expect(await search()).toEqual([]);
  const lifted = await staff(`PATCH ${documents}/upload%3Aspa.md`, { staffOnly: false });
  expect(lifted.body).toMatchObject({ staffOnly: false, scope: "north" });
  expect(await search()).toHaveLength(1);
});

test("an article is written and edited, and an edit from an old revision gets 409", async () => {
  const { staff } = await open();
  const spa = { title: "Spa", text: "The sauna closes at 9 pm." };
  const { id, written } = (await staff("POST /api/v1/knowledge/articles", spa)).body;
  const edit = (text: string) =>
    staff(`PUT /api/v1/knowledge/documents/${id}`, { ...spa, text, revision: written.revision });
  expect((await edit("The sauna closes at 10 pm.")).body.content[0].text).toContain("10 pm");
  expect((await edit("The sauna closes at 11 pm.")).status).toBe(409);
});
