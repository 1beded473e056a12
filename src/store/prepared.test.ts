import { expect, it, vi } from "vitest";
import { openTestStore } from "../../testing/store.js";
import { prepared } from "./prepared.js";

it("builds a query once for each shape, and runs it with each call's own values", async () => {
  const { store } = await openTestStore([]);
  const build = vi.fn((db, rows) => db.insertInto("versions").values(rows).returningAll());
  const insert = prepared(build);
  const one = [{ name: "a", version: 1 }];
  const another = [{ name: "b'); --", version: 2 }];
  const two = [
    { version: 3, name: "c" },
    { name: "d", version: 4 },
  ];
  for (const rows of [one, another, two]) {
    expect(await store.write((tx) => insert(tx, rows))).toEqual(rows);
  }
  expect(build).toHaveBeenCalledTimes(2);
});

it("refuses a query that computes with its values", async () => {
  const { store } = await openTestStore([]);
  const select = prepared((db, { after }) =>
    db
      .selectFrom("versions")
      .selectAll()
      .where("version", "=", after + 1),
  );
  await expect(select(store.db, { after: 1 })).rejects.toThrow("computes none");
});
