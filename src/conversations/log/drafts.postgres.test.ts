import { expect, test, vi } from "vitest";
import { heldStep, openDesk, PARKING } from "../../../testing/desk.js";
import { scriptedModel } from "../../../testing/models.js";

test("a draft reaches a client of another server", async () => {
  const rest = heldStep(" garage is under the lobby.");
  const write = (request) => {
    request.onText?.("It is $29. The");
    return rest.step(request);
  };
  const writer = await openDesk(scriptedModel([write]));
  writer.conversations.delivery.start();
  const heard = vi.fn();
  writer.store.listen("followed", heard);
  const other = await openDesk(undefined, { dir: writer.dir });
  const { history } = other.conversations;
  const conversation = await history.open(await other.customers.ensure("u1"));
  const stream = history.follow(conversation, 0, new AbortController().signal);
  const seen = [];
  const reading = (async () => {
    for await (const event of stream) {
      if (seen.push(event) && event.role === "agent") return;
    }
  })();
  await vi.waitFor(() => expect(heard).toHaveBeenCalledWith(conversation.id), 60_000);

  const turn = writer.say(PARKING);
  await vi.waitFor(
    () => expect(seen).toContainEqual({ type: "draft", text: "It is $29." }),
    60_000,
  );
  rest.release();
  await Promise.all([turn, reading]);
  expect(seen.at(-1)).toMatchObject({ type: "message", role: "agent" });
});
