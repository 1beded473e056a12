import { expect, test } from "vitest";
import { openTestServer } from "../../../testing/server.js";

test("an operator uploads, runs, sees the card, approves and downloads", async () => {
  const server = await openTestServer();
  const send = await server.as("operator");
  const upload = await send(
    "POST /api/v1/reviews/files?name=a.csv&text=Said",
    "Said\nLovely pool.\n",
  );
  expect(upload.body).toMatchObject({ added: 1 });
  expect((await send("GET /api/v1/reviews/estimate")).body).toMatchObject({ reviews: 1, cost: 0 });

  await send("POST /api/v1/reviews/run");
  await server.app.jobs.drain();
  const [{ id, picture }] = (await send("GET /api/v1/reviews")).body.reviews;
  expect((await send(`GET /api/v1/files/${picture.id}`)).headers.get("content-type")).toBe(
    "image/png",
  );

  const edited = await send(`PATCH /api/v1/reviews/${id}`, { headline: "See you soon" });
  expect(edited.body.picture.alt).toContain("See you soon");
  expect((await send(`GET /api/v1/files/${picture.id}`)).status).toBe(404);
  expect((await send(`POST /api/v1/reviews/${id}/approve`)).body.status).toBe("approved");
  expect((await send("GET /api/v1/reviews/export?status=approved")).text).toContain("Lovely pool.");
});
