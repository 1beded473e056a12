import { expect, test } from "vitest";
import { dataUrlOf, pngOf } from "../../../testing/pictures.js";
import { SEND, serveDesk } from "../../../testing/server.js";

test("a turn's source has its picture, which anyone may fetch until the document is staff-only", async () => {
  const server = await serveDesk();
  const text = `# Sauna\n\nThe sauna closes at 9 pm.\n\n![Floor plan](${dataUrlOf(await pngOf())})`;
  await server.app.knowledge.upload("spa.md", Buffer.from(text));
  const staff = await server.as("operator");
  const { body } = await staff(SEND, { customer: "u1", text: "When does the sauna close?" });
  expect(body.sources).toMatchObject([{ pictures: [{ alt: "Floor plan", width: 300 }] }]);

  const fetchPicture = () => server.client()(`GET ${body.sources[0].pictures[0].url}`);
  expect(Object.fromEntries((await fetchPicture()).headers)).toMatchObject({
    "content-type": "image/webp",
    "content-security-policy": "default-src 'none'; sandbox",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  await server.app.knowledge.mark("upload:spa.md", { staffOnly: true });
  expect((await fetchPicture()).status).toBe(404);
});
